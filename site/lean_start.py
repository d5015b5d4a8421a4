"""Pyodide's `sitecustomize`, at build time and on the page: it skips what the engines never use."""

import gc
import sys
from types import ModuleType

# Nothing made while starting is garbage. The worker switches this back on.
gc.disable()

# The engines are synchronous, and asyncio, with all that it imports, is 300 KB of gzip.
sys.modules["asyncio"] = ModuleType("asyncio")
sys.modules["pyodide.webloop"] = webloop = ModuleType("pyodide.webloop")
vars(webloop)["_initialize_event_loop"] = lambda: None

# shutil tries to import these, and does without them. None makes an import fail.
for name in ("bz2", "lzma", "compression"):
    sys.modules[name] = None  # type: ignore[assignment]
