"""The first attempt's clock, which never pauses and never runs backwards."""

from dataclasses import dataclass
from typing import NamedTuple

# The two clocks of a Moment are read apart and rounded, so they always differ a little.
_DRIFT_MS = 1_000


class Moment(NamedTuple):
    """When something happened, in milliseconds."""

    now: int  # by the system clock, which the player can set
    tick: int  # since the page loaded: it cannot be set, but may stop while the device sleeps


@dataclass
class Clock:
    """The time elapsed when it was last read."""

    elapsed: int
    read_at: int
    read_at_tick: int | None = None  # unknown for a reading from before a reload
    was_set_back: bool = False

    def advance(self, moment: Moment) -> None:
        """Add the time since the last reading, by whichever clock shows more."""
        by_system = moment.now - self.read_at
        by_page = 0 if self.read_at_tick is None else moment.tick - self.read_at_tick
        is_set_back = by_system < 0 or by_system < by_page - _DRIFT_MS
        self.elapsed += max(0, by_page) if is_set_back else by_system
        self.was_set_back |= is_set_back
        self.read_at, self.read_at_tick = moment


def write_time(milliseconds: int, *, tenths: bool = False) -> str:
    """Write a time as 1:05, 1:05.2 or 2:01:05."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{text}.{milliseconds // 100 % 10}" if tenths else text
