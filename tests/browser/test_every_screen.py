"""What must hold on every screen and in every dialog."""

import pytest
from playwright.sync_api import expect

from browsing.launch import DESKTOP, PHONE
from browsing.solving import SAMPLES
from browsing.tour import tour
from harness import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
FINGERTIP = 44

AXE_FINDINGS = """async () => {
  const { violations } = await axe.run({
    resultTypes: ["violations"],
    preload: false,
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""

# An animation is reported only in a later frame, and a busy machine may put that off.
MOTION_ONCE_STAMPED = """async () => {
  for (let frame = 0; frame < 600 && !motion.includes("stamp"); frame++) {
    await new Promise(requestAnimationFrame);
  }
  return motion;
}"""

# A checkbox or a radio button is pressed through its label.
SMALL_TARGETS = """(least) => {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = "a, button, input, select, textarea, summary, [role=button]";
  return [...scope.querySelectorAll(controls)]
    .filter((control) => control.checkVisibility())
    .map((control) => control.closest(".chip, .switch") ?? control)
    .flatMap((control) => {
      const { width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent.trim();
      return Math.min(width, height) < least - 0.01 ? [`${name} is ${width} by ${height}`] : [];
    });
}"""

OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { width: scrollWidth, height: scrollHeight };
}"""

RECORD_MOTION = """
window.motion = [];
addEventListener("animationstart", (event) => motion.push(event.animationName), true);
addEventListener("transitionrun", (event) => motion.push(event.propertyName), true);
"""


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.own_worker
def test_every_screen_is_accessible_still_and_free_of_errors(new_player, device):
    player = new_player(device, reduced_motion="reduce")
    page = player.page
    page.add_init_script(path=AXE)
    page.add_init_script(RECORD_MOTION)
    faults = []
    # A breach of the content security policy is logged as an error too.
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))

    for stop in tour(player):
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            faults += [f"{stop}, {theme}: {each}" for each in page.evaluate(AXE_FINDINGS)]
        if device is PHONE:
            faults += [f"{stop}: {each}" for each in page.evaluate(SMALL_TARGETS, FINGERTIP)]
        if page.evaluate(OVERFLOW)["width"] > device["viewport"]["width"]:
            faults.append(f"{stop}: scrolls sideways")
    assert not faults, "\n".join(faults)
    assert page.evaluate("motion") == []


def test_a_move_is_animated_unless_motion_is_reduced(new_player):
    player = new_player(reduced_motion="no-preference")
    player.page.add_init_script(RECORD_MOTION)
    player.open(SAMPLES["hakoiri"]).press("1")
    expect(player.board.locator(".inked")).to_have_css("animation-name", "stamp")
    assert "stamp" in player.page.evaluate(MOTION_ONCE_STAMPED)
    player.page.emulate_media(reduced_motion="reduce")
    expect(player.board.locator(".inked")).to_have_css("animation-name", "none")


def test_on_a_phone_the_largest_charts_fit_and_islands_are_as_wide_as_a_fingertip(new_player):
    player = new_player(PHONE)
    for route in ("#/hakoiri/6x6-60", "#/mochikoro/7x7-24", "#/hashi?size=7&seed=2"):
        player.go(route)
        assert player.page.evaluate(OVERFLOW) == PHONE["viewport"]
        for part in (player.board, player.page.get_by_role("group"), player.button("Undo")):
            expect(part).to_be_in_viewport(ratio=0.999)

    for size in range(5, 13):
        player.go(f"#/hashi?size={size}&seed=2")
        islands = player.board.locator(".land")
        assert islands.count() == len(player.labels())
        # Playwright's own box takes in the outline, as the eye does.
        assert islands.first.bounding_box()["width"] >= FINGERTIP
