"""The named ways to deduce in Hashi, easiest first.

Within a tier those that draw a bridge come first, so that a link is crossed out only when
nothing can be built without that.
"""

from lamplit.core.messages import gettext, pgettext
from lamplit.core.reasoning import Grade, Technique
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.techniques import blocking, closing, connecting, counting, rivals

TECHNIQUES: tuple[Technique[Position], ...] = (
    Technique(
        "one-way-left",
        pgettext("technique", "One way left"),
        Grade.EASY,
        gettext(
            "When an island can build in only one direction, "
            "every bridge it still needs goes there."
        ),
        counting.one_way_left,
    ),
    Technique(
        "needs-all",
        pgettext("technique", "All it can get"),
        Grade.EASY,
        gettext(
            "When an island has room for just as many bridges as it needs, build them all. "
            "Each neighbour takes two at most, and a 1 takes only one."
        ),
        counting.needs_all,
    ),
    Technique(
        "at-least-one",
        pgettext("technique", "At least one"),
        Grade.EASY,
        gettext(
            "When an island cannot reach its number without a neighbour, at least one bridge joins "
            "them. A 3 with two neighbours, a 5 with three and a 7 with four have one each way."
        ),
        counting.at_least_one,
    ),
    Technique(
        "full-island",
        pgettext("technique", "Full island"),
        Grade.EASY,
        gettext(
            "An island that has all its bridges takes no more, "
            "so its neighbours must look elsewhere."
        ),
        counting.full_island,
        retell=counting.full_islands,
    ),
    Technique(
        "no-crossing",
        pgettext("technique", "No crossing"),
        Grade.EASY,
        gettext(
            "Bridges never cross, so two islands cannot be joined once a bridge runs between them."
        ),
        counting.no_crossing,
        retell=counting.no_crossings,
    ),
    Technique(
        "one-to-go",
        pgettext("technique", "One to go"),
        Grade.EASY,
        gettext(
            "An island that needs just one more bridge cannot take a new double bridge, "
            "so its neighbours can count on it for one at most."
        ),
        counting.one_to_go,
    ),
    Technique(
        "lonely-pair",
        pgettext("technique", "Lonely pair"),
        Grade.MEDIUM,
        gettext(
            "Two 1s are never joined, and two 2s never share a double bridge. "
            "The pair would be full, and cut off from all the other islands."
        ),
        closing.lonely_pair,
    ),
    Technique(
        "only-way-out",
        pgettext("technique", "Only way out"),
        Grade.MEDIUM,
        gettext(
            "Every group must join the rest. When a group has only one way out, "
            "a bridge goes there."
        ),
        connecting.only_way_out,
    ),
    Technique(
        "closed-group",
        pgettext("technique", "Closed group"),
        Grade.MEDIUM,
        gettext(
            "A group whose islands all have their bridges can never join the rest. "
            "Do not build the bridge that would close it off."
        ),
        closing.closed_group,
    ),
    Technique(
        "look-outward",
        pgettext("technique", "Look outward"),
        Grade.HARD,
        gettext(
            "If an island would close off a group by taking all it needs from some of its "
            "neighbours, it must build to the remaining one. Think of a 2 between two 1s."
        ),
        closing.look_outward,
    ),
    Technique(
        "both-ends",
        pgettext("technique", "Both ends"),
        Grade.HARD,
        gettext(
            "Without a bridge between them, two neighbours must both build elsewhere. "
            "If that would close off a group, the bridge is needed."
        ),
        closing.both_ends,
    ),
    Technique(
        "bottleneck",
        pgettext("technique", "Bottleneck"),
        Grade.HARD,
        gettext(
            "When only one route can join two parts of the board, a bridge goes there, "
            "however unfinished those parts are."
        ),
        connecting.bottleneck,
    ),
    Technique(
        "keep-way-open",
        pgettext("technique", "Keep a way open"),
        Grade.HARD,
        gettext(
            "A bridge shuts the routes that it crosses, and those of any island that it fills. "
            "It must not shut every route between some islands and the rest."
        ),
        blocking.keep_way_open,
    ),
    Technique(
        "shared-neighbours",
        pgettext("technique", "Shared neighbours"),
        Grade.HARD,
        gettext(
            "Islands at opposite corners of a rectangle share two neighbours. "
            "Whatever one must take from that pair, nobody else can have."
        ),
        rivals.shared_neighbours,
    ),
    Technique(
        "crossed-corners",
        pgettext("technique", "Crossed corners"),
        Grade.HARD,
        gettext(
            "Two bridges from one island can block two routes of another. "
            "If that would leave the other short, the first island must build somewhere else."
        ),
        rivals.crossed_corners,
    ),
    Technique(
        "odd-or-even",
        pgettext("technique", "Odd or even"),
        Grade.HARD,
        gettext(
            "Add up what some islands still need. Each bridge among them counts twice, "
            "so if the total is odd, an odd number of bridges must lead out."
        ),
        connecting.odd_or_even,
    ),
)
