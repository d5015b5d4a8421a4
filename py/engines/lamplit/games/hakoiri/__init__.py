"""Hakoiri: a circle, a square and a triangle in every room."""
