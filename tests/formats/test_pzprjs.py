"""Links pass both ways between Lamplit and pzprjs, the program behind puzz.link."""

import json
import subprocess
from pathlib import Path

import pytest

from lamplit.formats.puzzlink import write_link
from support.engine import board_of, file_text, open_board, read
from support.judges.board import Board
from support.judges.random_boards import random_board

LONG_NUMBERS = Board("mochikoro", 30, 20, {(0, 0): 15, (3, 7): 16, (9, 9): 256, (19, 29): "?"})


def through_pzprjs(texts):
    script = Path(__file__).with_name("pzpr_convert.cjs")
    result = subprocess.run(
        ["node", script], input=json.dumps(texts), capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(params=["hakoiri", "mochikoro", "hashi"])
def boards(request):
    sizes = [(3, 2), (4, 7), (6, 6), (9, 4)]
    made = [random_board(request.param, *size, seed) for size in sizes for seed in range(8)]
    return [*made, LONG_NUMBERS] if request.param == "mochikoro" else made


def test_pzprjs_finds_the_same_clues_in_our_links(boards):
    links = [write_link(*open_board(board)[:2]) for board in boards]
    files = [result["file"] for result in through_pzprjs(links)]
    assert [board_of(*read(file)[:2]) for file in files] == boards


def test_we_find_the_same_clues_in_its_links(boards):
    links = [result["link"] for result in through_pzprjs(list(map(file_text, boards)))]
    assert [board_of(*read(link)[:2]) for link in links] == boards
