"""Solving as a person would: proofs, grades, and the making of graded puzzles."""
