"""Undo and redo."""

from lamplit.play.session import History


def test_undo_and_redo_walk_through_the_same_boards():
    history = History([0, 0, 0])
    history.apply({0: 1, 1: 1})
    history.apply({1: 2})
    boards = []
    for step in (history.undo, history.undo, history.redo, history.redo):
        assert step() is not None
        boards.append(list(history.marks))
    assert boards == [[1, 1, 0], [0, 0, 0], [1, 1, 0], [1, 2, 0]]


def test_there_is_nothing_beyond_either_end():
    history = History([1])
    assert history.undo() is None
    assert history.redo() is None
    assert history.marks == [1]


def test_a_new_move_ends_redo_but_one_that_changes_nothing_does_not():
    history = History([0, 0])
    history.apply({0: 1})
    history.undo()
    assert history.apply({1: 0}) is None
    assert len(history.undone) == 1
    history.apply({1: 1})
    assert history.redo() is None


def test_past_10000_moves_the_oldest_fold_into_the_start():
    history = History([0, 0])
    history.apply({0: 7})
    for mark in range(1, 10_002):
        history.apply({1: mark})

    undone = sum(1 for _ in iter(history.undo, None))

    assert undone == 10_000
    assert history.marks == history.start == [7, 1]
