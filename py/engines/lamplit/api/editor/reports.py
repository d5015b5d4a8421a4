"""What the editor says of a draft: the verdict at once, and then more, as it is found out."""

from collections import Counter
from collections.abc import Generator, Iterable

from lamplit.api.editor import overlays
from lamplit.api.lesson_sources import lesson_route
from lamplit.api.protocol import DraftView, Report, UsedTechnique
from lamplit.core.drafts import Draft
from lamplit.core.editor import Editor
from lamplit.core.game import AnyGame
from lamplit.core.grid import Grid, bits, mask_of, union
from lamplit.core.messages import Message, gettext, ngettext, one_after_another, pgettext
from lamplit.core.pictures import has_round_targets
from lamplit.core.reasoning import Grade
from lamplit.core.scene import Shape
from lamplit.core.search import Status, Verdict, default_budget
from lamplit.logic import draft_analysis
from lamplit.logic.draft_analysis import Settling, Spares
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import Proof, reasoning_budget
from lamplit.logic.steps import techniques_of

# A job that also yields each report, which replaces the one before.
Reports = Generator[Report | None, None, None]

_MOST_PLACES_NAMED = 8
_NONE = gettext("No solution")
_ONE = gettext("One solution")
_CLUES = pgettext("view", "Clues")
_CLASH = pgettext("view", "Clash")
_FORCED = pgettext("view", "Forced")
_AS_A_PLAYER = gettext("Just the clues, as a player gets them.")


def reports(editor: Editor, draft: Draft, last_edited: int) -> Reports:
    """Judge a draft. A clash is looked for near the last edit first."""
    game = editor.game
    fault = editor.fault(draft)
    if draft.is_blank or (fault and not fault.cells):
        view = _view(_CLUES, editor.opening)
        yield {"status": "blank", "headline": gettext("A new puzzle"), "views": [view]}
        return
    if fault:
        view = _view(_CLASH, fault.text, over=overlays.flagged(game, draft.grid, fault.cells))
        notes = [_at(gettext("Look at {places}."), draft.grid, fault.cells)]
        yield {"status": "none", "headline": _NONE, "views": [view], "notes": notes}
        return
    verdict = yield from game.solve(editor.puzzle_of(draft), default_budget())
    match verdict.status:
        case Status.NONE:
            yield from _of_none(editor, draft, last_edited)
        case Status.MULTIPLE:
            yield from _of_several(editor, draft, verdict)
        case Status.UNIQUE:
            yield from _of_one(editor, draft, verdict)
        case Status.UNDECIDED:
            view = _view(_CLUES, gettext("The solver ran out of steps. More clues will help it."))
            yield {"status": "undecided", "headline": gettext("Undecided"), "views": [view]}


def _of_none(editor: Editor, draft: Draft, last_edited: int) -> Reports:
    report: Report = {"status": "none", "headline": _NONE}
    yield report
    game, grid = editor.game, draft.grid
    cells = yield from draft_analysis.clash(editor, draft, last_edited)
    clash = editor.loosened(draft, [*draft.clues.keys() - cells])
    if cells:
        flagged = mask_of(cells)
        caption = editor.clash_reason(clash) or ngettext(
            "The outlined clue cannot be met.",
            "The {count} outlined clues cannot all be met.",
            len(cells),
        )
    else:
        flagged = yield from draft_analysis.dead_end(game, editor.puzzle_of(clash))
        caption = editor.bare_clash
    view = _view(_CLASH, caption, over=overlays.flagged(game, grid, flagged))
    notes = [_at(gettext("Look at {places}."), grid, flagged)] if flagged else []
    yield {**report, "views": [view], "notes": notes}


def _of_several(editor: Editor, draft: Draft, verdict: Verdict) -> Reports:
    report: Report = {"status": "multiple", "headline": gettext("Several solutions")}
    yield report
    game, puzzle = editor.game, editor.puzzle_of(draft)
    dispute = overlays.dispute(game, puzzle, verdict.disputed)
    cells = union(game.cells_of(puzzle, slot) for slot in bits(verdict.disputed))
    first, second = (editor.draw_marks(puzzle, each) for each in verdict.solutions)
    others = [
        _view(pgettext("view", "First"), gettext("One of the solutions."), first, dispute),
        _view(pgettext("view", "Second"), gettext("Another solution."), second, dispute),
        _view(_CLUES, _AS_A_PLAYER),
    ]
    notes = [_at(gettext("Two solutions differ at {places}."), draft.grid, cells)]

    def showing(marks: Iterable[int]) -> Report:
        caption = gettext("What is forced is drawn. Two solutions differ at the purple dots.")
        view = _view(_FORCED, caption, editor.draw_marks(puzzle, list(marks)), dispute)
        return {**report, "views": [view, *others], "notes": notes}

    deduced = yield from draft_analysis.deduced(game, puzzle)
    yield showing(deduced)
    forced = yield from draft_analysis.forced(editor, puzzle, deduced, verdict.solutions)
    if list(forced) != list(deduced):
        yield showing(forced)


