"""What an INPUT may be, besides a link."""

import json
from urllib.parse import quote

import pytest

from lamplit.cli.main import main
from support.examples import BRIDGES_SAVE
from support.packs import pack_text

HASHI, MOCHIKORO = "hashi/3/3/1g2k1", "mochikoro/5/5/g3m2l2g4l"
GRID = "1.2\n...\n..1\n"


@pytest.fixture
def run(tmp_path, capsys):
    """Run a command on a file. Return each line's clues or error code, and standard error."""

    def run(content, *options, command="solve"):
        path = tmp_path / "input.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main([command, str(path), "--json", *options])
        out, err = capsys.readouterr()
        lines = [json.loads(line) for line in out.splitlines()]
        assert status == (2 if any("error" in line for line in lines) else 0)
        told = [line["error"]["code"] if "error" in line else line["link"] for line in lines]
        return [each.removeprefix("https://puzz.link/p?") for each in told], err

    return run


@pytest.mark.parametrize("command", ["solve", "explain"])
@pytest.mark.parametrize(
    "content",
    [
        GRID,
        "3 3 3\n1 0 2\n0 0 0\n0 0 1\n",
        "Harbour\t\t\r\n1\t\t2\r\n\t\t\r\n\t\t1".encode("utf-16"),
    ],
)
def test_a_grid_needs_its_game(run, command, content):
    assert run(content, command=command) == (["needs-game"], "")
    assert run(content, "--game", "hashi", command=command) == ([HASHI], "")


@pytest.mark.parametrize("options", [(), ("--game", "mochikoro")])
def test_a_lamplit_link_can_name_the_game_of_its_grid(run, options):
    link = f"https://example.org/#/open?game=hashi&p={quote(GRID)}"
    assert run(link, *options) == ([HASHI], "")


def test_the_refusal_says_which_option_to_add(capsys):
    assert main(["solve", GRID]) == 2
    assert "--game mochikoro or --game hashi" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (BRIDGES_SAVE, [HASHI]),
        (f"{MOCHIKORO}\n\n{GRID}", [MOCHIKORO, HASHI]),
        (f"https://example.org/#/open?p={MOCHIKORO} is nice\n", [MOCHIKORO]),
        (pack_text(MOCHIKORO, HASHI), [MOCHIKORO, HASHI]),
        ("1.2\n..\n..1\n...\n", ["malformed"]),
        ("Dear Ann,\nhow are you?\nYours\n", ["not-a-puzzle"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n\xff\xfe\n", ["not-a-puzzle"]),
        ("", ["empty"]),
    ],
)
def test_each_puzzle_or_fault_of_a_file_gets_one_line(run, content, told):
    assert run(content, "--game", "hashi") == (told, "")


def test_a_lamplit_link_to_a_chart_is_followed(run):
    [clues], _ = run("https://example.org/#/hakoiri/4x4-01")
    assert clues.startswith("hakoiri/4/4/")


def test_an_empty_last_column_is_kept_and_remarked_on(run):
    told, err = run("1,,2,\n,,,\n,,1,\n", "--game", "hashi")
    assert (told, "part of a 4×3 board" in err) == (["hashi/4/3/1g2m1g"], True)
    assert run("3x3\n1,,2,\n,,,\n,,1,\n", "--game", "hashi") == ([HASHI], "")


def test_a_pack_names_the_game_of_a_grid(run, tmp_path):
    (tmp_path / "harbour.csv").write_text("1,,2\n,,\n,,1\n")
    assert run(pack_text("harbour.csv")) == (["needs-game"], "")
    assert run(pack_text("harbour.csv") + 'game = "hashi"\n') == ([HASHI], "")
