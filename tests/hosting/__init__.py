"""The site wherever it may run: early, offline, from a file, under a path and in a frame."""
