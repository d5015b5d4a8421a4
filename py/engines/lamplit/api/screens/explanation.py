"""An explanation as frames: where to look, why, and then the move."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from lamplit.api.lesson_sources import lesson_route
from lamplit.api.protocol import Ending, Explanation, Frame, KeptNotes
from lamplit.api.screens.highlights import focus_of, if_tag, legend, lit_sentence
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.marks import Fit, Marks, differences, edited, write_edits
from lamplit.core.messages import Language, Message, gettext, ngettext, pgettext
from lamplit.core.pictures import draw, fault_flags, has_round_targets
from lamplit.core.reasoning import AnyReasoner, Aside, Asides
from lamplit.core.scene import Shape
from lamplit.core.sentence import Sentence, in_words, marked, these
from lamplit.logic.steps import Refutation, Step, merge_repeats

if TYPE_CHECKING:
    from lamplit.logic.coach import Coach

_MOST_CASES = 40


class Narrator:
    """Tells steps one after another, keeping what they have ruled out on the board."""

    def __init__(
        self,
        game: AnyGame,
        puzzle: Puzzle,
        marks: Marks,
        language: Language,
        coach: "Coach | None" = None,  # whose steps may build on the player's pencil marks
    ) -> None:
        self.game = game
        self.puzzle = puzzle
        self.marks = marks
        self.language = language
        self._coach = coach
        self._noted = 0  # what those pencil marks rule out, as far as the steps need it

    @cached_property
    def reasoner(self) -> AnyReasoner:
        """The puzzle, made ready for reasoning. Only steps need that."""
        return self._coach.reasoner if self._coach else self.game.reasoner(self.puzzle)

    @cached_property
    def start(self) -> int:
        """The candidates before the first step."""
        return self._coach.start if self._coach else self.reasoner.candidates(self.marks)

    @cached_property
    def candidates(self) -> int:
        """The candidates after the steps that have been told."""
        return self.start

    def tell(self, step: Step, lit_too: int = 0) -> Iterator[Frame]:
        """Yield the step's frames: one, or one for each part of it or of its what-if."""
        before = self.candidates
        self.candidates &= ~step.claimed
        return self._frames(step, before, lit_too)

    def tell_all(self, steps: list[Step]) -> Iterator[Frame]:
        """Yield the frames of several steps, with each run of repeats told as one."""
        for step in merge_repeats(steps):
            yield from self.tell(step)

    def edits(self, candidates: int) -> dict[int, int]:
        """Return the marks that have been written on the way to these candidates."""
        return differences(self.reasoner.marks(self.start), self.reasoner.marks(candidates))

    def _frames(
        self, step: Step, before: int, lit_too: int = 0, tags: Sequence[Shape] = ()
    ) -> Iterator[Frame]:
        """Tell a step from some candidates. `tags` are on all that is supposed by then."""
        if step.refutation is not None:
            yield from self._what_if(step, step.refutation, before, tags)
        deduction = step.deduction
        whole = Aside(deduction.sentence, deduction.also_lit | lit_too, deduction.sketch)
        *parts, last = deduction.parts() or [whole]
        for part in parts:
            yield self._frame(step, part, before, before, tags)
        yield self._frame(step, last, before, before & ~step.claimed, tags, deduction.cases)

    def _what_if(
        self, step: Step, refutation: Refutation, before: int, tags: Sequence[Shape]
    ) -> Iterator[Frame]:
        supposition = refutation.assumption.supposition
        supposed = before & ~refutation.assumption.supposed
        tags = [*tags, *if_tag(self.puzzle.grid, supposition.cells(concluded=True), self.language)]
        yield self._frame(step, Aside(supposition), before, supposed, tags)
        for link in merge_repeats(refutation.chain):
            yield from self._frames(link, supposed, tags=tags)
            supposed &= ~link.claimed
        _, sentence, also_lit, cases = refutation.contradiction
        yield self._frame(step, Aside(sentence, also_lit), supposed, supposed, tags, cases)

    def _frame(
        self,
        step: Step,
        aside: Aside,
        before: int,
        after: int,
        tags: Sequence[Shape],
        cases: Asides = list,
    ) -> Frame:
        is_broken = before == after
        grounds = step.refutation.contradiction if step.refutation and is_broken else step.deduction
        frame = self._picture(aside, after, tags, relevant=grounds.premises)
        lit = aside.sentence.cells(concluded=False) | aside.also_lit
        frame["focus"] = focus_of(self.puzzle, aside.sentence.cells(concluded=True) or lit)
        frame["technique"] = step.technique.name
        frame["lesson"] = lesson_route(self.game, step.technique.id)
        frame["isSupposed"] = bool(tags)
        frame["shapes"] = self._with_ghosts(before, after)
        if each_case := cases()[:_MOST_CASES]:
            frame["cases"] = {
                "shapes": self._with_ghosts(before, before),
                "frames": [
                    self._picture(case, before, tags, grounds.premises) for case in each_case
                ],
            }
        return frame

    def _picture(
        self, aside: Aside, candidates: int, tags: Sequence[Shape], relevant: int
    ) -> Frame:
        on_board = self.start & self.reasoner.candidates(self.marks) | self._noted

        def ruled_out(has_room: bool) -> list[Shape]:
            return self.reasoner.draw_ruled_out(on_board, candidates, relevant if has_room else 0)

        frame = lit_sentence(self.game, self.puzzle, aside, self.language, ruled_out)
        frame["over"] += tags
        frame["legend"] = legend(self.game, frame["over"])
        return frame

    def _with_ghosts(self, before: int, after: int) -> list[Shape]:
        """Draw the board, with the marks of this step told from those of earlier ones."""

        def drawn(marks: Marks) -> list[Shape]:
            return draw(self.game, self.puzzle, marks)

        real = {tuple(shape.values()) for shape in drawn(self.marks)}
        earlier = {tuple(each.values()) for each in drawn(edited(self.marks, self.edits(before)))}
        shapes = drawn(edited(self.marks, self.edits(after)))
        for shape in shapes:
            # A clue that would be spent by then is no ghost.
            if (key := tuple(shape.values())) not in real and "text" not in shape:
                shape["paint"] += " ghost earlier" if key in earlier else " ghost"
        return shapes

    def of_steps(self, steps: list[Step], teaching: str | None = None) -> Job[Explanation]:
        """Describe the steps to the next move, or say that there are none."""
        if not steps:
            stall = gettext(
                "None of Lamplit’s techniques finds a sure move here. A hint can still give one."
            )
            return {"kind": "stalled", "look": self._plain(stall)}
        place = key_place(steps, teaching)
        before, key_step, after = steps[:place], steps[place], steps[place + 1 :]
        groundwork = yield from _pausing(chain(self._own_marks(steps), self.tell_all(before)))
        # The player may skip the groundwork, so what it started from stays lit.
        sources = union(step.deduction.sentence.cells(concluded=False) for step in before)
        sources = 0 if has_round_targets(self.game) else sources  # nothing is dimmed there
        rest = yield from _pausing(self.tell(key_step, lit_too=sources))
        rest += yield from _pausing(self.tell_all(after))
        return {
            "kind": "steps",
            "look": _where_to_look(self.game, self.puzzle, key_step, self.language),
            "frames": groundwork + rest,
            "groundwork": len(groundwork),
            **self._ending(steps),
        }

    def of_place(self, steps: list[Step]) -> Job[Explanation]:
        """Describe the steps that settle the place that was asked about. None is groundwork."""
        frames = yield from _pausing(chain(self._own_marks(steps), self.tell_all(steps)))
        look = _where_to_look(self.game, self.puzzle, steps[key_place(steps)], self.language)
        return {
            "kind": "answer",
            "look": look,
            "frames": frames,
            "groundwork": 0,
            **self._ending(steps),
        }

    def of_what_comes_first(self, steps: list[Step]) -> Job[Explanation]:
        """Say that a place cannot be settled simply yet, and describe a move that can be made."""
        explanation = yield from self.of_steps(steps)
        if steps:
            key_step, not_yet = (
                steps[key_place(steps)],
                gettext("That cannot be settled simply yet."),
            )
            explanation["look"] = _where_to_look(
                self.game, self.puzzle, key_step, self.language, not_yet
            )
        return explanation

    def of_failure(self, step: Step) -> Job[list[Frame]]:
        """Follow a wrong mark to the rule that it breaks: in one frame, if it does so at once."""
        refutation = step.refutation
        assert refutation is not None
        told = self._what_if(step, refutation, self.start, ())
        if not refutation.chain:
            first, (_, then, also_lit, cases) = (
                refutation.assumption.supposition,
                refutation.contradiction,
            )
            whole = Sentence(*first.messages, *then.messages, **first.arguments | then.arguments)
            supposed = self.start & ~refutation.assumption.supposed
            told = iter(
                [self._frame(step, Aside(whole, also_lit), self.start, supposed, (), cases)]
            )
        frames = yield from _pausing(chain(self._own_marks([step]), told))
        for frame in frames:
            if frame["technique"] == step.technique.name:
                frame["technique"] = pgettext("in place of a technique", "Why it is wrong")
                del frame["lesson"]
        return frames

    def _own_marks(self, steps: list[Step]) -> Iterator[Frame]:
        """Show the pencil marks that some steps build on, if there are any."""
        noted = self.reasoner.candidates(self.marks) & ~self.start
        self._noted = noted & union(step.deduction.premises for step in steps)
        if self._noted:
            text = gettext("This builds on what your own notes rule out, which is right.")
            frame = self._picture(Aside(Sentence(text)), self.start, (), self._noted)
            yield {**frame, "technique": pgettext("in place of a technique", "Your notes")}

    def _ending(self, steps: list[Step]) -> Ending:
        """Return the move, and how to keep the rest of what was ruled out."""
        reasoner, move = self.reasoner, self.edits(self.candidates)
        marks = edited(self.marks, move)
        # What a glance or the move itself makes plain needs no note.
        after, worked_out = self.candidates, union(s.claimed for s in steps if not s.is_glance)
        worked_out &= self.start & reasoner.candidates(marks)
        notes = reasoner.notes(marks, after | worked_out, after)
        if not move:
            return {"edits": write_edits(notes), "isOnlyNotes": True, "keptNotes": None}
        struck = 0 if notes else worked_out
        kept_notes: KeptNotes = {"edits": write_edits(move | notes), "struck": f"{struck:x}"}
        is_worth_keeping = notes or reasoner.draw_ruled_out(after | struck, after)
        return {
            "edits": write_edits(move),
            "isOnlyNotes": False,
            "keptNotes": kept_notes if is_worth_keeping else None,
        }

    def _plain(self, message: Message) -> Frame:
        text = self.language.say(message)
        return {"text": text, "spoken": text, "over": []}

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
        return self.pointing_out(text, cells)

    def pointing_out(self, text: Message, cells: int) -> Frame:
        """Light the `{place}` that a text speaks of."""
        sentence = Sentence(text, place=marked(self.game.about.noun, cells))
        frame = lit_sentence(self.game, self.puzzle, Aside(sentence), self.language)
        return {**frame, "focus": focus_of(self.puzzle, cells)}


def _pausing(frames: Iterable[Frame]) -> Job[list[Frame]]:
    """Gather frames. Each draws the whole board, which may be huge."""
    gathered = []
    for frame in frames:
        gathered.append(frame)
        yield
    return gathered


def key_place(steps: list[Step], teaching: str | None = None) -> int:
    """Find the step that a lesson is teaching, or the first what-if, or the last of the hardest."""
    if taught := [place for place, step in enumerate(steps) if step.technique.id == teaching]:
        return taught[-1]
    if what_ifs := [place for place, step in enumerate(steps) if step.refutation]:
        return what_ifs[0]
    return max(reversed(range(len(steps))), key=lambda place: steps[place].technique.tier)


def _where_to_look(
    game: AnyGame, puzzle: Puzzle, step: Step, language: Language, *opening: Message
) -> Frame:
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
    look = Sentence(*opening, text, subject=subject, technique=step.technique.name)
    around = sentence.cells(concluded=False) | step.deduction.also_lit
    return {
        **lit_sentence(game, puzzle, Aside(look, around), language),
        "focus": focus_of(puzzle, subject.cells),
    }
