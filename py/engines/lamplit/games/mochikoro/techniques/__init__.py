"""Mochikoro's techniques, easiest first."""

from lamplit.core.messages import gettext, pgettext
from lamplit.core.reasoning import Grade, Technique
from lamplit.games.mochikoro.position import Position
from lamplit.games.mochikoro.techniques import (
    blocks,
    either_way,
    neighbours,
    network,
    numbers,
    sides,
    strikes,
)

TECHNIQUES: tuple[Technique[Position], ...] = (
    Technique(
        "finished-island",
        pgettext("technique", "Finished island"),
        Grade.EASY,
        gettext(
            "Once an island has as many cells as its number, every cell along its sides is dark."
        ),
        numbers.finished_island,
    ),
    Technique(
        "between-numbers",
        pgettext("technique", "Between two numbers"),
        Grade.EASY,
        gettext(
            "An island holds one number at most, so a cell that shares sides with two is dark."
        ),
        numbers.between_numbers,
    ),
    Technique(
        "three-pale",
        pgettext("technique", "Square it off"),
        Grade.EASY,
        gettext(
            "Islands are rectangles, so when three cells of a 2×2 block are pale, so is the fourth."
        ),
        blocks.three_pale,
    ),
    Technique(
        "three-dark",
        pgettext("technique", "Three dark"),
        Grade.EASY,
        gettext(
            "No 2×2 block is all dark, so when three of its cells are dark, the fourth is pale."
        ),
        blocks.three_dark,
    ),
    Technique(
        "only-rectangle",
        pgettext("technique", "Only one fit"),
        Grade.EASY,
        gettext(
            "A number’s rectangle cannot cover a dark cell or run alongside a pale one. "
            "When only one rectangle fits, it is the island."
        ),
        numbers.only_rectangle,
    ),
    Technique(
        "no-bends",
        pgettext("technique", "No bends"),
        Grade.EASY,
        gettext(
            "When a 2×2 block has two pale cells and a dark one, the fourth is dark. "
            "A third pale cell would bend the island into an L."
        ),
        blocks.no_bends,
    ),
    Technique(
        "unnumbered-island",
        pgettext("technique", "Unnumbered island"),
        Grade.EASY,
        gettext(
            "A 2×2 block needs a pale cell even where no number can reach. "
            "That cell belongs to an island with no number, which may be of any size."
        ),
        blocks.unnumbered_island,
    ),
    Technique(
        "only-corner",
        pgettext("technique", "Last corner"),
        Grade.EASY,
        gettext(
            "Islands connect at their corners. When an island has only one corner left to connect "
            "by, the cell there is pale."
        ),
        network.only_corner,
    ),
    Technique(
        "always-covered",
        pgettext("technique", "Common ground"),
        Grade.MEDIUM,
        gettext(
            "Picture every rectangle that fits a number. A cell that all of them cover is pale."
        ),
        numbers.always_covered,
    ),
    Technique(
        "always-bordered",
        pgettext("technique", "Common rim"),
        Grade.MEDIUM,
        gettext(
            "Picture every rectangle that fits a number. "
            "A cell just outside a side of each is dark."
        ),
        numbers.always_bordered,
    ),
    Technique(
        "only-way-out",
        pgettext("technique", "Only way out"),
        Grade.MEDIUM,
        gettext(
            "A group of islands must connect to the rest. When it touches just one undecided cell, "
            "that cell is pale."
        ),
        network.only_way_out,
    ),
    Technique(
        "whole-side",
        pgettext("technique", "All or nothing"),
        Grade.MEDIUM,
        gettext(
            "An island grows by a whole side, so the cells along one side share a colour. "
            "If dark there would complete a 2×2 block, they are all pale."
        ),
        sides.whole_side,
    ),
    Technique(
        "no-free-corner",
        pgettext("technique", "No free corner"),
        Grade.MEDIUM,
        gettext(
            "Islands connect at their corners. Rule out a rectangle whose corners all meet dark "
            "cells or the edge of the board."
        ),
        strikes.no_free_corner,
    ),
    Technique(
        "rim-fills-block",
        pgettext("technique", "Too dark a rim"),
        Grade.MEDIUM,
        gettext(
            "An island’s rim, the cells along its sides, is dark. "
            "Rule out a rectangle whose rim would complete a dark 2×2 block."
        ),
        strikes.rim_fills_block,
    ),
    Technique(
        "bottleneck",
        pgettext("technique", "Bottleneck"),
        Grade.HARD,
        gettext("When every route between two islands passes through one cell, that cell is pale."),
        network.bottleneck,
    ),
    Technique(
        "grow-to-connect",
        pgettext("technique", "Grow to connect"),
        Grade.HARD,
        gettext(
            "The cells along one side of an island share a colour. "
            "If dark there would cut some islands off, they are all pale."
        ),
        sides.grow_to_connect,
    ),
    Technique(
        "cover-or-block",
        pgettext("technique", "Pale either way"),
        Grade.HARD,
        gettext(
            "A cell is pale when each of a number’s rectangles either covers it or darkens the "
            "rest of its 2×2 block."
        ),
        either_way.cover_or_block,
    ),
    Technique(
        "cover-or-corner",
        pgettext("technique", "Common corner"),
        Grade.HARD,
        gettext(
            "A cell is pale when each of a number’s rectangles either covers it or has no other "
            "corner to connect by."
        ),
        either_way.cover_or_corner,
    ),
    Technique(
        "crowded-neighbour",
        pgettext("technique", "Crowded neighbour"),
        Grade.HARD,
        gettext(
            "Rule out a rectangle that would overlap or border every rectangle of another number."
        ),
        neighbours.crowded_neighbour,
    ),
    Technique(
        "rim-cuts-network",
        pgettext("technique", "Walled off"),
        Grade.HARD,
        gettext("Rule out a rectangle if the dark cells around it would cut some islands off."),
        strikes.rim_cuts_network,
    ),
    Technique(
        "contested-cell",
        pgettext("technique", "Contested cell"),
        Grade.HARD,
        gettext(
            "No island can run alongside a pale cell. "
            "If that would leave two numbers too little room to fit together, the cell is dark."
        ),
        neighbours.contested_cell,
    ),
    Technique(
        "two-rims",
        pgettext("technique", "Two rims"),
        Grade.HARD,
        gettext(
            "A rectangle can leave a neighbouring number fewer ways to lie. "
            "Rule it out if the dark cells around both would then fill a 2×2 block."
        ),
        neighbours.two_rims,
    ),
    Technique(
        "closed-pair",
        pgettext("technique", "Closed pair"),
        Grade.HARD,
        gettext(
            "A rectangle can leave a neighbouring number fewer ways to lie. "
            "Rule it out if the dark cells around both would then cut islands off."
        ),
        neighbours.closed_pair,
    ),
)
