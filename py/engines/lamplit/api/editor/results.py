"""What becomes of a draft: it is finished for the setter, and leaves as a link or a file."""

import re

from lamplit.api import sets
from lamplit.api.editor.workbench import Workbench
from lamplit.api.protocol import DraftExports
from lamplit.api.sources import PastedSource
from lamplit.core.drafts import Draft, Symmetry
from lamplit.core.editor import Editor
from lamplit.core.errors import GenerationError, InputError
from lamplit.core.game import Order
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import Language, Message, gettext, ngettext, one_after_another
from lamplit.core.pictures import picture
from lamplit.core.prng import Random
from lamplit.core.search import Status, default_budget
from lamplit.core.svg import to_svg
from lamplit.formats.pack import Entry
from lamplit.formats.puzzlink import write_link, write_path
from lamplit.formats.pzprv3 import write_file
from lamplit.logic.generate import generate, prove_from_clues, usual_grade
from lamplit.logic.proof import reasoning_budget
from lamplit.play.store import Store

_MOST_CELLS_TO_FINISH = 900
_STEPS_TO_FINISH = 400_000
_STEPS_TO_COMPARE_FINISHES = 40_000


def finished(
    editor: Editor, draft: Draft, symmetry: Symmetry, seed: int, tally: Budget
) -> Job[Draft]:
    """Return a draft with one solution that keeps all of this one, or raise a LamplitError."""
    game, grid = editor.game, draft.grid
    if grid.size > _MOST_CELLS_TO_FINISH:
        message = gettext("Only a board of up to {most} cells can be finished for you.")
        raise InputError("too-large", message.given(most=_MOST_CELLS_TO_FINISH))
    is_usual = grid.width in game.setter.sizes and grid.height in game.setter.sizes
    if draft.is_blank and is_usual and symmetry is not Symmetry.MIRROR:
        order = Order(grid, usual_grade(game, grid), symmetry is Symmetry.HALF_TURN)
        return editor.draft_of((yield from generate(game, order, seed, tally)).puzzle)
    _check_is_puzzle(editor, draft)
    budget = Budget(_STEPS_TO_FINISH, tally)
    tally.halfway = budget.halfway = _STEPS_TO_COMPARE_FINISHES
    if done := (yield from editor.finish(draft, symmetry, Random(seed), budget)):
        return done
    verdict = yield from game.solve(editor.puzzle_of(draft), default_budget())
    failure = gettext("No way to finish it was found.")
    if verdict.status is Status.NONE:
        failure = gettext("It cannot be finished, since it has no solution.")
    raise GenerationError("unfinished", one_after_another(failure, editor.unfinishable))


def of_finishing(before: Draft, after: Draft, symmetry: Symmetry) -> Message:
    """Say what finishing has done."""
    if after == before:
        return gettext("It has one solution already.")
    if before.is_blank:
        return gettext("Here is a whole puzzle to make your own.")
    count = len(after.clues.items() - before.clues.items())
    done = ngettext("Finished with {count} more clue.", "Finished with {count} more clues.", count)
    if after.walls != before.walls:
        done = one_after_another(done, gettext("The large rooms had to be divided."))
    if before.is_symmetric(symmetry) and not after.is_symmetric(symmetry):
        done = one_after_another(done, gettext("Not all its clues could have twins."))
    return done


def exports(bench: Workbench, store: Store, language: Language) -> DraftExports:
    """Write a draft in every form, or raise InputError if it is no puzzle yet."""
    game, title, author = bench.game, bench.title, bench.author
    source = as_source(bench)
    puzzle, marks = source.puzzle, source.marks
    byline = language.say(source.credit or "")
    name = "-".join(re.findall(r"\w+", title.lower())) or f"{game.about.id}-{puzzle.grid.as_typed}"
    return {
        "share": source.route,
        "link": write_link(game, puzzle),
        "fileName": name,
        "file": write_file(game, puzzle, marks, title, author),
        "svg": to_svg(picture(game, puzzle, marks), title, byline, shows_title=True),
        "sets": [
            {"id": each.id, "title": each.title, "total": each.total}
            for each in sets.summaries(store)
        ],
    }


def as_source(bench: Workbench) -> PastedSource:
    """Return a draft as a player would open it, or raise InputError."""
    _check_is_puzzle(bench.editor, bench.draft)
    game, puzzle = bench.game, bench.editor.puzzle_of(bench.draft)
    return PastedSource(game, puzzle, game.starting_marks(puzzle), bench.title, bench.author)


def as_entry(bench: Workbench) -> Job[Entry]:
    """Return a draft as a pack has it, or raise InputError: a site takes only sound puzzles."""
    game, source = bench.game, as_source(bench)
    puzzle = source.puzzle
    if (yield from game.solve(puzzle, default_budget())).status is not Status.UNIQUE:
        message = gettext("A set takes only a puzzle with one solution. Finish this one first.")
        raise InputError("bad-pack", message)
    grade = (yield from prove_from_clues(game, puzzle, reasoning_budget())).grade
    return Entry(write_path(game, puzzle), source.title, source.author, grade)


def _check_is_puzzle(editor: Editor, draft: Draft) -> None:
    if fault := editor.fault(draft):
        raise InputError(fault.rule, fault.text)
