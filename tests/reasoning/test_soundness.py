"""No technique ever removes a true solution, whether a board has one or many."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from lamplit.core.jobs import Budget, finish
from lamplit.core.marks import edited, read_edits
from lamplit.logic.proof import next_step
from lamplit.logic.steps import techniques_of
from lamplit.registry import GAMES
from support.engine import board_of, marks_of, open_board, read
from support.judges import sat
from support.judges.random_boards import random_board
from support.shelves import LIBRARY

SIZES = [(3, 3), (1, 6), (4, 4), (5, 4), (5, 5), (6, 6), (7, 7)]
BOARDS_OF_EACH_SIZE = 14
SOLUTIONS_TO_KEEP = 30


class Judge:
    """Holds a board's solutions, and checks each claim against all that meet its premises."""

    def __init__(self, board, edits):
        self.board = board
        self.game, self.puzzle, marks = open_board(board)
        self.reasoner = self.game.reasoner(self.puzzle)
        self.start = self.reasoner.candidates(edited(marks, edits))
        answers = sat.solutions(board, limit=SOLUTIONS_TO_KEEP)
        self.solutions = [marks_of(self.game, self.puzzle, answer) for answer in answers]
        self.truths = [self.reasoner.truth(solution) for solution in self.solutions]
        self.checked = Counter()

    def meeting(self, premises):
        return [truth for truth in self.truths if not truth & premises]

    def check_deduction(self, technique, deduction, candidates):
        text = deduction.sentence.naming(self.puzzle.grid)
        context = (technique.id, text, self.board)
        assert deduction.eliminated & candidates, context
        assert not deduction.premises & candidates, context
        assert text.endswith("."), context
        for truth in self.meeting(deduction.premises):
            assert not truth & deduction.eliminated, context
            self.checked[technique.id] += 1

    def check_position(self, candidates):
        """Check everything that any technique sees, and tell whether the position is alive."""
        position = self.reasoner.look(candidates)
        if contradiction := self.reasoner.contradiction(position):
            context = (contradiction.sentence.naming(self.puzzle.grid), self.board)
            assert not contradiction.premises & candidates, context
            assert not self.meeting(contradiction.premises), context
            return False
        if self.reasoner.is_finished(position):
            assert self.game.is_won(self.puzzle, self.reasoner.marks(candidates)), self.board
        for technique in self.reasoner.techniques:
            for deduction in technique.find(position):
                self.check_deduction(technique, deduction, candidates)
        return True

    def wander(self, random):
        """Reason onward, and where that stalls, or now and then, suppose something."""
        candidates = self.start
        while self.check_position(candidates):
            step = finish(next_step(self.reasoner, candidates, Budget(3_000)))
            if step is not None:
                self.check_deduction(step.technique, step.deduction, candidates)
            assumptions = list(self.reasoner.assumptions(self.reasoner.look(candidates)))
            if assumptions and (step is None or random.random() < 0.1):
                candidates &= ~random.choice(assumptions).supposed
            elif step is not None:
                candidates &= ~step.deduction.eliminated
            else:
                return

    def drop_in(self, random):
        """Check a position that a player might reach: any part of one solution."""
        bare = self.game.starting_marks(self.puzzle)
        share = random.random()
        pairs = zip(bare, random.choice(self.solutions), strict=True)
        marks = [answer if random.random() < share else clue for clue, answer in pairs]
        assert self.check_position(self.reasoner.candidates(marks)), self.board


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_every_claim_holds_in_every_solution_that_meets_its_premises(game):
    random = Random(1)
    checked = Counter()
    ambiguous = 0
    name = game.about.id
    boards = [
        random_board(name, *size, seed) for size, seed in product(SIZES, range(BOARDS_OF_EACH_SIZE))
    ]
    # Random boards hardly ever call for the rarest techniques, but each has a lesson that does.
    lessons = [read(lesson.puzzle).puzzle for lesson in LIBRARY.lessons(game)]
    starts = [{}] * len(boards) + [read_edits(lesson.marks) for lesson in LIBRARY.lessons(game)]
    for board, start in zip(
        boards + [board_of(game, each) for each in lessons], starts, strict=True
    ):
        judge = Judge(board, start)
        assert all(truth & judge.start == truth for truth in judge.truths)
        judge.wander(random)
        for _ in range(8 if judge.truths else 0):
            judge.drop_in(random)
        checked += judge.checked
        ambiguous += len(judge.truths) > 1
    assert ambiguous >= 10
    assert [technique.id for technique in techniques_of(game) if not checked[technique.id]] == []
