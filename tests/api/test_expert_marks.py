"""What taps and strokes do, and what experts mark and see. None of it is help."""

import pytest

from support.tab import Tab, opening

MOCHIKORO = opening("mochikoro/4/3/2l4j")  # a 2 at 0,0 and a 4 at 1,3
HAKOIRI = "#/hakoiri/4x4-01"
HASHI = opening("hashi/5/3/4g3g1k2j")


def playing(route):
    tab = Tab()
    tab.open(route)
    tab.idle()
    return tab


def holds(state, *cells):
    places = dict(zip(state["tones"], state["labels"], strict=True))
    return [places[cell].partition(": ")[2] for cell in cells]


def use(tab, tool, *cells, **options):
    return tab.ask("move", tool=tool, cells=cells, **options)["state"]


@pytest.mark.parametrize(
    ("tool", "manner", "twice"),
    [
        ("dark", "tap", "pale"),
        ("pale", "tap", "undecided"),
        ("cycle", "tap", "pale"),
        ("dark", "plain", "dark"),
        ("dark", "stroke", "dark"),
    ],
)
def test_only_a_tap_on_the_held_colour_cycles_a_cell(tool, manner, twice):
    tab = playing(MOCHIKORO)
    use(tab, tool, "2,0", manner=manner)
    assert holds(use(tab, tool, "2,0", manner=manner), "2,0") == [twice]


def test_a_stroke_changes_only_cells_like_the_one_that_it_began_on():
    tab, row = playing(MOCHIKORO), ["2,0", "2,1", "2,2", "2,3"]
    use(tab, "pale", "2,1")
    assert holds(use(tab, "dark", *row, manner="stroke"), *row) == ["dark", "pale", "dark", "dark"]
    cleared = use(tab, "clear", *row[1:], manner="stroke")
    assert holds(cleared, *row) == ["dark", "undecided", "dark", "dark"]


def test_a_stroke_from_its_own_colour_goes_on_into_bare_cells():
    tab, row = playing(MOCHIKORO), ["2,0", "2,1", "2,2", "2,3"]
    use(tab, "dark", "2,0")
    use(tab, "pale", "2,2")
    assert holds(use(tab, "dark", *row, manner="stroke"), *row) == ["dark", "dark", "pale", "dark"]
    use(tab, "clear", "2,0")
    assert set(holds(use(tab, "clear", *row, manner="stroke"), *row)) == {"undecided"}


def test_a_number_is_spent_only_while_its_island_is_finished():
    def is_spent(state):
        (two,) = (shape for shape in state["shapes"] if shape.get("text") == "2")
        assert ("spent" in two["paint"]) == holds(state, "0,0")[0].endswith("finished")
        return "spent" in two["paint"]

    tab = playing(MOCHIKORO)
    use(tab, "pale", "0,1")
    assert not is_spent(use(tab, "dark", "1,0", "1,1"))
    assert is_spent(use(tab, "dark", "0,2"))
    assert not is_spent(use(tab, "pale", "0,2"))
    assert not is_spent(use(tab, "dark", "0,1"))


def test_a_drag_lays_empty_or_one_note_and_passes_over_shapes():
    tab, row = playing(HAKOIRI), ["0,0", "0,1", "0,2", "0,3"]
    use(tab, "square", "0,2")
    use(tab, "note-circle", "0,1")
    noted = "undecided, noted circle"
    assert holds(use(tab, "note-circle", *row, manner="stroke"), *row) == [
        noted,
        noted,
        "square",
        noted,
    ]
    emptied = use(tab, "empty", *row, "1,0", manner="stroke")
    assert holds(emptied, *row, "1,0") == ["empty", "empty", "square", "empty", "given square"]


@pytest.mark.parametrize("tidies", [True, False])
def test_a_shape_takes_the_notes_that_it_rules_out_in_the_same_move(tidies):
    tab, cells = playing(HAKOIRI), ["0,1", "3,3"]
    use(tab, "note-circle", *cells)
    before = use(tab, "note-shape", "0,1")
    near, far = holds(use(tab, "circle", "0,0", tidies=tidies), *cells)
    assert near == ("holds some shape" if tidies else "holds some shape, noted circle")
    assert far == "undecided, noted circle"
    assert tab.ask("undo")["state"]["labels"] == before["labels"]
    assert tab.reloaded().state()["labels"] == before["labels"]


def test_at_most_one_is_a_note_that_help_and_the_win_ignore():
    tab, link = playing(HASHI), ("0,0", "0,2")
    ways = [use(tab, tool, *link)["labels"][0] for tool in ("at-most-one", "cycle", "at-most-one")]
    assert [way[way.index("(") : way.index(")") + 1] for way in ways] == [
        "(0 right of at most one)",
        "(1 right of at most one)",
        "(1 right)",
    ]
    use(tab, "remove", *link)
    for cells in (link, ("0,2", "0,4")):
        use(tab, "at-most-one", *cells)
    assert tab.reloaded().ask("explain")["explanation"]["kind"] == "steps"
    assert tab.solve()["solved"]


def test_crossing_out_an_islands_links_again_takes_that_back():
    tab = playing(HASHI)
    before = use(tab, "cycle", "0,2", "0,4")["labels"]
    assert use(tab, "no-bridge", "0,2")["labels"] != before
    assert use(tab, "no-bridge", "0,2")["labels"] == before


def test_a_highlight_restates_the_marks_and_costs_nothing():
    tab = playing(HASHI)
    assert tab.ask("highlight", cell="0,0") == {"highlight": None}
    use(tab, "cycle", "0,2", "0,4")
    use(tab, "cycle", "0,0", "0,2")
    assert tab.ask("highlight", cell="0,0")["highlight"]["spoken"] == "Its group has 3 islands."

    tab.open(HAKOIRI)
    assert tab.ask("highlight", cell="0,0") == {"highlight": None}
    assert "undecided cells" in tab.ask("highlight", cell="1,0")["highlight"]["spoken"]
    assert tab.state()["helpCost"]


def test_a_full_board_that_is_wrong_says_so():
    tab = playing(MOCHIKORO)
    cells = list(tab.state()["tones"])
    assert not use(tab, "dark", *cells[:-1])["isFullButWrong"]
    assert use(tab, "dark", cells[-1])["isFullButWrong"]


def test_the_board_as_text_follows_reveal_and_gives_nothing_away_before():
    tab = Tab()
    tab.open(HAKOIRI)
    bare = tab.ask("describe")["text"]
    assert tab.ask("describe", revealed=True)["text"] == bare
    tab.ask("reveal")
    assert tab.ask("describe", revealed=True)["text"] != bare == tab.ask("describe")["text"]


def test_the_atlas_suggests_the_first_chart_then_the_next_then_one_in_progress():
    def suggested():
        tab.wait(1000)
        return tab.open("#/mochikoro")["suggestion"]["chart"]["route"].rpartition("/")[2]

    tab = Tab()
    assert suggested() == "4x4-01"
    tab.open("#/mochikoro/4x4-24")
    tab.solve()
    assert suggested() == "5x5-01"
    tab.open("#/mochikoro/4x4-09")
    tab.solve(slice(1))
    assert suggested() == "4x4-09"
