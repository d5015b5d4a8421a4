"""Generate and test: the grade asked for, one solution, and the same puzzle every time."""

from dataclasses import replace

import pytest

from lamplit.core.errors import GenerationError, InputError
from lamplit.core.game import Order
from lamplit.core.grid import Grid
from lamplit.core.jobs import Budget, finish
from lamplit.core.reasoning import Grade
from lamplit.formats.puzzlink import write_path
from lamplit.logic.generate import generate, prove_from_clues
from lamplit.logic.proof import reasoning_budget
from lamplit.registry import GAMES, game_named
from support.engine import answer_of, board_of
from support.judges import sat
from support.shipped import order_met_by

# Every grade at the smallest size that has them all, and both ends of the sizes.
KINDS = [
    *((name, 5, grade) for name in ("hakoiri", "mochikoro") for grade in Grade),
    *(("hashi", 7, grade) for grade in Grade),
    *((game.about.id, game.setter.sizes[end], Grade.EASY) for game in GAMES for end in (0, -1)),
]


@pytest.mark.parametrize(("name", "size", "grade"), KINDS, ids=str)
def test_a_puzzle_has_its_size_its_grade_and_one_solution(name, size, grade):
    game = game_named(name)
    puzzle, solution, _ = finish(generate(game, Order.square(size, grade), seed=11))
    assert (puzzle.grid.width, puzzle.grid.height) == (size, size)
    assert finish(prove_from_clues(game, puzzle, reasoning_budget())).grade is grade
    assert sat.solutions(board_of(game, puzzle)) == [answer_of(game, puzzle, solution)]


@pytest.mark.parametrize("grade", [Grade.EASY, Grade.MEDIUM, Grade.HARD], ids=str)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_a_board_can_be_oblong_and_its_clues_symmetric(game, grade):
    order = Order(Grid(9, 6) if grade % 2 else Grid(5, 8), grade, is_symmetric=True)
    assert order_met_by(write_path(game, finish(generate(game, order, seed=3)).puzzle)) == order


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_progress_only_ever_grows(game):
    tally = Budget(10**9)
    shares = [tally.share for _ in generate(game, Order.square(8, Grade.MEDIUM), 1, tally)]
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.05 < shares[-1] < 1


def test_a_board_too_small_for_its_symmetry_is_refused_at_once():
    order = Order(Grid(4, 4), Grade.HARD, is_symmetric=True)
    with pytest.raises(InputError, match="4×4 is too small for a symmetric hard Mochikoro"):
        next(generate(game_named("mochikoro"), order, 1))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_a_seed_repeats_and_another_differs(game):
    first, again, other = (
        finish(generate(game, Order.square(6, Grade.MEDIUM), seed)) for seed in (1, 1, 2)
    )
    assert first.puzzle == again.puzzle != other.puzzle


@pytest.mark.parametrize(
    ("name", "size", "grade", "cause"),
    [
        ("hakoiri", 3, Grade.EASY, "sizes 4 to 12"),
        ("mochikoro", 18, Grade.EASY, "sizes 4 to 17"),
        ("hashi", 26, Grade.EASY, "sizes 5 to 25"),
        ("hashi", 5, Grade.EXPERT, "can be easy or medium"),
    ],
)
def test_what_cannot_be_made_is_refused_with_what_can(name, size, grade, cause):
    with pytest.raises(InputError, match=cause):
        finish(generate(game_named(name), Order.square(size, grade), seed=1))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_a_seed_that_runs_out_of_steps_is_refused(game):
    with pytest.raises(GenerationError, match="within its budget"):
        finish(generate(game, Order.square(9, Grade.EXPERT), seed=1, tally=Budget(20)))


def test_a_draft_of_another_grade_is_never_handed_out(monkeypatch):
    game = game_named("mochikoro")
    draft = game.setter.draft

    def always_easy(order, random, budget):
        return draft(order._replace(grade=Grade.EASY), random, budget)

    monkeypatch.setattr(game, "setter", replace(game.setter, draft=always_easy, steps_per_cell=200))
    with pytest.raises(GenerationError):
        finish(generate(game, Order.square(4, Grade.EXPERT), seed=1))
