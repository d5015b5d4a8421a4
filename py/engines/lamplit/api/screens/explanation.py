"""An explanation as frames: where to look, why, and then the move."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from lamplit.api.protocol import Explanation, Frame
from lamplit.api.screens.highlights import focus_of, if_tag, legend, lights, lit_sentence, worded
from lamplit.api.sources import lesson_route
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.marks import Fit, Marks, differences, edited, write_edits
from lamplit.core.messages import Language, Message, gettext, ngettext
from lamplit.core.pictures import draw, fault_flags
from lamplit.core.reasoning import AnyReasoner, Sketch
from lamplit.core.scene import Shape
from lamplit.core.sentence import Sentence, in_words, marked, these
from lamplit.logic.steps import Refutation, Step, merge_repeats


class Narrator:
    """Tells steps one after another, keeping what they have ruled out on the board."""

    def __init__(self, game: AnyGame, puzzle: Puzzle, marks: Marks, language: Language) -> None:
        self.game = game
        self.puzzle = puzzle
        self.marks = marks
        self.language = language

    @cached_property
    def reasoner(self) -> AnyReasoner:
        """The puzzle, made ready for reasoning. Only steps need that."""
        return self.game.reasoner(self.puzzle)

    @cached_property
    def start(self) -> int:
        """The candidates before the first step."""
        return self.reasoner.candidates(self.marks)

    @cached_property
    def candidates(self) -> int:
        """The candidates after the steps that have been told."""
        return self.start

    def tell(self, step: Step, lit_too: int = 0) -> Iterator[Frame]:
        """Yield the step's frames: one, or for a what-if one for each of its parts."""
        if step.refutation is not None:
            yield from self._tell_what_if(step, step.refutation)
        self.candidates &= ~step.claimed
        _, _, sentence, also_lit, sketch = step.deduction
        yield self._frame(step, sentence, self.candidates, also_lit | lit_too, sketch)

    def tell_all(self, steps: list[Step]) -> Iterator[Frame]:
        """Yield the frames of several steps, with each run of repeats told as one."""
        for step in merge_repeats(steps):
            yield from self.tell(step)

    def edits(self, candidates: int) -> dict[int, int]:
        """Return the marks that have been written on the way to these candidates."""
        return differences(self.reasoner.marks(self.start), self.reasoner.marks(candidates))

    def _tell_what_if(self, step: Step, refutation: Refutation) -> Iterator[Frame]:
        supposition = refutation.assumption.supposition
        supposed = self.candidates & ~refutation.assumption.supposed
        tag = if_tag(self.puzzle.grid, supposition.cells(concluded=True), self.language)
        yield self._frame(step, supposition, supposed, tag=tag)
        for link in merge_repeats(refutation.chain):
            supposed &= ~link.claimed
            _, _, sentence, also_lit, sketch = link.deduction
            yield self._frame(link, sentence, supposed, also_lit, sketch, tag=tag)
        _, sentence, also_lit = refutation.contradiction
        yield self._frame(step, sentence, supposed, also_lit, tag=tag)

    def _frame(
        self,
        step: Step,
        sentence: Sentence,
        candidates: int,
        also_lit: int = 0,
        sketch: Sketch = list,
        *,
        tag: Sequence[Shape] = (),  # on what is supposed, within a what-if
    ) -> Frame:
        game, puzzle = self.game, self.puzzle
        lit, concluded = sentence.cells(concluded=False) | also_lit, sentence.cells(concluded=True)
        on_board = self.start & self.reasoner.candidates(self.marks)
        ruled_out = self.reasoner.draw_ruled_out(on_board, candidates)
        over = [*lights(game, puzzle, sentence, also_lit, sketch), *ruled_out, *tag]
        return {
            **worded(puzzle, sentence, self.language),
            "technique": step.technique.name,
            "lesson": lesson_route(game, step.technique.id),
            "isSupposed": bool(tag),
            "shapes": self._with_ghosts(edited(self.marks, self.edits(candidates))),
            "over": over,
            "legend": legend(game, over),
            "focus": focus_of(puzzle, concluded or lit),
        }

    def _with_ghosts(self, marks: Marks) -> list[Shape]:
        real = {tuple(shape.values()) for shape in draw(self.game, self.puzzle, self.marks)}
        shapes = draw(self.game, self.puzzle, marks)
        for shape in shapes:
            # A clue that would be spent by then is no ghost.
            if tuple(shape.values()) not in real and "text" not in shape:
                shape["paint"] += " ghost"
        return shapes

    def of_steps(self, steps: list[Step], teaching: str | None = None) -> Job[Explanation]:
        """Describe the steps to the next move, or say that there are none."""
        if not steps:
            stall = gettext(
                "None of Lamplit’s techniques finds a sure move here. A hint can still give one."
            )
            text = self.language.say(stall)
            return {"kind": "stalled", "look": {"text": text, "spoken": text, "over": []}}
        place = _key_place(steps, teaching)
        before, key_step, after = steps[:place], steps[place], steps[place + 1 :]
        groundwork = yield from _pausing(self.tell_all(before))
        # The player may skip the groundwork, so what it started from stays lit.
        sources = union(step.deduction.sentence.cells(concluded=False) for step in before)
        rest = yield from _pausing(
            chain(self.tell(key_step, lit_too=sources), self.tell_all(after))
        )
        return {
            "kind": "steps",
            "look": _where_to_look(self.game, self.puzzle, key_step, self.language),
            "frames": groundwork + rest,
            "groundwork": len(groundwork),
            "edits": write_edits(self.edits(self.candidates)),
        }

    def of_mistakes(self, slots: list[int]) -> Explanation:
        """Point out the marks that the answer contradicts."""
        game, puzzle = self.game, self.puzzle
        cells = union(game.cells_of(puzzle, slot) for slot in slots)
        if len(slots) == 1 and cells.bit_count() > 1:
            text = gettext("First, there is a mistake between {place}.")
        else:
            text = ngettext(
                "First, there is a mistake at {place}.",
                "First, there are {number} mistakes at {place}.",
                len(slots),
            )
        sentence = Sentence(text, number=in_words(len(slots)), place=marked(game.about.noun, cells))
        look: Frame = {
            "text": sentence.pointing(self.language),
            "spoken": sentence.naming(puzzle.grid, self.language),
            "over": fault_flags(game, puzzle, cells),
            "focus": focus_of(puzzle, cells),
        }
        return {"kind": "mistake", "look": look}

    def of_hint(self, slot: int, fit: Fit) -> Frame:
        """Say what a hint has done."""
        cells = self.game.cells_of(self.puzzle, slot)
        is_link = cells.bit_count() > 1
        if fit is Fit.MISSING and is_link:
            text = gettext("Hint: filled in the link between {place}.")
        elif fit is Fit.MISSING:
            text = gettext("Hint: filled in {place}.")
        elif is_link:
            text = gettext("Hint: corrected the link between {place}.")
        else:
            text = gettext("Hint: corrected {place}.")
        return self._pointing_out(text, cells)

    def of_task(self, move: dict[int, int]) -> Frame:
        """Say where a lesson's move is, or that the player has made another there."""
        game, puzzle = self.game, self.puzzle
        cells = union(game.cells_of(puzzle, slot) for slot in move)
        text = gettext("Use this idea to find the move at {place}.")
        if any(game.fit(self.marks[slot], mark) < Fit.MISSING for slot, mark in move.items()):
            text = gettext("That is not the move at {place}. Try again, or press Explain.")
        return self._pointing_out(text, cells)

    def _pointing_out(self, text: Message, cells: int) -> Frame:
        sentence = Sentence(text, place=marked(self.game.about.noun, cells))
        frame = lit_sentence(self.game, self.puzzle, sentence, self.language)
        return {**frame, "focus": focus_of(self.puzzle, cells)}


