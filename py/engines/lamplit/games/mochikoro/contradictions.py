"""The ways in which a position can be beyond saving."""

from collections.abc import Iterator

from lamplit.core.grid import first_index, lowest_bit, singles
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Contradiction
from lamplit.core.sentence import CELL, Sentence, these, this
from lamplit.games.mochikoro.cases import each_rectangle
from lamplit.games.mochikoro.patterns import (
    blocks_with_any,
    blocks_with_three,
    each_block,
    find_cut,
)
from lamplit.games.mochikoro.position import Position
from lamplit.games.mochikoro.wording import (
    NUMBER,
    QUESTION_MARK,
    clue_of,
    this_block,
    this_network,
    this_number,
)


def first_contradiction(position: Position) -> Contradiction | None:
    """Return the plainest rule that can no longer be met."""
    for premises, sentence in _faults(position):
        return Contradiction(premises, sentence, position.cells_of(premises))
    return _number_without_room(position) or _parted_islands(position)


def _faults(position: Position) -> Iterator[tuple[int, Sentence]]:
    grid, dark, pale = position.grid, position.dark, position.pale
    for cell in singles(dark & pale):
        text = gettext("But then {cell} would have to be both dark and pale.")
        yield position.facts(cell), Sentence(text, cell=this(CELL, cell))
    for block in each_block(grid, grid.full_blocks(dark)):
        text = gettext("But then {block} is all dark, which is not allowed.")
        yield position.facts(block), Sentence(text, block=this_block(block))
    for block in each_block(grid, blocks_with_three(grid, pale) & blocks_with_any(grid, dark)):
        text = gettext("But then an island bends in {block}, and cannot be a rectangle.")
        yield position.facts(block), Sentence(text, block=this_block(block))


def _number_without_room(position: Position) -> Contradiction | None:
    for choices in position.choices:
        if not choices.fitting:
            premises = position.why_unfit(choices.number, choices.unfit)
            if choices.has_struck:
                text = gettext(
                    "But then no rectangle fits {number}: each is ruled out already, "
                    "or would cover a dark cell or run into a pale one."
                )
            else:
                text = gettext(
                    "But then no rectangle fits {number}: each would cover a dark cell or run into "
                    "a pale one."
                )
            sentence = Sentence(text, number=this_number(choices.number))
            cases = each_rectangle(position, choices, outcome=None)
            return Contradiction(premises, sentence, position.cells_of(premises), cases)
    for premises, sentence in _faults_of_the_unlisted(position):
        return Contradiction(premises, sentence, position.cells_of(premises))
    return None


def _parted_islands(position: Position) -> Contradiction | None:
    grid, pale = position.grid, position.pale
    within_reach = grid.flood(lowest_bit(pale), position.not_dark, corners=True)
    if pale & ~within_reach and (cut := find_cut(grid, pale, position.not_dark)):
        text = gettext("But then {network} is cut off from the other islands.")
        sentence = Sentence(text, network=this_network(grid, cut.stranded))
        return Contradiction(position.facts(cut.grounds), sentence, cut.grounds)
    for block in each_block(grid, grid.full_blocks(grid.everything ^ within_reach) if pale else 0):
        text = gettext("But then {block} needs a pale cell, which could never reach the islands.")
        fence = grid.spread_with_corners(within_reach) ^ within_reach
        grounds = fence | lowest_bit(pale) | block & position.dark
        return Contradiction(
            position.facts(grounds), Sentence(text, block=this_block(block)), grounds
        )
    return None


def _faults_of_the_unlisted(position: Position) -> Iterator[tuple[int, Sentence]]:
    """Some clues have no rectangles to run out of, so they need checks of their own."""
    puzzle, unlisted = position.puzzle, position.unlisted
    for clue in singles(unlisted):
        position.meter.count(10)
        island = position.island_at(clue)
        if island & unlisted != clue:
            noun = NUMBER if island & unlisted & ~puzzle.mysteries else QUESTION_MARK
            clues = these(noun, island & unlisted)
            yield (
                position.facts(island),
                Sentence(gettext("But then {clues} share an island."), clues=clues),
            )
        if clue & puzzle.mysteries:
            continue
        area, with_rim = puzzle.areas[first_index(clue)], position.grid.spread(island)
        if island.bit_count() != area and not with_rim & position.undecided:
            text = gettext("But then the island of {number} has the wrong area.")
            yield position.facts(with_rim), Sentence(text, number=this(clue_of(area), clue))
