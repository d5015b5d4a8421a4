"""The review of a solve: where the time went, what was there at each long pause, and each slip."""

from functools import cached_property
from itertools import islice
from typing import Literal

from lamplit.api.attempt import Attempt
from lamplit.api.lesson_sources import drill_route
from lamplit.api.protocol import Frame, MomentReply, Review
from lamplit.api.screens.explanation import Narrator, key_place
from lamplit.core.errors import MoveError
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.marks import Fit, Marks
from lamplit.core.messages import Language, Message, gettext, ngettext, one_after_another
from lamplit.core.pictures import draw, fault_flags
from lamplit.logic.coach import Coach
from lamplit.logic.steps import Step
from lamplit.play.times import write_time

# A long pause is at least this long, and so many times the usual.
_LEAST_PAUSE_MS = 10_000
_TIMES_THE_USUAL = 3
# A wrong mark that the very next touch replaces so soon was only passed through, as taps cycle.
_PASSING_MS = 2_000

Kind = Literal["move", "pause", "slip", "help"]


class Reviewer:
    """Reads the log of a won attempt. The board that won is the answer."""

    def __init__(self, attempt: Attempt, language: Language) -> None:
        if not (attempt.session.is_won and attempt.log.changes):
            raise MoveError("no-review", gettext("There is no solve to review in this visit."))
        self._game, self._puzzle = attempt.game, attempt.puzzle
        self._solution = attempt.session.marks
        self._start, self._changes = attempt.log.start, list(attempt.log.changes)
        self._language = language

    def outline(self) -> Review:
        """Sum the solve up, and sort its moves."""
        kinds = list(map(self._kind, range(len(self._changes))))
        return {
            "summary": one_after_another(self._time_summary(), _slip_summary(kinds.count("slip"))),
            "moves": [
                {"took": change.took, "kind": kind}
                for change, kind in zip(self._changes, kinds, strict=True)
            ],
        }

    def moment(self, index: int) -> Job[MomentReply]:
        """Draw a move: for a long pause, what could have been seen then."""
        if not 0 <= index < len(self._changes):
            raise MoveError("no-review", gettext("The solve has no such move."))
        fields = {"number": index + 1, "time": write_time(self._changes[index].took)}
        if self._kind(index) == "slip":
            heading = gettext("Move {number} · a slip")
            frame = yield from self._slip(index)
        elif self._is_long(index):
            heading = gettext("Move {number} · {time} of thought")
            frame = yield from self._pause(index)
        else:
            heading = gettext("Move {number}")
            frame = self._plain(index)
        return {"heading": heading.given(**fields), "frame": frame}

    @cached_property
    def _long_pause(self) -> int:
        times = sorted(change.took for change in self._changes if change.took)
        usual = times[len(times) // 2] if times else 0
        return max(_LEAST_PAUSE_MS, _TIMES_THE_USUAL * usual)

    def _is_long(self, index: int) -> bool:
        return self._changes[index].took >= self._long_pause

    def _kind(self, index: int) -> Kind:
        if self._slips(index):
            return "slip"
        if self._is_long(index):
            return "pause"
        return "help" if self._changes[index].is_helped else "move"

    def _slips(self, index: int) -> list[int]:
        change, following = self._changes[index], self._changes[index + 1 : index + 2]
        passed = [slot for each in following if each.took < _PASSING_MS for slot in each.edits]
        if change.is_on_trial or (len(change.edits) == 1 and [*change.edits] == passed):
            return []
        fit, solution = self._game.fit, self._solution
        return [
            slot for slot, mark in change.edits.items() if fit(mark, solution[slot]) < Fit.MISSING
        ]

    def _time_summary(self) -> Message:
        total = sum(change.took for change in self._changes)
        pauses = [change.took for change in self._changes if change.took >= self._long_pause]
        if not pauses:
            return gettext("You kept moving for all of {total}.", total=write_time(total))
        return ngettext(
            "{paused} of {total} went on {count} long pause.",
            "{paused} of {total} went on {count} long pauses.",
            len(pauses),
            paused=write_time(sum(pauses)),
            total=write_time(total),
        )

    def _board_before(self, index: int) -> Marks:
        marks = list(self._start)
        for change in islice(self._changes, index):
            for slot, mark in change.edits.items():
                marks[slot] = mark
        return marks

    def _plain(self, index: int) -> Frame:
        game, puzzle, change = self._game, self._puzzle, self._changes[index]
        marks = self._board_before(index + 1)
        if change.is_helped:
            text = gettext("Help made this move, at {place}.")
        elif change.is_on_trial:
            text = gettext("You tried something at {place}.")
        else:
            text = gettext("You played at {place}.")
        cells = union(game.cells_of(puzzle, slot) for slot in change.edits)
        frame = Narrator(game, puzzle, marks, self._language).pointing_out(text, cells)
        return {**frame, "shapes": draw(game, puzzle, marks)}

    def _pause(self, index: int) -> Job[Frame]:
        coach, steps = yield from self._way_on(index, list(self._changes[index].edits))
        if not steps:
            return self._plain(index)
        narrator = Narrator(self._game, self._puzzle, coach.marks, self._language, coach)
        explanation = yield from narrator.of_steps(steps)
        frame = explanation["frames"][explanation["groundwork"]]
        # What takes several frames to tell is only pointed at.
        if frame["isSupposed"] or steps[key_place(steps)].deduction.parts():
            frame = explanation["look"]
        frame.pop("cases", None)
        shapes = frame.get("shapes") or draw(self._game, self._puzzle, coach.marks)
        return self._with_drill({**frame, "shapes": shapes}, steps)

    def _slip(self, index: int) -> Job[Frame]:
        game, puzzle, slots = self._game, self._puzzle, self._slips(index)
        later = self._changes[index + 1 :]
        moves = next((at for at, each in enumerate(later, 1) if slots[0] in each.edits), len(later))
        text = ngettext(
            "This was wrong, at {place}. You put it right {count} move later.",
            "This was wrong, at {place}. You put it right {count} moves later.",
            moves,
        )
        marks = self._board_before(index + 1)
        cells = union(game.cells_of(puzzle, slot) for slot in slots)
        frame = Narrator(game, puzzle, marks, self._language).pointing_out(text, cells)
        frame["over"] += fault_flags(game, puzzle, cells)
        frame["shapes"] = draw(game, puzzle, marks)
        _, steps = yield from self._way_on(index, slots)
        return self._with_drill(frame, steps) if steps else frame

    def _way_on(self, index: int, slots: list[int]) -> Job[tuple[Coach, list[Step]]]:
        """Find what settled the place that was played next or, if nothing did, the nearest move."""
        coach = Coach(self._game, self._puzzle, self._board_before(index), self._solution)
        slot = next((each for each in slots if coach.goal(each)), None)
        steps = [] if slot is None else (yield from coach.why(slot))
        near = self._game.cells_of(self._puzzle, slots[0])
        return coach, steps or (yield from coach.next_move(near))

    def _with_drill(self, frame: Frame, steps: list[Step]) -> Frame:
        technique = steps[key_place(steps)].technique
        drill = drill_route(self._game, technique.id, 1)
        return {**frame, "technique": technique.name, "lesson": drill}


def _slip_summary(count: int) -> Message:
    if not count:
        return gettext("There was no slip.")
    return ngettext("There was {count} slip.", "There were {count} slips.", count)