def _pausing(frames: Iterable[Frame]) -> Job[list[Frame]]:
    """Gather frames. Each draws the whole board, which may be huge."""
    gathered = []
    for frame in frames:
        gathered.append(frame)
        yield
    return gathered


def _key_place(steps: list[Step], teaching: str | None) -> int:
    """Find the step that a lesson is teaching, or the first what-if, or the last of the hardest."""
    if taught := [place for place, step in enumerate(steps) if step.technique.id == teaching]:
        return taught[-1]
    if what_ifs := [place for place, step in enumerate(steps) if step.refutation]:
        return what_ifs[0]
    return max(reversed(range(len(steps))), key=lambda place: steps[place].technique.tier)


def _where_to_look(game: AnyGame, puzzle: Puzzle, step: Step, language: Language) -> Frame:
    """Point at what a step starts from, and leave its conclusion to be found."""
    sentence = step.deduction.sentence
    mentions = sentence.mentions()
    grounds = [mention for mention in mentions if not mention.is_concluded]
    subject = grounds[0] if grounds else these(mentions[0].noun, mentions[0].cells)
    if step.refutation is None:
        text = gettext("Look at {subject}. Technique: {technique}.")
    else:
        # Translators: {technique} is "What if?", which brings its own punctuation.
        text = gettext(
            "Look at {subject}. Technique: {technique} Try one answer there, "
            "and see what goes wrong."
        )
    look = Sentence(text, subject=subject, technique=step.technique.name)
    around = sentence.cells(concluded=False) | step.deduction.also_lit
    return {
        **lit_sentence(game, puzzle, look, language, around),
        "focus": focus_of(puzzle, subject.cells),
    }
