"""Lamplit: engines for the logic puzzles Hakoiri, Mochikoro and Hashi."""

from importlib import import_module
from typing import TYPE_CHECKING

from lamplit.core.errors import LamplitError

__version__ = "0.1.0"
__all__ = ["LamplitError", "explain", "generate", "read", "solve", "why"]

if TYPE_CHECKING:
    from lamplit.public_api import explain, generate, read, solve, why
else:

    def __getattr__(name: str) -> object:
        """Load the engines on first use, so that importing a part of the package stays cheap."""
        if name in __all__:
            return getattr(import_module("lamplit.public_api"), name)
        raise AttributeError(f"module 'lamplit' has no attribute {name!r}")
