"""Driving the built site in a real browser, as a player would."""
