"""A Hashi puzzle, made ready to be solved as a person would."""

from collections.abc import Iterator

from lamplit.core import scene
from lamplit.core.grid import bits, mask_of
from lamplit.core.marks import Marks
from lamplit.core.reasoning import Assumption, Contradiction
from lamplit.core.scene import Point, Shape
from lamplit.core.sentence import Sentence
from lamplit.games.hashi import wording
from lamplit.games.hashi.contradictions import find_contradiction
from lamplit.games.hashi.model import MAX_BRIDGES, Puzzle
from lamplit.games.hashi.network import Network
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.sketches import shore_to_shore
from lamplit.games.hashi.techniques import TECHNIQUES
from lamplit.games.hashi.view import DOUBLE_BRIDGE_OFFSET

# For a link's first and second bridge: the words for being without it, and for having it.
_CASES = {
    1: ("no bridge joins {ends}", "at least one bridge joins {ends}"),
    2: ("at most one bridge joins {ends}", "two bridges join {ends}"),
}
# Strokes that start from a sign's centre.
_CROSS = "m-13 -13l26 26m0 -26l-26 26"
_AT_MOST_ONE = "m-2 -17l-22 10m0 0l22 10m-22 11h22m12 -24l10 -7m0 0v31"
_PLATES = {_CROSS: "h.1", _AT_MOST_ONE: "m-12 0h18"}  # a blank to write each sign on


class Reasoner:
    """See lamplit.core.reasoning.Reasoner, and network.py for the layout of the candidates."""

    techniques = TECHNIQUES

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.network = Network(puzzle)

    def candidates(self, marks: Marks) -> int:
        """Return what the marks leave possible. That a 1 takes no double bridge is no step."""
        counts = []
        for mark, ends in zip(marks, self.network.ends, strict=True):
            if mark > MAX_BRIDGES:  # the player's "no bridge"
                counts.append(range(1))
            else:
                most = 1 if any(island.number == 1 for island in ends) else MAX_BRIDGES
                counts.append(range(mark, max(mark, most) + 1))
        link_count = self.network.link_count
        return mask_of(
            count * link_count + slot for slot, each in enumerate(counts) for count in each
        )

    def truth(self, solution: Marks) -> int:
        """Return the candidates that hold in a solution."""
        link_count = self.network.link_count
        counts = [0 if mark > MAX_BRIDGES else mark for mark in solution]
        return mask_of(count * link_count + slot for slot, count in enumerate(counts))

    def marks(self, candidates: int) -> Marks:
        """Return the least number of bridges on each link."""
        position = self.look(candidates)
        return tuple(position.least(slot) for slot in range(self.network.link_count))

    def export_sets(self, before: int, after: int) -> list[list[int | str]]:
        """List the links that gained a bridge or lost their last chance of one."""
        old, new = self.look(before), self.look(after)
        gained = self.network.links_under(new.built & ~old.built)
        place = self.puzzle.grid.position
        sets: list[list[int | str]] = []
        for slot in bits(gained | old.usable & ~new.usable):
            link = self.puzzle.links[slot]
            sets.append([*place(link.first), *place(link.second), new.least(slot)])
        return sets

    def look(self, candidates: int) -> Position:
        """Unpack candidates into the form that the techniques read."""
        return Position(self.network, candidates)

    def is_finished(self, position: Position) -> bool:
        """Tell whether no bridge is left to draw."""
        return not position.unfilled or not position.undecided

    def contradiction(self, position: Position) -> Contradiction | None:
        """Return a rule that can no longer be met."""
        return find_contradiction(position)

    def assumptions(self, position: Position) -> Iterator[Assumption]:
        """Suppose each undecided bridge absent, since refuting that draws it, and then present."""
        network = self.network
        for is_built in (False, True):
            for bridge in bits(position.undecided):
                earlier, slot = divmod(bridge, network.link_count)
                count = earlier + 1
                ruled_out = (network.at_most(slot, count - 1), network.at_least(slot, count))
                supposed, otherwise = _CASES[count][is_built], _CASES[count][not is_built]
                yield Assumption(
                    ruled_out[is_built],
                    ruled_out[not is_built],
                    Sentence(f"Suppose {supposed}.", ends=wording.marked_ends(network, slot)),
                    Sentence(
                        f"That is impossible, so {otherwise}.",
                        ends=wording.marked_ends(network, slot),
                    ),
                )

    def draw_ruled_out(self, before: int, after: int) -> list[Shape]:
        """Draw a cross on each link that was closed, and "≤1" on each that lost its double."""
        old, new = self.look(before), self.look(after)
        shapes: list[Shape] = []
        for slot in bits(self.network.links_under(old.possible & ~new.possible)):
            x, y = self._sign_place(slot)
            sign = _AT_MOST_ONE if new.usable >> slot & 1 else _CROSS
            if not new.joined >> slot & 1:
                shapes.append(scene.path("struck-link", shore_to_shore(self.puzzle, slot)))
            shapes.append(scene.path("struck-plate", f"M{x} {y}{_PLATES[sign]}"))
            shapes.append(scene.path("struck", f"M{x} {y}{sign}"))
        # A double is drawn as one ghost, though one of its bridges may be there already.
        for slot in bits(old.joined & (new.built & ~old.built) >> self.network.link_count):
            first = shore_to_shore(self.puzzle, slot, aside=-DOUBLE_BRIDGE_OFFSET)
            shapes.append(scene.path("span", first))
        return shapes

    def _sign_place(self, slot: int) -> Point:
        """Return a point near a link's middle, off any other link if it can be."""
        grid, links = self.puzzle.grid, self.puzzle.links
        link = links[slot]
        (left, top), (right, bottom) = (scene.centre(grid, end) for end in link.ends)
        x, y = (left + right) // 2, (top + bottom) // 2
        middle = (link.first + link.second) // 2
        is_on_cell = len(link.water) % 2 == 1
        crossing = [links[other] for other in self.puzzle.crossings[slot]]
        if is_on_cell and any(middle in other.water for other in crossing):
            aside = scene.CELL // 3
            return (x - aside, y) if top == bottom else (x, y - aside)
        return x, y
