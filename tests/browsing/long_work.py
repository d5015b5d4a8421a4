"""Keeping the engine's long jobs unfinished, so that no test has to race one."""

from contextlib import contextmanager

SLOW_TO_MAKE = "#/mochikoro?size=10&grade=expert&seed=1"

# Each request for a slice of work becomes one that does nothing, and is answered as usual.
_HOLD = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const isWork = typeof message === "string" && JSON.parse(message).op === "work";
    const idle = () => JSON.stringify({ ...JSON.parse(message), op: "stored", entries: {} });
    post.call(this, isWork ? idle() : message);
  };
  window.releaseWork = () => { Worker.prototype.postMessage = post; };
}"""


@contextmanager
def long_work_held(player):
    player.page.evaluate(_HOLD)
    yield
    player.page.evaluate("releaseWork()")
