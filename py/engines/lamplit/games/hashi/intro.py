"""Hashi's introduction: a rule at a time, and then a first win."""

from lamplit.core.game import Exercise
from lamplit.core.messages import gettext

INTRO = (
    Exercise(
        gettext("A number counts bridges"),
        gettext("Each island gets as many straight bridges as its number."),
        gettext("Drag from one of {place} towards the other."),
        "hashi/3/1/1g1",
        move="0:1",
    ),
    Exercise(
        gettext("Two at most"),
        gettext("Two islands can share one bridge or two."),
        gettext("Join {place} twice."),
        "hashi/3/3/2g3k1",
        marks="1:1",
        move="0:2",
    ),
    Exercise(
        gettext("No crossing"),
        gettext("A bridge never crosses another, or an island."),
        gettext("The top 1 cannot go down. Join {place} instead."),
        "hashi/5/5/h1g2k1i3m1g2",
        marks="3:1",
        move="0:1",
    ),
    Exercise(
        gettext("One group"),
        gettext("In the end, every island can be reached from every other."),
        gettext("Joined, the 1s would be cut off. So join {place}."),
        "hashi/3/3/1g2i1g2",
        move="0:1",
    ),
    Exercise(
        gettext("A whole puzzle"),
        gettext("Meet every number, cross nothing, and join all the islands."),
        gettext("Build every bridge. Stuck? Explain shows the way."),
        "hashi/5/5/1g3g3p3g4l2",
    ),
)
