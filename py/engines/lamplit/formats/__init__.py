"""Reading and writing the text forms of puzzles."""
