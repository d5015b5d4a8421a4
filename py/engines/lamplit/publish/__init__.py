"""The site builder. It runs on the host only, and needs just the standard library and Node."""
