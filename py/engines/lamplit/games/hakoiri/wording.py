"""Phrases that several techniques share. Their `{cells}` field is the step's conclusion."""

from collections.abc import Iterable

from lamplit.core.sentence import is_or_are, listed
from lamplit.games.hakoiri.model import SHAPE_NAMES


def are_empty(cells: int) -> str:
    """Conclude that one or more cells are Empty."""
    return f"{{cells}} {is_or_are(cells)} Empty"


def those_cells(cells: int) -> str:
    """Refer back to the concluded cells, where "it" could mean something else."""
    return "that cell" if cells.bit_count() == 1 else "those cells"


def hold_shapes(cells: int) -> str:
    """Conclude that one or more cells are filled."""
    return "{cells} must hold a shape" if cells.bit_count() == 1 else "{cells} must hold shapes"


def a_shape(shapes: Iterable[int], conjunction: str = "and") -> str:
    """List shapes as in "a circle and a square"."""
    return listed([f"a {SHAPE_NAMES[shape]}" for shape in shapes], conjunction)
