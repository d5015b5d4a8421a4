"""Hashi, put together as a Game."""

from lamplit.core.game import About, ChartPlan, Numbered
from lamplit.core.messages import gettext, pgettext
from lamplit.games.hashi import (
    codec,
    controls,
    model,
    navigation,
    oracle,
    rules,
    view,
    wording,
)
from lamplit.games.hashi.graded.setter import SETTER
from lamplit.games.hashi.help import HELP
from lamplit.games.hashi.numbered import generator
from lamplit.games.hashi.reasoner import Reasoner


class Hashi:
    """See lamplit.core.game.Game."""

    about = About(
        id="hashi",
        name=pgettext("game", "Hashi"),
        tagline=gettext("Bridge the islands into a single land."),
        noun=wording.ISLAND,
        every_target=gettext("Every island"),
        sample="hashi/5/5/3g6g2k1g5g3m4g4",
        aliases=("hashikake", "bridges"),
    )
    controls = controls.CONTROLS
    help = HELP
    techniques = Reasoner.techniques
    numbered: Numbered | None = Numbered(
        generator.SIZES,
        challenge_size=7,
        generate=generator.from_seed,
        placements=rules.placements,
        par=rules.par,
    )
    setter = SETTER
    chart_plan: ChartPlan | None = None

    decode = staticmethod(codec.decode)
    encode = staticmethod(codec.encode)
    read_sheet = staticmethod(codec.read_sheet)
    export_solution = staticmethod(codec.export_solution)
    starting_marks = staticmethod(model.starting_marks)
    allows = staticmethod(model.allows)
    fit = staticmethod(model.fit)
    tone = staticmethod(model.bridges_in)
    is_settled = staticmethod(model.is_settled)
    touched_targets = staticmethod(model.ends_of)
    covers = staticmethod(model.covers)
    cells_of = staticmethod(model.cells_of)
    fill_rest = staticmethod(model.fill_rest)
    play = staticmethod(rules.play)
    broken_rules = staticmethod(rules.broken_rules)
    looks_finished = staticmethod(rules.looks_finished)
    is_won = staticmethod(rules.is_won)
    solve = staticmethod(oracle.solve)
    reasoner = staticmethod(Reasoner)
    fingerprint = staticmethod(model.fingerprint)
    backdrop = staticmethod(view.backdrop)
    targets = staticmethod(navigation.targets)
    target_cells = staticmethod(view.islands)
    draw_slot = staticmethod(view.draw_link)
    draw_target = staticmethod(view.draw_island)
    highlight = staticmethod(view.highlight)
    label = staticmethod(view.label)
    draw_text = staticmethod(view.draw_text)
