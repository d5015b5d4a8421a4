"""Pyodide's `sitecustomize`, at build time and on the page: it skips what the engines never use.

It stands in for parts of Pyodide, so check it against them when Pyodide is upgraded.
"""

import gc
import sys
from collections import UserString
from types import ModuleType


def stand_in(name: str, **members: object) -> None:
    """Make importing a module give just these members."""
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)


# Nothing made while starting is garbage. The worker switches this back on.
gc.disable()

# The engines are synchronous, and asyncio, with all that it imports, is 300 KB of gzip.
stand_in("asyncio")
stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
# No package is ever installed, which spares shutil, tempfile, zipfile and pathlib.
stand_in(
    "pyodide._package_loader",
    # Pyodide calls `__str__` on these from JavaScript, where a plain str would have none.
    SITE_PACKAGES=UserString("/lib/site-packages"),
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)
