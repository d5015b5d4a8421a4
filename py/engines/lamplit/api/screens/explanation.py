"""An explanation as frames: where to look, why, and then the move."""

from collections.abc import Iterator

from lamplit.api import routes
from lamplit.api.screens import Json
from lamplit.api.screens.pictures import fault_flags, spotlight
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits
from lamplit.core.marks import Marks
from lamplit.core.scene import Shape, cell_name
from lamplit.core.sentence import Sentence, marked, these
from lamplit.logic.steps import Refutation, Step
from lamplit.play.history import differences, edited, write_edits


class Narrator:
    """Tells steps one after another, keeping what they have ruled out on the board."""

    def __init__(self, game: AnyGame, puzzle: Puzzle, marks: Marks) -> None:
        self.game = game
        self.puzzle = puzzle
        self.marks = marks
        self.reasoner = game.reasoner(puzzle)
        self.start = self.candidates = self.reasoner.candidates(marks)

    def tell(self, step: Step) -> Iterator[Json]:
        """Yield the step's frames: one, or for a what-if one for each of its parts."""
        if step.refutation is not None:
            yield from self._tell_what_if(step, step.refutation)
        self.candidates &= ~step.deduction.eliminated
        deduction = step.deduction
        yield self._frame(step, deduction.sentence, self.candidates, deduction.also_lit)

    def edits(self, candidates: int) -> dict[int, int]:
        """Return the marks that have been written on the way to these candidates."""
        return differences(self.reasoner.marks(self.start), self.reasoner.marks(candidates))

    def _tell_what_if(self, step: Step, refutation: Refutation) -> Iterator[Json]:
        supposed = self.candidates & ~refutation.assumption.supposed
        yield self._frame(step, refutation.assumption.supposition, supposed, is_supposed=True)
        for link in refutation.chain:
            supposed &= ~link.deduction.eliminated
            sentence, also_lit = link.deduction.sentence, link.deduction.also_lit
            yield self._frame(link, sentence, supposed, also_lit, is_supposed=True)
        _, sentence, also_lit = refutation.contradiction
        yield self._frame(step, sentence, supposed, also_lit, is_supposed=True)

    def _frame(
        self,
        step: Step,
        sentence: Sentence,
        candidates: int,
        also_lit: int = 0,
        *,
        is_supposed: bool = False,
    ) -> Json:
        game, puzzle = self.game, self.puzzle
        lit, concluded = sentence.cells(concluded=False) | also_lit, sentence.cells(concluded=True)
        return {
            "technique": step.technique.name,
            "lesson": str(routes.LessonPuzzle(game, step.technique.id)),
            "text": sentence.pointing(),
            "spoken": sentence.naming(puzzle.grid),
            "isSupposed": is_supposed,
            "shapes": self._with_ghosts(edited(self.marks, self.edits(candidates))),
            "over": [
                *spotlight(game, puzzle, lit, concluded),
                *self.reasoner.draw_ruled_out(self.start, candidates),
            ],
            "focus": focus_of(puzzle, concluded or lit),
        }

    def _with_ghosts(self, marks: Marks) -> list[Shape]:
        real = {tuple(shape.values()) for shape in self.game.draw(self.puzzle, self.marks)}
        shapes = self.game.draw(self.puzzle, marks)
        for shape in shapes:
            if tuple(shape.values()) not in real:
                shape["paint"] += " ghost"
        return shapes


def of_steps(game: AnyGame, puzzle: Puzzle, marks: Marks, steps: list[Step]) -> Json:
    """Describe the steps to the next move, or say that there are none."""
    if not steps:
        text = "None of Lamplit’s techniques finds a sure move here. A hint can still give one."
        return {"kind": "stalled", "look": {"text": text, "spoken": text, "over": []}}
    narrator = Narrator(game, puzzle, marks)
    frames = [frame for step in steps for frame in narrator.tell(step)]
    hardest = max(reversed(steps), key=lambda step: step.technique.tier)
    last = steps[-1]
    sentence = (
        last.refutation.assumption.supposition if last.refutation else last.deduction.sentence
    )
    area = (
        sentence.cells(concluded=False) | sentence.cells(concluded=True) | last.deduction.also_lit
    )
    advice = f"Technique: {hardest.technique.name.rstrip('?')}."
    look = Sentence(f"Look at {{area}}. {advice}", area=these(game.about.noun, area))
    return {
        "kind": "steps",
        "look": {
            "text": f"Look at what is lit. {advice}",
            "spoken": look.naming(puzzle.grid),
            "over": spotlight(game, puzzle, lit=area, marked=0),
            "focus": focus_of(puzzle, area),
        },
        "frames": frames,
        "edits": write_edits(narrator.edits(narrator.candidates)),
    }


def of_mistakes(game: AnyGame, puzzle: Puzzle, slots: list[int]) -> Json:
    """Point out the marks that the answer contradicts."""
    cells = 0
    for slot in slots:
        cells |= game.cells_of(puzzle, slot)
    what = "is a mistake" if len(slots) == 1 else f"are {len(slots)} mistakes"
    sentence = Sentence(f"First, there {what} at {{place}}.", place=marked(game.about.noun, cells))
    look = {
        "text": sentence.pointing(),
        "spoken": sentence.naming(puzzle.grid),
        "over": fault_flags(game, puzzle, cells),
        "focus": focus_of(puzzle, cells),
    }
    return {"kind": "mistake", "look": look}


def focus_of(puzzle: Puzzle, cells: int) -> str | None:
    """Name the cell that a large board should bring into view."""
    members = list(bits(cells))
    return cell_name(puzzle.grid, members[len(members) // 2]) if members else None
