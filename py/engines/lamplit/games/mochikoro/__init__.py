"""Mochikoro: pale rectangles that meet at their corners."""
