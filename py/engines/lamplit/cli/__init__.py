"""The `lamplit` command. It runs on the host only, and is never sent to the browser."""
