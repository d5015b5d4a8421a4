"""Counting work: what steps cost, since one may take a microsecond or a second.

Engines count their *operations*, roughly, as they go. One on a mask costs more the wider the mask
is. The prices are set so that a unit of work takes about a nanosecond natively, which
benchmarks/limits.py checks. No clock is read, so a board gets the same verdict everywhere.
"""

_PLAIN_PRICE = 50
_BITS_PER_UNIT = 60
# Whatever is kept is paid for too, so that a limit on work is also a limit on memory.
_PRICE_OF_A_KEPT_BIT = 4
_WORK_BETWEEN_PAUSES = 1_000_000


class Meter:
    """The work done on one board, whose masks have some number of bits."""

    def __init__(self, width: int) -> None:
        self.work = 0
        self._price = _PLAIN_PRICE + width // _BITS_PER_UNIT
        self._next_pause = _WORK_BETWEEN_PAUSES

    def count(self, operations: int) -> None:
        """Count operations on masks."""
        self.work += operations * self._price

    def count_plain(self, operations: int) -> None:
        """Count operations that cost the same on any board."""
        self.work += operations * _PLAIN_PRICE

    def count_kept(self, bits: int) -> None:
        """Count memory that stays in use until the job ends."""
        self.work += bits * _PRICE_OF_A_KEPT_BIT

    def should_pause_after(self, operations: int) -> bool:
        """Count operations on masks, and tell whether it is time for a job to yield."""
        self.work += operations * self._price
        if self.work < self._next_pause:
            return False
        self._next_pause = self.work + _WORK_BETWEEN_PAUSES
        return True


class Metered:
    """Something that counts its own work."""

    meter: Meter


def meter_of(worker: object) -> Meter:
    """Return the meter of a reasoner. One with no costly techniques need not keep any."""
    return worker.meter if isinstance(worker, Metered) else Meter(0)
