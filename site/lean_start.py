"""Pyodide's `sitecustomize`, at build time and on the page: it spares the start needless work.

It stands in for parts of Pyodide, so check it against them when Pyodide is upgraded.
"""

import collections
import dataclasses
import gc
import sys
from collections import UserString
from types import CodeType, ModuleType

COMPILED: dict[str, CodeType]
try:
    from written_methods import COMPILED  # type: ignore[import-not-found, no-redef]
except ImportError:  # at build time, when compile_python.py saves what is gathered here
    COMPILED = {}


def stand_in(name: str, **members: object) -> None:
    """Make importing a module give just these members."""
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)


def compiled(source: str, mode: str) -> CodeType:
    """Compile a source, unless the build has done so."""
    if source not in COMPILED:
        COMPILED[source] = compile(source, "<string>", mode)
    return COMPILED[source]


# Nothing made while starting is garbage. The worker switches this back on.
gc.disable()

# Dataclasses and named tuples write their methods as source, and would compile it at every start.
vars(dataclasses)["exec"] = lambda source, *scopes: exec(compiled(source, "exec"), *scopes)
vars(collections)["eval"] = lambda source, *scopes: eval(compiled(source, "eval"), *scopes)

# The engines are synchronous, and asyncio, with all that it imports, is 300 KB of gzip.
stand_in("asyncio")
stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
# Only urlsplit needs this, and no address is ever split.
stand_in("ipaddress")

# No package is ever installed, which spares shutil, tempfile, zipfile and pathlib.
stand_in(
    "pyodide._package_loader",
    # Pyodide calls `__str__` on these from JavaScript, where a plain str would have none.
    SITE_PACKAGES=UserString("/lib/site-packages"),
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)
