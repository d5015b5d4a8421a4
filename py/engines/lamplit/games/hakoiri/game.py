"""Hakoiri, put together as a Game."""

from lamplit.core.game import About, CellGame, ChartPlan, Numbered
from lamplit.core.messages import gettext, pgettext
from lamplit.core.sentence import CELL
from lamplit.games.hakoiri import charts, codec, controls, model, oracle, rules, view
from lamplit.games.hakoiri.help import HELP
from lamplit.games.hakoiri.reasoner import Reasoner
from lamplit.games.hakoiri.setter import SETTER


class Hakoiri(CellGame[model.Puzzle]):
    """See lamplit.core.game.Game."""

    about = About(
        id="hakoiri",
        name=pgettext("game", "Hakoiri"),
        tagline=gettext("Three shapes in every room, all in one chain."),
        noun=CELL,
        every_target=gettext("Every cell"),
        sample="hakoiri/5/5/8uj55q82a2e3k2d3",
    )
    controls = controls.CONTROLS
    help = HELP
    techniques = Reasoner.techniques
    numbered: Numbered | None = None
    setter = SETTER
    chart_plan: ChartPlan | None = charts.CHART_PLAN

    decode = staticmethod(codec.decode)
    encode = staticmethod(codec.encode)
    read_sheet = staticmethod(codec.read_sheet)
    export_solution = staticmethod(codec.export_solution)
    starting_marks = staticmethod(model.starting_marks)
    allows = staticmethod(model.allows)
    fit = staticmethod(model.fit)
    tone = staticmethod(model.entry)
    covers = staticmethod(model.covers)
    fill_rest = staticmethod(model.fill_rest)
    play = staticmethod(rules.play)
    broken_rules = staticmethod(rules.broken_rules)
    looks_finished = staticmethod(rules.looks_finished)
    is_won = staticmethod(rules.is_won)
    solve = staticmethod(oracle.solve)
    reasoner = staticmethod(Reasoner)
    fingerprint = staticmethod(charts.fingerprint)
    backdrop = staticmethod(view.backdrop)
    targets = staticmethod(view.targets)
    draw_slot = staticmethod(view.draw_slot)
    highlight = staticmethod(view.highlight)
    label = staticmethod(view.label)
    draw_text = staticmethod(view.draw_text)
