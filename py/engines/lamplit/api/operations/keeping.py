"""What comes from storage, backups of it, and making room in it."""

from lamplit.api.finishes import finishes
from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.screens.position import position
from lamplit.api.visit import Visit
from lamplit.core.jobs import Budget, Job
from lamplit.play import backup
from lamplit.play.saves import Save
from lamplit.play.times import FirstSolve
from lamplit.registry import GAMES


def _stored(visit: Visit, request: Request) -> Json:
    """Take in all of storage at the start, or writes that the engine did not make itself."""
    visit.is_embedded |= request.flag("embedded")
    visit.store.absorb(request.entries("entries"))
    if visit.table is not None and visit.table.catch_up():
        return {"position": position(visit.table, visit.moment)}
    return {}


def _export(visit: Visit, _request: Request) -> Job[Json]:
    return {"text": (yield from backup.export(visit.store, GAMES, _progress(visit, "Exporting")))}


def _merge(visit: Visit, request: Request) -> Job[Json]:
    """Propose a merge. Only the page can tell whether there is room, so it does the writing."""
    progress = _progress(visit, "Merging")
    text, is_lean = request.text("text"), request.flag("lean")
    plan = yield from backup.plan_merge(visit.store, text, GAMES, progress, is_lean=is_lean)
    return {"proposal": plan.writes, "text": _summary(plan)}


def _summary(plan: backup.Plan) -> str:
    if not plan.writes:
        return "This browser has all of that backup already."
    merged = "Merged one item." if len(plan.writes) == 1 else f"Merged {len(plan.writes):,} items."
    if plan.splits == 0:
        return merged
    if plan.splits == 1:
        return f"{merged} One puzzle had two versions. Both are kept: see its Checkpoints."
    return f"{merged} {plan.splits} puzzles had two versions. All are kept: see their Checkpoints."


def _finished_boards(visit: Visit, _request: Request) -> Job[Json]:
    """List the saves that could be cleared away. The page removes them, if the player agrees."""
    store, progress = visit.store, _progress(visit, "Looking for finished boards")
    names = store.names(Save)
    progress.limit = len(names)
    boards = {}
    for name in names:
        yield
        progress.spend()
        save = store.read(Save, name)
        # Without its first solve, a board is the only sign that its puzzle was won.
        if save is not None and save.is_finished and store.read(FirstSolve, name) is not None:
            boards[Save.key(name)] = store.get(Save.key(name))
    if not boards:
        return {"text": "There is no finished board to clear."}
    total = len((yield from finishes(store)))
    gone = "one finished board" if len(boards) == 1 else f"{len(boards):,} finished boards"
    kept = "your one finish" if total == 1 else f"all {total:,} finishes"
    text = (
        f"This clears the marks of {gone}. Times, seals, streaks and the record of {kept} stay, "
        "and so does every unfinished puzzle."
    )
    return {"boards": boards, "text": text}


def _progress(visit: Visit, doing: str) -> Budget:
    """Return a count of the items dealt with, which the player sees while waiting."""
    count = Budget(limit=0)
    visit.tasks.describe_progress = lambda: f"{doing}: {count.spent:,} of {count.limit:,}"
    return count


OPERATIONS: dict[str, Operation] = {
    "stored": _stored,
    "export": _export,
    "merge": _merge,
    "finished-boards": _finished_boards,
}
