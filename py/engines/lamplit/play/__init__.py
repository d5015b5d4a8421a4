"""A player's work on a puzzle: moves, history and saves."""
