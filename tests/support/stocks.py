"""The storage of a player who has finished a great many puzzles."""

import json

from support.tab import Tab


def finished_puzzles(seeds):
    """Return the entries that finishing these endless puzzles would leave."""
    route = "#/mochikoro?size=5&grade=easy&seed=0"
    tab = Tab()
    tab.open(route)
    tab.solve()
    return {
        f"{kind}:{route[:-1]}{seed}": tab.storage[f"{kind}:{route}"]
        for seed in seeds
        for kind in ("save", "first")
    }


def backup_of(entries):
    return json.dumps({"kind": "lamplit-backup", "format": 1, "entries": entries}).encode()
