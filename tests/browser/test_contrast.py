"""Contrast, which axe cannot judge over the lamp's gradient: each colour at its worst."""

from itertools import product

import pytest

# Paints some colours over one another, and returns the red, green and blue that result.
BLEND = """(names) => {
  const pen = document.createElement("canvas").getContext("2d");
  const probe = document.body.appendChild(document.createElement("i"));
  for (const name of names) {
    probe.style.color = `var(--${name})`;
    pen.fillStyle = getComputedStyle(probe).color;
    pen.fillRect(0, 0, 1, 1);
  }
  probe.remove();
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""

# The ends of the room's gradients, bare and under a card, and what dialogs and notices are made of.
ROOM = ["room", "room-low", "lamplight"]
GROUNDS = [[name] for name in [*ROOM, "surface", "surface-raised", "danger-wash"]]
GROUNDS += [[name, "card"] for name in ROOM] + [["surface", "gold-wash"]]
PAIRS = [
    *product(["text", "text-soft", "gold", "danger"], GROUNDS),
    ("on-primary", ["primary"]),
    *product(["ink"], [["paper"], ["paper", "chain"], ["land"], ["land-lit"], ["halo"]]),
    *product(["ivory-ink", "ivory-ink-spent"], [["ivory"]]),
    ("ivory-ink", ["ivory-lit"]),
    ("ink-spent", ["land-spent"]),
    ("ghost", ["paper"]),
    ("pencil", ["paper"]),
]

CELLS = [["paper"], ["paper", "chain"], ["paper", "hollow"]]
MARKS = [
    *product(["lapis", "verdigris", "mulberry", "pencil", "cursor"], CELLS),
    *product(["lapis", "verdigris", "mulberry"], [["paper", "chain-lit"]]),
    *product(["shore", "shore-spent", "span", "barred", "ghost", "anchor", "cursor"], [["sea"]]),
    *product(["fault", "ghost", "cursor"], [["halo"]]),
    ("span", ["group"]),
    ("ebony", ["canvas"]),
]


def luminance(colour):
    shares = [part / 255 for part in colour]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.own_worker
@pytest.mark.parametrize(("pairs", "least"), [(PAIRS, 4.5), (MARKS, 3)], ids=["text", "marks"])
def test_every_colour_meets_aa_on_every_ground(new_player, theme, pairs, least):
    player = new_player(color_scheme=theme)
    player.page.route("**/worker.js", lambda route: None)
    player.page.goto(player.site)

    def contrast(text, ground):
        ends = sorted(luminance(player.page.evaluate(BLEND, names)) for names in ([text], ground))
        return round((ends[1] + 0.05) / (ends[0] + 0.05), 2)

    ratios = {(text, *ground): contrast(text, ground) for text, ground in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}
