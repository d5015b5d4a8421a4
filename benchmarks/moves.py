"""Time a move from its key press to the screen, and watch memory over many puzzles.

Usage: .venv/bin/python benchmarks/moves.py

"Shown" is when a frame with the move in it has been rendered, if only as a ghost. "Confirmed" is
when one with the engine's answer has. "Work" is the time until shown, less the wait for that frame
to begin. Times are milliseconds, as `median / p95`.
"""

from random import Random
from statistics import median

from in_browser import TIME_UNTIL_IDLE, Player, fresh_player, summary

from browsing.player import open_route
from lamplit.core.grid import Grid
from lamplit.core.marks import Intent
from lamplit.formats.numbers import encode_numbers
from lamplit.formats.reader import read_puzzle
from lamplit.play.saves import Save
from lamplit.play.session import Session
from lamplit.registry import GAMES

MOVES = 200
PUZZLES = 200
STAGES = ("shown", "work", "confirmed")
PAUSES = Random(0)
# A quick typist's. Chromium holds every task back for a frame after any key event, so a release
# that came at once would delay the task that stops the clock, though the move was on screen.
KEY_HELD_MS = 50

WATCH_NEXT_MOVE = """() => {
  window.timing = new Promise((resolve) => addEventListener("keydown", (event) => {
    const wasGenerating = document.querySelector(".working") !== null;
    const renderedAfterChange = (layers) => new Promise((rendered) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const changedAt = performance.now();
        requestAnimationFrame(() => {
          const waited = performance.now() - changedAt;
          // A task that is posted from a frame's callback runs once that frame is rendered.
          const report = () => rendered([performance.now() - event.timeStamp, waited]);
          scheduler.postTask(report, { priority: "user-blocking" });
        });
      });
      const changes = { childList: true, subtree: true };
      document.querySelectorAll(layers).forEach((layer) => observer.observe(layer, changes));
    });
    Promise.all([renderedAfterChange(".ghosts, .marks"), renderedAfterChange(".marks")])
      .then(([[shown, waited], [confirmed]]) =>
        resolve({ shown, work: shown - waited, confirmed, wasGenerating }));
  }, { once: true, capture: true }));
}"""

UNTIL_ENGINE_RESTS = """async () => {
  const post = Worker.prototype.postMessage;
  let isWorking = true;
  Worker.prototype.postMessage = function (message) {
    isWorking = true;
    post.call(this, message);
  };
  while (isWorking) {
    isWorking = false;
    await new Promise((done) => setTimeout(done, 1500));
  }
  Worker.prototype.postMessage = post;
}"""

