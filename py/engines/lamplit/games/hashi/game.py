"""Hashi, put together as a Game."""

from lamplit.core.game import About, Seeded
from lamplit.games.hashi import codec, controls, generate, model, moves, oracle, rules, text, view


class Hashi:
    """See lamplit.core.game.Game."""

    about = About(
        id="hashi",
        name="Hashi",
        tagline="Bridge the islands into a single land.",
        rules=(
            "Join islands with straight bridges, across or down: one or two for a pair.",
            "A bridge never crosses another bridge or an island.",
            "Each island has as many bridges as its number.",
            "All the islands form one group.",
        ),
        sample="hashi/5/5/3g6g2k1g5g3m4g4",
        aliases=("hashikake", "bridges"),
    )
    controls = controls.CONTROLS
    seeded: Seeded | None = Seeded(generate.SIZES, usual_size=7, generate=generate.from_seed)

    decode = staticmethod(codec.decode)
    encode = staticmethod(codec.encode)
    read_sheet = staticmethod(codec.read_sheet)
    export_solution = staticmethod(codec.export_solution)
    starting_marks = staticmethod(model.starting_marks)
    allows = staticmethod(model.allows)
    play = staticmethod(moves.play)
    broken_rules = staticmethod(rules.broken_rules)
    is_won = staticmethod(rules.is_won)
    solve = staticmethod(oracle.solve)
    layout = staticmethod(view.layout)
    draw = staticmethod(view.draw)
    labels = staticmethod(view.labels)
    draw_text = staticmethod(text.draw_text)
