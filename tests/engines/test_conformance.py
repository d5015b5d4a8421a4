"""What every registered game must do. A toy game runs too, to keep the protocol open."""

import json
from random import Random

import pytest

from lamplit import registry
from lamplit.cli.main import main
from lamplit.core.errors import InputError, MoveError
from lamplit.core.game import Game
from lamplit.core.marks import Intent
from lamplit.core.pictures import draw
from lamplit.formats.puzzlink import write_link, write_path
from lamplit.play.saves import Save
from lamplit.play.session import Session
from support.engine import labels_of, read, solve
from support.playing import every_intent, winning_intents
from support.tab import Tab, opening
from support.toy_game import Candles

TOY = Candles()


@pytest.fixture(params=[*registry.GAMES, TOY], ids=lambda game: game.about.id)
def game(request):
    registry.GAMES.append(TOY)
    yield request.param
    registry.GAMES.remove(TOY)


@pytest.fixture
def puzzle(game):
    return read(game.about.sample).puzzle


def test_it_has_every_member_of_the_protocol(game):
    members = [name for name in [*vars(Game), *Game.__annotations__] if not name.startswith("_")]
    assert "solve" in members
    assert [name for name in members if not hasattr(game, name)] == []


def test_each_of_its_names_leads_to_it(game):
    assert registry.game_named(game.about.id) is game
    for name in (game.about.id, *game.about.aliases):
        assert read(game.about.sample.replace(game.about.id, name)).game is game


def test_its_link_reads_back(game, puzzle):
    assert read(write_link(game, puzzle)).puzzle == puzzle


def test_a_link_cut_anywhere_is_refused_as_cut_off(game, puzzle):
    path = write_path(game, puzzle)
    for length in range(len(game.about.id) + 1, len(path)):
        with pytest.raises(InputError, match="cut off"):
            read(path[:length])


def test_its_sample_has_one_solution_which_alone_wins(game, puzzle):
    verdict = solve(game, puzzle)
    assert verdict.status == "unique"
    assert game.is_won(puzzle, verdict.solution)
    assert not game.is_won(puzzle, game.starting_marks(puzzle))
    assert game.broken_rules(puzzle, game.starting_marks(puzzle)) == []


def test_its_keys_and_buttons_name_real_tools(game):
    controls = game.controls
    tools = [*controls["tools"], *controls.get("extras", [])]
    commands = [*controls["keys"].values(), *controls["buttons"].values()]
    named = {command.get("tool") for command in commands}
    named |= {tool.get(other) for tool in tools for other in ("opposite", "pencil")}
    named |= {controls.get("secondary"), controls.get("expert_mark")}
    assert named - {None} <= {tool["id"] for tool in tools}


def test_an_unknown_tool_is_refused(game, puzzle):
    cells = every_intent(game, puzzle)[0].cells
    with pytest.raises(MoveError, match="no tool called"):
        game.play(puzzle, game.starting_marks(puzzle), Intent("hammer", cells))


def test_the_arrow_keys_reach_every_target_from_every_other(game, puzzle):
    arrows = {at["cell"]: at["arrows"].values() for at in game.targets(puzzle)}
    for start in arrows:
        reached = [start]
        for cell in reached:
            reached += set(arrows[cell]).difference(reached)
        assert set(reached) == set(arrows)


def test_any_position_is_allowed_drawn_labelled_and_saved(game, puzzle):
    random = Random(0)
    session = Session(game, puzzle)
    targets = game.targets(puzzle)
    drawings = {}
    for intent in random.choices(every_intent(game, puzzle), k=150):
        try:
            session.play(intent)
        except MoveError:
            continue
        marks = session.marks
        assert all(game.allows(puzzle, slot, mark) for slot, mark in enumerate(marks))
        labels = labels_of(game, puzzle, marks)
        assert len(set(labels)) == len(targets)
        assert all(
            0 < rule.cells <= puzzle.grid.everything for rule in game.broken_rules(puzzle, marks)
        )
        assert Save.read(Save.of(session, now=0).write()).restore(registry.GAMES).marks == marks
        drawings[tuple(marks)] = (json.dumps(draw(game, puzzle, marks)), tuple(labels))

    # Positions that differ must both look and sound different.
    looks, sounds = zip(*drawings.values(), strict=True)
    assert len(set(looks)) == len(set(sounds)) == len(drawings) > 10


def test_it_is_won_through_the_door_with_a_reload_halfway(game, puzzle):
    moves = winning_intents(game, puzzle)
    half = len(moves) // 2
    tab = Tab()
    assert str(game.about.name) in [card["name"] for card in tab.open("#/")["games"]]
    route = tab.open(opening(game.about.sample))["route"]
    for intent in moves[: half + 1]:
        tab.play(puzzle.grid, intent)
    before_reload = tab.ask("undo")["state"]

    tab = Tab(tab.storage)
    assert tab.open(route)["state"] == before_reload
    positions = [tab.ask("redo")["state"]]
    positions += [tab.play(puzzle.grid, intent) for intent in moves[half + 1 :]]

    assert [position["solved"] for position in positions].index(True) == len(positions) - 1
    assert not any(position["fault"] for position in positions)


@pytest.mark.parametrize("helper", ["hint", "explain"])
def test_help_alone_wins_it(game, puzzle, helper):
    tab = Tab()
    position = tab.open(opening(game.about.sample))["state"]
    for _ in game.starting_marks(puzzle) * 2:
        reply = tab.ask(helper, cells=[])
        if "explanation" in reply:
            reply = tab.ask("follow", edits=reply["explanation"]["edits"])
        position = reply["state"]
        if position["solved"]:
            break
    assert position["solved"]


def test_it_has_a_help_page_and_a_daily_puzzle(game):
    tab = Tab()
    assert len(tab.open(f"#/{game.about.id}/help")["walkthrough"]["frames"]) > 2
    tab.open(f"#/{game.about.id}/daily/2027-01-11")
    assert tab.solve()["solved"]


def test_the_command_line_draws_its_solution(game, puzzle, capsys):
    assert main(["solve", game.about.sample]) == 0
    assert game.draw_text(puzzle, solve(game, puzzle).solution) in capsys.readouterr().out


def test_a_copy_in_the_editor_is_the_same_puzzle_and_can_be_tried(game, puzzle):
    tab = Tab()
    tab.open(opening(game.about.sample))
    assert tab.ask("copy-to-editor")["screen"]["kind"] == "editor"
    tab.ask("show-draft")
    assert tab.idle()["report"]["status"] == "unique"
    tried = tab.ask("try-draft")["screen"]
    assert tried["link"] == write_link(game, puzzle)
    assert tried["next"]["route"].startswith(f"#/{game.about.id}/edit?draft=")
