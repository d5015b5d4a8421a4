"""The board view works on a bare page, and a page that misses a revision catches up."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing.solving import SAMPLES

SITE = Path(__file__).resolve().parents[2] / "site"

LAYOUT = {
    "width": 300,
    "height": 100,
    "margin": 0,
    "reach": 100,
    "below": [],
    "above": [],
    "targets": [
        {"cell": f"0,{col}", "x": 100 * col + 50, "y": 50, "arrows": {}} for col in range(3)
    ],
}

MOUNT = """(layout) => {
  window.heard = [];
  window.view = new board.BoardView(layout, {
    onPress: ({ target }) => ({
      drag: {
        move: (point) => heard.push(`over ${view.targetAt(point).cell}`),
        release: () => heard.push(`from ${target.cell}`),
      },
    }),
  });
  view.element.style.height = "400px";
  document.body.append(view.element);
  view.show({ label: "A board", drawsFlags: true, namesFlags: true });
}"""

# Applies a patch, and names each cell and each paint that the document saw change.
TOUCHED_BY = """(patch) => {
  const observer = new MutationObserver(() => {});
  observer.observe(view.element, { subtree: true, childList: true, attributes: true });
  view.apply(patch);
  const nodes = observer.takeRecords().flatMap((record) =>
    record.type === "attributes" ? [record.target] : [...record.addedNodes, ...record.removedNodes],
  );
  const elements = nodes.filter((node) => node instanceof Element);
  return elements.map((element) => element.dataset.cell ?? element.getAttribute("class"));
}"""

# The next reply with a board loses it on the way.
LOSE_A_PATCH = """() => {
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const value = parse(text);
    if (!value?.state?.board) return value;
    JSON.parse = parse;
    return { ...value, state: undefined };
  };
}"""


def tile(paint):
    return [{"paint": paint, "d": "M0 0h9v9z"}]


def patch(base, marks, labels, flags=None):
    revision = (base or 0) + 1
    layers = {"marks": [marks], "flags": [flags or {}]}
    return {"base": base, "revision": revision, "labels": labels, "tones": {}, **layers}


@pytest.fixture(scope="module")
def script():
    esbuild = SITE / "node_modules" / ".bin" / "esbuild"
    command = [esbuild, "js/board/view.js", "--bundle", "--global-name=board"]
    return subprocess.run(command, cwd=SITE, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def alone(player, script):
    page = player.page
    page.add_style_tag(path=SITE / "css" / "board.css")
    page.add_script_tag(content=f"{script}; window.board = board;")
    page.evaluate(MOUNT, LAYOUT)
    labels = {"0,0": "red", "0,1": "blue", "0,2": "bare"}
    apply(player, patch(None, {"a": tile("red"), "b": tile("blue")}, labels))
    expect(player.cell("0,0")).to_be_visible()
    return player


def apply(player, changes):
    return player.page.evaluate("(patch) => view.apply(patch)", changes)


def paints(player):
    shapes = player.board.locator(".marks path")
    return shapes.evaluate_all("(all) => all.map((shape) => shape.getAttribute('class'))")


def test_the_view_is_built_from_nothing_of_the_application(script):
    sources = {line.split()[1] for line in script.splitlines() if line.startswith("  // js/")}
    assert "js/board/view.js" in sources
    outside = {source for source in sources if not source.startswith("js/board/")}
    assert outside.isdisjoint({"js/app.js", "js/settings.js", "js/host/embedder.js"})
    assert not [source for source in outside if source.startswith(("js/play/", "js/explain/"))]


def test_alone_it_draws_labels_and_reports_a_drag(alone):
    assert paints(alone) == ["red", "blue"]
    expect(alone.page.get_by_role("application", name="A board")).to_be_visible()
    expect(alone.button("blue")).to_have_attribute("data-cell", "0,1")
    alone.drag("0,0", "0,2")
    assert alone.page.evaluate("heard") == ["over 0,2", "from 0,0"]


def test_a_closed_view_hears_nothing(alone):
    alone.page.evaluate("view.close()")
    alone.drag("0,0", "0,2")
    assert alone.page.evaluate("heard") == []


def test_a_patch_touches_only_its_own_keys(alone):
    touched = alone.page.evaluate(TOUCHED_BY, patch(1, {"b": tile("green")}, {"0,1": "green"}))
    assert set(touched) == {"blue", "green", "0,1"}
    assert paints(alone) == ["red", "green"]


def test_a_flag_is_named_for_as_long_as_it_lasts(alone):
    apply(alone, patch(1, {}, {}, flags={"0,0": tile("wash")}))
    expect(alone.cell("0,0")).to_have_attribute("aria-label", "red, breaks a rule")
    apply(alone, patch(2, {}, {}, flags={"0,0": []}))
    expect(alone.cell("0,0")).to_have_attribute("aria-label", "red")


def test_after_a_gap_only_a_whole_patch_is_taken(alone):
    assert apply(alone, patch(2, {"a": []}, {"0,0": "bare"})) == "missed"
    assert paints(alone) == ["red", "blue"]
    whole = patch(None, {"b": tile("blue")}, {"0,0": "bare", "0,1": "blue", "0,2": "bare"})
    assert apply(alone, whole) == "changed"
    assert paints(alone) == ["blue"]
    assert apply(alone, whole) == "same"


def test_a_page_that_misses_a_revision_gets_the_whole_board(player):
    player.open(SAMPLES["mochikoro"]).page.evaluate(LOSE_A_PATCH)
    player.click("4,0")
    assert player.holds("4,0") == "undecided"
    player.click("4,1")
    assert [player.holds(f"4,{col}") for col in range(3)] == ["dark", "dark", "undecided"]
    expect(player.board.locator(".marks .ebony")).to_have_count(2)
