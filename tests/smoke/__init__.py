"""A puzzle won in other browsers than Chromium. docs/hosting.md says how to run it."""
