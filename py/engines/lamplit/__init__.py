"""Lamplit: engines for the logic puzzles Hakoiri, Mochikoro and Hashi."""

__version__ = "0.1.0"
