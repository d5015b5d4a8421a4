"""Placements, scores, what makes a run practice, and challenge links."""

from dataclasses import replace

import pytest

from lamplit.play.scores import Result
from support.engine import board_of, file_text, read
from support.tab import Tab, opening

SEED_1, SEED_2 = "#/hashi?size=7&seed=1", "#/hashi?size=7&seed=2"
OPENED_BEFORE = "Practice: opened here before"
AGAINST_990 = "Practice against 990: opened here before"


def challenge(score=990, seed=1, size=7, game="hashi"):
    return f"#/{game}/challenge?size={size}&seed={seed}&score={score}"


def run_status(tab, route=SEED_1):
    return tab.open(route)["state"]["runStatus"]


def act(tab, script):
    """Do each word of a script, using any tool on one and the same link."""
    island = tab.screen["layout"]["targets"][0]
    link = island["cell"], next(iter(island["links"].values()))
    for word in script.split():
        if word in ("cycle", "remove", "no-bridge"):
            tab.move(word, *link)
        else:
            assert "error" not in tab.ask(word, index=0, cells=[], key=True)


@pytest.fixture
def tab():
    tab = Tab()
    tab.open(SEED_1)
    return tab


@pytest.mark.parametrize(
    ("script", "extra"),
    [
        ("", 0),
        ("cycle remove", 1),
        ("cycle cycle cycle", 2),
        ("cycle cycle undo undo", 0),
        ("cycle cycle undo redo remove", 2),
        ("cycle remove undo undo", 0),
        ("cycle cycle restart", 2),
        ("no-bridge no-bridge", 0),
        ("no-bridge cycle remove", 1),
        ("set-checkpoint cycle cycle to-checkpoint", 0),
        ("cycle remove set-checkpoint cycle to-checkpoint", 1),
        ("set-checkpoint cycle to-checkpoint undo remove", 1),
    ],
)
def test_each_extra_placement_that_stands_costs_a_point(tab, script, extra):
    act(tab, script)
    state = tab.solve()
    assert state["score"] == 1000 - extra
    assert state["outcome"]["headline"] == f"Scored {1000 - extra}"


def test_a_refused_bridge_is_no_placement(tab):
    puzzle = read(tab.open("#/hashi?size=7&seed=6")["link"]).puzzle
    slot, (crossing, *_) = next(each for each in enumerate(puzzle.crossings) if each[1])
    first, second = (
        ["{},{}".format(*puzzle.grid.row_col(end)) for end in puzzle.links[each].ends]
        for each in (slot, crossing)
    )
    tab.move("cycle", *first)
    assert tab.refusal("move", tool="cycle", cells=second) == "crossing"
    assert tab.state()["runStatus"] == "Challenge: 1 placement"


@pytest.mark.parametrize(("extra", "score"), [(999, 1), (1000, 0), (5000, 0)])
def test_a_score_stops_at_zero(extra, score):
    assert Result(seed=1, placements=20 + extra, par=20, rival=None, finished_at=0).score == score


@pytest.mark.parametrize("script", ["hint restart", "reveal", "explain", "print"])
def test_help_makes_a_run_practice(tab, script):
    act(tab, script)
    state = tab.solve()
    assert (state["runStatus"], state["score"]) == ("Practice: you had help", None)


@pytest.mark.parametrize("size", [5, 6, 8, 12])
def test_only_one_size_is_scored(size):
    tab = Tab()
    assert run_status(tab, f"#/hashi?size={size}&seed=1") == "Practice: only 7×7 is scored"
    assert tab.solve()["score"] is None


@pytest.mark.parametrize(
    ("script", "reason"), [("", OPENED_BEFORE), ("cycle undo", "Practice: restored progress")]
)
def test_a_reload_makes_a_run_practice(tab, script, reason):
    act(tab, script)
    state = tab.reloaded().solve()
    assert (state["runStatus"], state["score"]) == (reason, None)


def test_a_result_outlasts_replays_and_new_puzzles_until_a_newer_one(tab):
    act(tab, "cycle remove")
    tab.solve()
    assert tab.ask("restart")["state"]["runStatus"] == "Practice: a replay"
    assert tab.solve()["score"] == 999
    assert tab.open(SEED_2)["state"]["score"] == 999
    tab.solve()
    assert tab.reloaded().state()["score"] == 1000


def test_an_earlier_win_keeps_its_own_score_beside_a_later_one(tab):
    act(tab, "cycle remove")
    tab.solve()
    tab.open(SEED_2)
    tab.solve()
    outcome = tab.open(SEED_1)["state"]["outcome"]
    assert (outcome["headline"], outcome["card"]["route"]) == ("Scored 999", challenge(999))
    assert tab.reloaded().state()["outcome"] == outcome


def test_a_scored_win_is_still_one_after_a_reload_and_a_replay_is_not(tab):
    scored = tab.solve()["outcome"]
    assert scored["card"]["route"] == challenge(1000)
    tab = tab.reloaded()
    assert tab.state()["outcome"] == scored
    tab.ask("restart")
    tab.wait(1000)
    tab.solve()
    assert tab.reloaded().state()["outcome"]["headline"] == "Solved"


def test_help_names_its_cost_only_while_there_is_one(tab):
    assert "no score" in tab.state()["helpCost"]
    assert tab.open("#/hashi?size=5&seed=1")["state"]["helpCost"] is None
    assert "no time" in tab.open("#/hakoiri/4x4-01")["state"]["helpCost"]
    assert tab.ask("explain")["state"]["helpCost"] is None


