"""One catalogue says the same in Python and in the page's scripts."""

import json
import subprocess

import pytest

from harness import ROOT
from lamplit.core.messages import gettext, ngettext, pgettext
from support.tab import Tab

CELLS = {1: "1 pole", 3: "3 pola", 12: "12 pól", 101: "101 pól", 10_022: "10\u00a0022 pola"}

SCRIPT = """
const [address, textContent, counts] = process.argv.slice(1);
globalThis.document = { documentElement: { lang: "pl" }, getElementById: () => ({ textContent }) };
const { gettext, ngettext, pgettext } = await import(address);
const shape = pgettext("shape", "circle");
const cells = JSON.parse(counts).map((n) => ngettext("{count:,} cell", "{count:,} cells", n));
const others = [shape, gettext("There is no {shape}.", { shape }), gettext("circle")];
console.log(JSON.stringify([...cells, ...others]));
"""


def test_plurals_contexts_and_cases_are_the_same_on_both_sides(polish):
    expected = [*CELLS.values(), "koło", "Nie ma koła.", "circle"]

    shape = pgettext("shape", "circle")
    cells = [ngettext("{count:,} cell", "{count:,} cells", count) for count in CELLS]
    others = [shape, gettext("There is no {shape}.", shape=shape), gettext("circle")]
    assert [polish.language.say(each) for each in (*cells, *others)] == expected

    module = (ROOT / "site" / "js" / "messages.js").as_uri()
    arguments = module, json.dumps(polish.for_page()), json.dumps(list(CELLS))
    printed = subprocess.check_output(["node", "--input-type=module", "-e", SCRIPT, *arguments])
    assert json.loads(printed) == expected


def test_the_engine_speaks_the_catalogue_that_it_is_sent(polish):
    tab = Tab()
    tab.ask("stored", entries={}, catalogue=polish.for_page()["compiled"])
    assert tab.ask("nothing")["error"]["message"].startswith("Brakuje")


@pytest.mark.parametrize("catalogue", ["", "é", "bm90IGEgY2F0YWxvZ3Vl", "3hIElQ=="])
def test_a_damaged_catalogue_is_refused(catalogue):
    assert Tab().refusal("stored", entries={}, catalogue=catalogue) == "bad-request"


def test_an_english_site_has_no_catalogue_and_no_trace_of_the_source(site_folder):
    for name in ("index.html", "lamplit.html"):
        page = (site_folder / name).read_text("utf-8")
        assert '<html lang="en"' in page
        assert [each for each in ('id="catalogue"', 'id="unbuilt"', "<!-- $") if each in page] == []