# Put before the worker's own script, to learn the size of Python's memory.
EXPOSE_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    const candidates = [...Object.values(instance.exports ?? {}), imports?.env?.memory];
    self.memory ??= candidates.find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
}"""


def mochikoro(width: int, height: int) -> str:
    """Return a board with a number in about one cell of nine."""
    grid = Grid(width, height)
    numbers = {grid.cell(row, col): 2 for row in range(1, height, 3) for col in range(1, width, 3)}
    return f"mochikoro/{width}/{height}/{encode_numbers(grid, numbers)}"


def open_with_history(player: Player, link: str, changes: int) -> None:
    """Open a board that is half filled in, by so many moves."""
    game, puzzle, _ = read_puzzle(link, GAMES)
    session = Session(game, puzzle)
    cells = [cell for cell in range(1, puzzle.grid.size // 2) if cell not in puzzle.numbers]
    session.play(Intent("pale", tuple(cells[::2])))
    for change in range(changes):
        session.play(Intent(("dark", "clear")[change % 2], (cells[1],)))
    entry = [f"lamplit:save:{open_route(link)}", Save.of(session, now=0).write()]
    player.go("#/").page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)
    player.reload()
    player.open(link)
    # Its solutions are counted first. Moves beside long work are a case of their own.
    player.page.evaluate(UNTIL_ENGINE_RESTS)


def time_move(player: Player, key: str) -> dict[str, float]:
    """Press a key that changes the board."""
    # Even a quick player pauses, and so presses at any point between two frames.
    player.page.wait_for_timeout(PAUSES.uniform(30, 60))
    player.page.evaluate(WATCH_NEXT_MOVE)
    player.page.keyboard.press(key, delay=KEY_HELD_MS)
    return dict(player.page.evaluate("window.timing"))


def report(name: str, timings: list[dict[str, float]]) -> float:
    """Print a case, and return its median time until confirmed."""
    columns = [summary([each[stage] for each in timings]) for stage in STAGES]
    print(f"| {name} | {' | '.join(columns)} |", flush=True)
    return median(each["confirmed"] for each in timings)


def time_board(player: Player, width: int, height: int, changes: int) -> float:
    """Time moves on a board of a size, with a length of history."""
    open_with_history(player, mochikoro(width, height), changes)
    timings = [time_move(player, ("Enter", "Delete")[move % 2]) for move in range(MOVES)]
    return report(f"{width}×{height}, {changes:,} changes", timings)


def time_beside_generator(player: Player) -> None:
    """Time only the moves that are made while an expert puzzle is being generated."""
    open_with_history(player, mochikoro(12, 12), changes=0)
    timings = []
    for seed in range(MOVES):
        player.page.evaluate(f"location.hash = '#/hakoiri?size=10&grade=expert&seed={seed}'")
        player.page.locator(".working, .gesture-pick").first.wait_for()
        for key in ("Enter", "Delete") * 3 if player.page.locator(".working").count() else ():
            if player.page.locator(".gesture-stroke").count():
                timings.append(time_move_unless_left(player, key))
        player.open(mochikoro(12, 12)).press("Delete")
        timings = [each for each in timings if each and each["wasGenerating"]]
        if len(timings) >= MOVES // 2:
            break
    report("12×12, while generating", timings)


def time_move_unless_left(player: Player, key: str) -> dict[str, float] | None:
    """As `time_move`, but give up if the new puzzle has replaced the board."""
    player.page.evaluate(WATCH_NEXT_MOVE)
    player.page.keyboard.press(key, delay=KEY_HELD_MS)
    timing = player.page.evaluate(
        "Promise.race([timing, new Promise((done) => setTimeout(done, 1000))])"
    )
    return dict(timing) if timing else None


def watch_memory(player: Player) -> None:
    """Print the page's and Python's memory as puzzle after puzzle is opened and played in."""
    player.page.context.route(
        "**/worker.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=EXPOSE_MEMORY + route.fetch().text()
        ),
    )
    player.go("#/").reload()
    browser = player.page.context.new_cdp_session(player.page)
    for seed in range(1, PUZZLES + 1):
        player.page.evaluate(TIME_UNTIL_IDLE, [f"#/hashi?size=12&seed={seed}", ""])
        player.press("Shift+ArrowRight", "Shift+ArrowDown")
        if seed in (20, PUZZLES // 2, PUZZLES):
            player.settle()
            browser.send("HeapProfiler.collectGarbage")
            heap = browser.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = browser.send("Memory.getDOMCounters")["nodes"]
            python = player.page.workers[-1].evaluate("memory.buffer.byteLength") / 1e6
            print(
                f"After {seed} puzzles: page {heap:.1f} MB, {nodes} nodes; Python {python:.1f} MB"
            )


def main() -> None:
    """Run every case in one tab."""
    with fresh_player() as player:
        print("| Case | Shown | Work | Confirmed |")
        usual = time_board(player, 12, 12, changes=1_000)
        long_history = time_board(player, 12, 12, changes=10_000)
        large = time_board(player, 38, 38, changes=1_000)
        largest = time_board(player, 40, 60, changes=1_000)
        time_beside_generator(player)
        print(f"Ten times the history takes {long_history / usual:.1f} times as long.")
        print(f"Ten times the cells take {large / usual:.1f} times as long.")
        print(f"A move on 40×60 takes {largest / usual:.2f} times as long as on 12×12.")
        watch_memory(player)


if __name__ == "__main__":
    main()
