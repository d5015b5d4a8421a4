"""pzprv3 files, whose answers open as progress."""

import codecs
import json
from urllib.parse import quote

import pytest

import lamplit
from lamplit.cli.main import main
from lamplit.games.hakoiri import model as hakoiri
from support.engine import answer_of, marks_of, read

MOCHIKORO = "pzprv3\nmochikoro\n2\n3\n2 . . \n. . - \n. + # \n# . . \n"


def test_the_height_comes_first_and_answers_become_marks():
    game, puzzle, marks = read(MOCHIKORO)
    assert puzzle == read("mochikoro/3/2/2j./").puzzle
    assert marks == marks_of(game, puzzle, ["..#", "#_."])


@pytest.mark.parametrize(
    "text",
    [
        MOCHIKORO.replace("\n", "/"),
        MOCHIKORO.replace("\n", "\r\n"),
        MOCHIKORO.replace("\n", "\r"),
        MOCHIKORO.replace("\n", "\n\n"),
        MOCHIKORO.replace(" ", "\t"),
        MOCHIKORO.replace("pzprv3", "Pzprv3.1"),
        "\ufeff\n" + MOCHIKORO,
        MOCHIKORO + 'info:{\n "metadata": {"author": "a/b"}\n}\n',
        MOCHIKORO + 'history:{"type": "pzpr"}',
        "https://puzz.link/p?" + "/".join(map(quote, MOCHIKORO.splitlines())),
    ],
)
def test_every_layout_reads_the_same(text):
    assert read(text) == read(MOCHIKORO)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
    ],
)
def test_every_encoding_reads_the_same(mark, encoding, tmp_path, capsys):
    file = tmp_path / "puzzle.txt"
    file.write_bytes(mark + MOCHIKORO.encode(encoding))
    assert main(["solve", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["link"] == lamplit.read(MOCHIKORO)["link"]


def test_missing_answers_are_blank():
    game, puzzle, marks = read("pzprv3/mochikoro/1/3/2 . .")
    assert marks == marks_of(game, puzzle, [".__"])


def test_a_darkened_number_opens_pale():
    game, puzzle, marks = read("pzprv3/mochikoro/1/3/- . ./# # .")
    assert marks == marks_of(game, puzzle, [".#_"])


def test_hakoiri_answers_and_notes_use_the_links_numbering():
    _, _, marks = read("pzprv3/hakoiri/1/6/1/0 0 0 0 0 0/1 . . . . -/3 2 3 + .[1,2,,] +")
    notes = hakoiri.NOTE_BITS[hakoiri.CIRCLE] | hakoiri.NOTE_BITS[hakoiri.TRIANGLE]
    # The first and last answers contradict their clues, and are dropped.
    assert marks == [hakoiri.CIRCLE, hakoiri.TRIANGLE, hakoiri.SQUARE, hakoiri.EMPTY, notes, 0]


def test_cells_that_share_a_label_but_no_side_are_separate_rooms():
    puzzle = read("pzprv3/hakoiri/3/3/2/0 0 0/1 1 1/0 0 0").puzzle
    assert puzzle.rooms == (0o007, 0o070, 0o700)


def test_only_whole_bridges_count():
    islands = "3 . 3/. . ./2 . 2"
    across, down = "2 2/0 0/-1 -1", "1 0 1/1 0 0"
    game, puzzle, marks = read(f"pzprv3/hashikake/3/3/{islands}/{across}/{down}")
    assert answer_of(game, puzzle, marks) == ((0, 0, 0, 2, 2), (0, 0, 2, 0, 1))