@pytest.mark.parametrize("is_mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_a_turned_or_mirrored_copy_counts_as_opened(tab, turns, is_mirrored):
    board = board_of(*read(tab.screen["link"])[:2])
    clues = {(row, 6 - col if is_mirrored else col): n for (row, col), n in board.clues.items()}
    for _ in range(turns):
        clues = {(col, 6 - row): n for (row, col), n in clues.items()}
    other = Tab()
    other.open(opening(file_text(replace(board, clues=clues))))
    assert run_status(other) == OPENED_BEFORE
    assert run_status(other, SEED_2) == "Challenge: 0 placements"


@pytest.mark.parametrize(
    ("since", "expected"), [(1023, OPENED_BEFORE), (1024, "Challenge: 0 placements")]
)
def test_the_newest_1024_puzzles_are_remembered(tab, since, expected):
    for turn in range(2, since + 1):
        tab.storage[f"opened:{turn:016x}"] = f'{{"format":1,"turn":{turn}}}'
    Tab(tab.storage).open(SEED_2)
    assert sum(key.startswith("opened:") for key in tab.storage) == 1024
    assert run_status(Tab(tab.storage)) == expected


def test_two_tabs_keep_each_others_memory_even_before_they_hear_of_it():
    storage = {}
    first, second = Tab(storage), Tab(storage)
    first.open(SEED_1)
    second.open(SEED_2)
    assert [run_status(Tab(storage), route) for route in (SEED_1, SEED_2)] == [OPENED_BEFORE] * 2


def test_an_unfinished_puzzle_reopens_and_a_finished_one_gives_way():
    tab = Tab()
    route = tab.open("#/hashi?size=5&seed=3")["route"]
    labels = tab.solve(slice(2))["labels"]
    later = Tab(tab.storage)
    assert later.open("#/hashi")["state"]["labels"] == labels
    later.solve(slice(2, None))
    following = Tab(tab.storage).open("#/hashi")["route"]
    assert following.startswith("#/hashi?size=5&")
    assert following != route


def test_an_older_unfinished_puzzle_reopens_once_the_latest_is_solved(tab):
    tab.solve(slice(1))
    tab.open(SEED_2)
    tab.solve()
    assert Tab(tab.storage).open("#/hashi")["route"] == SEED_1


def test_a_challenge_starts_from_a_bare_board_and_undo_brings_back_earlier_work(tab):
    bare = tab.state()["labels"]
    begun = tab.solve(slice(2))["labels"]
    later = Tab(tab.storage)
    reply = later.ask("accept-challenge", route=challenge())
    assert reply["screen"]["state"]["labels"] == bare
    assert "Undo brings back" in reply["warning"]
    assert later.ask("undo")["state"]["labels"] == begun


def test_a_challenge_link_starts_nothing_by_itself():
    tab = Tab()
    screen = tab.open(challenge())
    assert (screen["kind"], screen["figure"], screen["action"]) == (
        "invitation",
        "990",
        "challenge",
    )
    assert tab.storage == {}


@pytest.mark.parametrize(
    ("rival", "verdict"), [(990, "better (+9)"), (999, "tied (0)"), (1000, "lower (-1)")]
)
def test_a_challenge_ends_in_a_comparison_and_a_link_with_the_players_own_score(rival, verdict):
    tab = Tab()
    assert tab.ask("accept-challenge", route=challenge(rival))["screen"]["route"] == SEED_1
    act(tab, "cycle remove")
    comparison = f"You 999, challenger {rival}: {verdict}"
    outcome = tab.solve()["outcome"]
    assert (outcome["remark"], outcome["detail"]) == (comparison, "Self-reported")
    card = tab.ask("result")["card"]
    assert (card["route"], card["lines"][-1]) == (challenge(999), comparison)


def test_there_is_no_card_without_a_result(tab):
    assert tab.refusal("result") == "no-result"


def test_a_challenge_gives_one_attempt_a_visit_and_practice_after_that():
    tab = Tab()
    tab.ask("accept-challenge", route=challenge())
    assert tab.open(challenge())["action"] == "started"
    assert tab.refusal("accept-challenge") == "challenge-used"
    reply = Tab(tab.storage).ask("accept-challenge", route=challenge())
    assert reply["screen"]["state"]["runStatus"] == AGAINST_990


def test_a_challenge_on_a_puzzle_opened_earlier_in_the_visit_is_practice(tab):
    assert "opened here before" in tab.open(challenge())["caution"]
    assert tab.open(challenge(seed=2))["caution"] is None
    tab.ask("accept-challenge", route=challenge())
    state = tab.solve()
    assert (state["outcome"]["detail"], state["score"]) == (AGAINST_990, None)


def test_the_score_to_beat_outlasts_a_reload():
    tab = Tab()
    tab.ask("accept-challenge", route=challenge())
    assert tab.reloaded().state()["runStatus"] == AGAINST_990
    tab.solve(slice(1))
    assert tab.reloaded().state()["runStatus"] == "Practice against 990: restored progress"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        *((challenge(score=score), "score") for score in ("99.5", 1001, -1, "", "1e3", "٩")),
        *((challenge(seed=seed), "seed") for seed in ("1.0", 2**32, -1, "")),
        *((challenge(size=size), "size") for size in (8, "7.0", "")),
        *((f"{challenge()}&{name}=7", "more than once") for name in ("size", "seed", "score")),
        (f"{challenge()}&game=hakoiri", "another game"),
        (challenge(game="hakoiri"), "another game"),
    ],
)
def test_a_wrong_challenge_link_is_refused_and_ordinary_play_opens(link, cause):
    reply = Tab().ask("open", route=link)
    assert cause in reply["warning"]
    assert reply["screen"]["game"] == "hashi"
    assert reply["screen"]["route"] != SEED_1
    assert reply["screen"]["state"]["runStatus"] == "Practice: not the link’s puzzle"
