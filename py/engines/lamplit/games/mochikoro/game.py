"""Mochikoro, put together as a Game."""

from lamplit.core.game import About, CellGame, ChartPlan, Numbered
from lamplit.core.marks import same_or_blank
from lamplit.core.messages import gettext, pgettext
from lamplit.core.sentence import CELL
from lamplit.games.mochikoro import charts, codec, controls, model, oracle, rules, view
from lamplit.games.mochikoro.help import HELP
from lamplit.games.mochikoro.reasoner import Reasoner
from lamplit.games.mochikoro.setter import SETTER


class Mochikoro(CellGame[model.Puzzle]):
    """See lamplit.core.game.Game."""

    about = About(
        id="mochikoro",
        name=pgettext("game", "Mochikoro"),
        tagline=gettext("Pale rectangles that meet corner to corner."),
        noun=CELL,
        every_target=gettext("Every cell"),
        sample="mochikoro/5/5/g3m2l2g4l",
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
    covers = staticmethod(same_or_blank)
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
    draw_target = staticmethod(view.draw_number)
    touched_targets = staticmethod(view.touched_cells)
    label = staticmethod(view.label)
    draw_text = staticmethod(view.draw_text)
