// Bundles the scripts, styles and fonts into the folder that is named on the command line.
import { build } from "esbuild";

await build({
  entryPoints: { main: "js/main.js", worker: "js/engine/worker.js", style: "css/style.css" },
  outdir: process.argv[2],
  bundle: true,
  format: "esm",
  minify: true,
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  legalComments: "none",
});
