"""What GitHub Pages compresses, which it decides by the npm package mime-db."""

# Those of our files' types that mime-db 1.54 marks as compressible. Zip is not among them.
COMPRESSED_BY_PAGES = {
    ".css",
    ".html",
    ".js",
    ".json",
    ".mjs",
    ".svg",
    ".txt",
    ".wasm",
    ".webmanifest",
}
