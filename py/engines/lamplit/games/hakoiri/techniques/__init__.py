"""Hakoiri's techniques, a file for each family. catalogue.py names and ranks them."""
