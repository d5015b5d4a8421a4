"""Phrases that several techniques share. Their `{cells}` field is the step's conclusion."""

from collections.abc import Iterable

from lamplit.core.sentence import listed
from lamplit.games.hakoiri.model import SHAPE_NAMES


def are_empty(cells: int) -> str:
    """Conclude that one or more cells are Empty."""
    return "{cells} is Empty" if cells.bit_count() == 1 else "{cells} are Empty"


def hold_shapes(cells: int) -> str:
    """Conclude that one or more cells are filled."""
    return "{cells} must hold a shape" if cells.bit_count() == 1 else "{cells} must hold shapes"


def a_shape(shapes: Iterable[int], conjunction: str = "and") -> str:
    """List shapes as in "a circle and a square"."""
    return listed([f"a {SHAPE_NAMES[shape]}" for shape in shapes], conjunction)
