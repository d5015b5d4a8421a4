"""Time a merge, an export and the home screen with 10,000 saves, in the browser.

The longest single request is what matters: the page gives up on an engine that is silent for 10 s.
"""

import time
from collections.abc import Callable

from in_browser import TIME_UNTIL_IDLE, fresh_player

from browsing.player import Player
from support.stocks import backup_of, finished_puzzles

SAVES = 10_000
WATCH_REQUESTS = """
const post = Worker.prototype.postMessage;
window.longest = 0;
Worker.prototype.postMessage = function (message) {
  const sent = performance.now();
  const note = () => { longest = Math.max(longest, performance.now() - sent); };
  if (typeof message === "string") this.addEventListener("message", note, { once: true });
  post.call(this, message);
};"""


def report(player: Player, name: str, work: Callable[[], object]) -> None:
    """Print how long some work takes, and its longest request."""
    player.page.evaluate("longest = 0")
    started = time.perf_counter()
    work()
    player.settle()
    seconds, longest = time.perf_counter() - started, player.page.evaluate("longest")
    print(f"| {name} | {seconds:.1f} s | {longest:.0f} ms |", flush=True)


def main() -> None:
    """Print a table."""
    backup = backup_of(finished_puzzles(range(SAVES)))
    with fresh_player() as player:
        player.page.add_init_script(WATCH_REQUESTS)
        player.go("#/").button("Settings").click()

        def merge() -> None:
            player.upload("Merge a backup", backup)
            player.dialog.get_by_text("Merged").wait_for()

        print("| | In all | Longest request |\n|---|---|---|")
        report(player, "Merge", merge)
        report(player, "Export", lambda: player.download("Export a backup"))
        player.go("#/daily")
        report(player, "Home", lambda: player.page.evaluate(TIME_UNTIL_IDLE, ["#/", ""]))


if __name__ == "__main__":
    main()