def _of_one(editor: Editor, draft: Draft, verdict: Verdict) -> Reports:
    yield {"status": "unique", "headline": _ONE}
    game, grid, puzzle = editor.game, draft.grid, editor.puzzle_of(draft)
    budget = reasoning_budget()
    proof = yield from prove_from_clues(game, puzzle, budget)
    settlings = yield from draft_analysis.unravelling(game, puzzle, proof)
    solution = editor.draw_marks(puzzle, verdict.solutions[0])
    wash, numbers = overlays.order(draft, settlings, proof.grade)
    if has_round_targets(game):
        wash = solution
    grade = proof.grade.label if proof.grade else pgettext("grade", "beyond expert")
    is_ungraded = proof.grade is None and budget.exhausted

    def showing(spares: Spares | None) -> Report:
        cells = mask_of(spares.cells) if spares else 0
        badges = overlays.spare(grid, cells)
        notes = _course(grid, settlings, proof.grade)
        if cells:
            notes.append(_at(gettext("Not needed: {places}."), grid, cells))
        return {
            "status": "unique",
            "headline": _ONE if is_ungraded else gettext("One solution · {grade}", grade=grade),
            "views": [
                _view(pgettext("view", "Solution"), _of_spares(editor, spares), solution, badges),
                _view(pgettext("view", "Order"), _of_order(proof), wash, numbers),
                _view(_CLUES, _AS_A_PLAYER),
            ],
            "notes": notes,
            "techniques": _techniques(game, proof),
        }

    yield showing(None)
    yield showing((yield from draft_analysis.spare_clues(editor, draft)))


def _of_spares(editor: Editor, spares: Spares | None) -> Message:
    if spares is None:
        return gettext("Looking for clues that are not needed…")
    if spares.cells:
        return editor.spare_note.given(count=len(spares.cells))
    if spares.is_complete:
        return gettext("Every clue is needed.")
    return gettext("No clue was found that is not needed, but some were too much to check.")


def _of_order(proof: Proof) -> Message:
    caption = gettext("The order in which it unravels.")
    if proof.grade is None:
        return one_after_another(caption, gettext("Lamplit’s techniques stop short of the end."))
    if proof.grade is Grade.EASY:
        return caption
    return one_after_another(caption, gettext("Its hardest steps are ringed."))


def _course(grid: Grid, settlings: list[Settling], grade: Grade | None) -> list[Message]:
    """Tell the order in words."""
    if not settlings:
        return []
    first, last = settlings[0], settlings[-1]
    notes = [
        gettext(
            "It opens at {first}, and ends at {last}.",
            first=grid.describe(first.cells[0]),
            last=grid.describe(last.cells[0]),
        )
    ]
    if cruxes := {each.turn: each.cells[0] for each in overlays.cruxes(settlings, grade)}:
        notes.append(_at(gettext("It is hardest at {places}."), grid, mask_of(cruxes.values())))
    return notes


def _techniques(game: AnyGame, proof: Proof) -> list[UsedTechnique]:
    """List those that a proof uses, the hardest first."""
    uses = Counter(step.technique.id for step in proof.steps)
    return [
        {
            "name": each.name,
            "grade": each.tier.label,
            "tier": int(each.tier),
            "count": uses[each.id],
            "route": lesson_route(game, each.id),
        }
        for each in reversed(techniques_of(game))
        if uses[each.id]
    ]


def _at(message: Message, grid: Grid, cells: int) -> Message:
    """Fill in a message's `{places}`."""
    first, *others = [grid.describe(cell) for cell in bits(cells)]
    if len(others) > _MOST_PLACES_NAMED:
        rest = len(others) - _MOST_PLACES_NAMED + 1
        others[_MOST_PLACES_NAMED - 1 :] = [ngettext("{count} more", "{count} more", rest)]
    for other in others:
        first = pgettext("list of places", "{first}; {next}", first=first, next=other)
    return message.given(places=first)


def _view(
    name: Message, caption: Message, under: Iterable[Shape] = (), over: Iterable[Shape] = ()
) -> DraftView:
    return {"name": name, "caption": caption, "under": list(under), "over": list(over)}
