"""The numbered puzzles. Released seeds depend on all of this, so what it makes is frozen."""
