"""Each screen, and each part that several share, as the data that protocol.py declares."""
