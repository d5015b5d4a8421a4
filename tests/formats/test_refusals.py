"""Text that is not a playable puzzle is refused with its cause, and never with a crash."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamplit.core.errors import InputError
from lamplit.formats.puzzlink import write_link
from support.engine import board_of, file_text, read
from support.examples import LINKS

TATHAM_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html"

REFUSALS = [
    ("", "empty", "empty"),
    (" \n", "empty", "empty"),
    ("hello there", "not-a-puzzle", "hello there"),
    ("https://puzz.link/p", "not-a-puzzle", "not a puzz.link link"),
    ("https://puzz.link/p?nurikabe/3/1/1h", "unsupported-type", "nurikabe"),
    ("pzprv3\nslither\n1\n1\n.", "unsupported-type", "slither"),
    ("hashi/5", "cut-off", "cut off"),
    ("hashi/3/3/1g1", "cut-off", "3 of its 9 cells"),
    ("hashi/3/3/1g1.", "cut-off", "3 of its 9 cells"),
    ("hashi/3/3/1g1&fbclid=1234567", "cut-off", "3 of its 9 cells"),
    ("hashi/3/3/1g1 is so tricky", "cut-off", "3 of its 9 cells"),
    ("mochikoro/5/5/g-1", "cut-off", "1 of its 25 cells"),
    ("hakoiri/5/5/8uj55", "cut-off", "walls"),
    ("hakoiri/5/5/8uj55q82a2", "cut-off", "2 of its 25 cells"),
    ("hashi/x/3/1g1", "malformed", "width"),
    ("hashi/3/0/1g1", "malformed", "height"),
    ("hashi/-3/1/1g1", "malformed", "width"),
    ("hashi/3.5/1/1g1", "malformed", "width"),
    ("mochikoro/3/1/-zzg", "malformed", "row 1, column 1"),
    ("hakoiri/3/1/zc", "malformed", "walls"),
    ("hashi/3/1/1g9", "impossible-clue", "9 at row 1, column 3"),
    ("hashi/3/1/0g1", "impossible-clue", "0 at row 1, column 1"),
    ("mochikoro/3/1/4h", "impossible-clue", "1 to 3 cells"),
    ("mochikoro/3/1/0h", "impossible-clue", "0 at row 1, column 1"),
    ("hakoiri/3/1/04b", "impossible-clue", "4 at row 1, column 1"),
    ("hakoiri/5/1/4e", "small-room", "row 1, column 4"),
    ("hashi/3/1/1h", "too-few-islands", "two islands"),
    ("hashi/v:/3/1/1g1", "variant", "variant rules"),
    ("hashi/v:loops/3/1/1g1", "variant", "variant rules"),
    ("3x3m3:1a1f", "variant", "two bridges"),
    ("3x3m1:1a1f", "variant", "two bridges"),
    ("3x3m2L:1a1f", "variant", "loops"),
    ("7x7m2#12345", "tatham-seed", "seed"),
    (f"{TATHAM_PAGE}#7x7m2%2312345", "tatham-seed", "seed"),
    ("3x3:1a1", "cut-off", "3 of its 9 cells"),
    ("3x3:1a1g", "malformed", "10 cells"),
    ("3x3:1a0f", "malformed", "“0”"),
    ("3x3:1aAf", "impossible-clue", "10 at row 1, column 3"),
    ("hashi/101/1/1g1", "too-large", "100×100"),
    ("101x3:1a1", "too-large", "100×100"),
    ("pzprv3/hashikake/101/5", "too-large", "100×100"),
    (f"hashi/{'9' * 5000}/1/1g1", "too-large", "100×100"),
    ("hashi/3/1/1g1" + "g" * 1_100_000, "too-large", "1 MB"),
    ("pzprv3\nmochikoro\n2", "cut-off", "size"),
    ("pzprv3\nmochikoro\n2\n2\n1 .", "cut-off", "row 2 of its clues"),
    ("pzprv3\nmochikoro\n2\n2\n1 . .\n. .", "malformed", "3 entries, not 2"),
    ("pzprv3\nmochikoro\n2\n2\n1 .\n. x", "malformed", "“x”"),
    ("pzprv3\nhashikake\n1\n2\n3 3\n3", "malformed", "bridges across"),
]


@pytest.mark.parametrize(("text", "code", "cause"), REFUSALS, ids=lambda value: value[:30])
def test_the_refusal_names_the_cause(text, code, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.code == code
    assert cause in refusal.value.message
    assert len(refusal.value.message) < 200


def test_a_message_never_repeats_control_characters():
    with pytest.raises(InputError) as refusal:
        read("\x1b[31mred\x07")
    assert refusal.value.message.isprintable()


GOOD_TEXTS = [
    *LINKS.values(),
    *(file_text(board_of(*read(link)[:2])) for link in LINKS.values()),
    "5x3m2:4a3a1e2d",
]


@settings(derandomize=True, deadline=None, max_examples=600, database=None)
@given(
    text=st.sampled_from(GOOD_TEXTS),
    start=st.integers(0, 130),
    length=st.integers(0, 4),
    patch=st.text("019afgz./-+=%#?&:[], \n²٣é", max_size=4),
)
def test_damaged_text_is_refused_or_opens_as_a_puzzle_that_can_be_shared(
    text, start, length, patch
):
    start %= len(text)
    try:
        game, puzzle, marks = read(text[:start] + patch + text[start + length :])
    except InputError:
        return
    assert read(write_link(game, puzzle)).puzzle == puzzle
    assert all(game.allows(puzzle, slot, mark) for slot, mark in enumerate(marks))
