"""puzz.link links, as programs write them and as people paste them."""

from urllib.parse import quote

import pytest

from lamplit.core.grid import Grid
from lamplit.formats.numbers import decode_numbers, encode_numbers
from lamplit.formats.puzzlink import write_link
from support.engine import board_of, read
from support.examples import LINKS

WRAPPINGS = [
    "https://puzz.link/p?{}",
    "http://pzv.jp/p.html?{}",
    "https://pzprxs.vercel.app/p?{}",
    "puzz.link/p?{}",
    "Https://puzz.link/p?{}",
    "?{}",
    "{}/",
    " \t{} \r\n",
    "\ufeff{}",
    '"https://puzz.link/p?{}"',
    "'{}'",
    "“https://puzz.link/p?{}”",
    "<https://puzz.link/p?{}>",
    "`{}`",
    "**https://puzz.link/p?{}**",
    "[Try this one?](https://puzz.link/p?{})",
    "(https://puzz.link/p?{}).",
    "https://puzz.link/p?{}.",
    "Can you do it? https://puzz.link/p?{}",
    "https://puzz.link/p?{} is so tricky",
    "- https://puzz.link/p?{}",
    "https://puzz.link/p?{}&fbclid=IwAR0abc123",
    "https://puzz.link/p?{}?utm_source=mail",
    "{}?utm_source=mail",
    "https://puzz.link/p?type=player&{}",
    "https://puzz.link/p?{}#top",
]


def clues(link):
    game, puzzle, _ = read(link)
    return board_of(game, puzzle).clues


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_what_surrounds_a_link_is_passed_over(wrapping):
    for link in LINKS.values():
        assert read(wrapping.format(link)) == read(link)


@pytest.mark.parametrize("link", [*LINKS.values(), "mochikoro/20/20/+100" + "z" * 19 + "y"])
def test_a_wholly_escaped_link_opens(link):
    for text in (
        quote(f"https://puzz.link/p?{link}", safe=""),
        "https://puzz.link/p?" + quote(link, safe=""),
        "https://puzz.link/p?" + quote(link, safe="") + "=&fbclid=abc",
        "https://puzz.link/p?" + quote(link, safe="/"),
    ):
        assert read(text) == read(link)


@pytest.mark.parametrize(
    "start", ["Hashi", "hashikake", "bridges", "hashi_edit", "hashi_play", "hashi/c"]
)
def test_the_type_has_many_spellings(start):
    assert read(f"{start}/3/1/1g1") == read("hashi/3/1/1g1")


@pytest.mark.parametrize("link", LINKS.values())
def test_a_link_that_was_wrapped_onto_two_lines_is_joined(link):
    assert read(f"{link[:-4]}\r\n  {link[-4:]}") == read(link)


def test_the_width_comes_first():
    assert read("hashi/3/2/1g1i").puzzle.grid == Grid(width=3, height=2)


def test_numbers_and_question_marks_run_in_reading_order():
    assert decode_numbers(Grid(3, 2), "-10g2g.3") == {0: 16, 2: 2, 4: None, 5: 3}


@pytest.mark.parametrize(
    ("token", "number"),
    [
        ("f", 15),
        ("-10", 16),
        ("-ff", 255),
        ("+100", 256),
        ("+fff", 4095),
        ("=000", 4096),
        ("=fff", 8191),
        ("@710", 10000),
    ],
)
def test_each_length_of_number_reads_and_writes(token, number):
    assert decode_numbers(Grid(1, 1), token) == {0: number}
    assert encode_numbers(Grid(1, 1), {0: number}) == token


@pytest.mark.parametrize(
    ("token", "number"), [("%710", 10000), ("*0001", 12241), ("$00001", 77777)]
)
def test_rarer_number_forms_are_read(token, number):
    assert decode_numbers(Grid(1, 1), token) == {0: number}


def test_a_percent_sign_in_an_unescaped_link_is_a_clue():
    assert clues("mochikoro/100/100/%2f0" + "z" * 500) == {(0, 0): 8192 + 0x2F0}


def test_stray_characters_and_surplus_are_passed_over():
    assert read("hashi/3/1/1~g1g234") == read("hashi/3/1/1g1")
    assert read("hakoiri/3/1/01~2333") == read("hakoiri/3/1/01a2")


def test_hakoiri_2_is_the_triangle_and_3_the_square():
    assert clues("hakoiri/4/1/0123./") == {(0, 0): "c", (0, 1): "t", (0, 2): "s", (0, 3): "?"}


def test_a_dangling_wall_does_not_divide_a_room():
    assert read("hakoiri/2/2/g0d").puzzle.rooms == (0b1111,)


def test_a_final_question_mark_is_kept_from_looking_like_a_full_stop():
    game, puzzle, _ = read("hashi/3/1/1g./")
    link = write_link(game, puzzle)
    assert link == "https://puzz.link/p?hashi/3/1/1g./"
    assert clues(link + ".") == {(0, 0): 1, (0, 2): "?"}


def test_adjacent_islands_are_legal():
    assert clues("hashi/2/1/11") == {(0, 0): 1, (0, 1): 1}


def test_the_largest_board_opens():
    assert read("mochikoro/100/100/" + "z" * 500).puzzle.grid == Grid(100, 100)
