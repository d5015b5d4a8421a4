"""Our own random numbers, so that a seed means the same on every Python and in every release."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

MAX_SEED = 2**32 - 1
_64_BITS = 2**64 - 1


class Random:
    """The SplitMix64 generator. Changing anything here changes every seeded puzzle."""

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = (self._next() ^ seed) & _64_BITS

    def _next(self) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) & _64_BITS
        mixed = self._state
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _64_BITS
        return mixed ^ mixed >> 31

    def below(self, limit: int) -> int:
        """Return a whole number from 0 to `limit - 1`."""
        return self._next() * limit >> 64

    def between(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        """Return True this many times in a hundred."""
        return self.below(100) < percent

    def choice(self, items: Sequence[Item]) -> Item:
        """Return one of the items."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """Return the items in a random order."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
