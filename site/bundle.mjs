// Bundles the scripts, styles and fonts into the folder that is named on the command line.
// Usage: node bundle.mjs OUT_DIR FRAME_TITLE
import { build } from "esbuild";

const [outdir, frameTitle] = process.argv.slice(2);
const common = { outdir, bundle: true, minify: true, legalComments: "none" };

await Promise.all([
  build({
    ...common,
    format: "esm",
    entryPoints: {
      "app/main": "js/main.js",
      "app/worker": "js/engine/worker.js",
      "app/style": "css/style.css",
    },
    loader: { ".woff2": "file" },
    assetNames: "app/[name]",
  }),
  build({
    ...common,
    format: "iife",
    entryPoints: { embed: "js/host/element.js", sw: "js/host/service-worker.js" },
    define: { "import.meta.frameTitle": JSON.stringify(frameTitle) },
  }),
  // This one tells an old browser that it is too old, so it has to run there.
  build({
    ...common,
    format: "iife",
    target: "es2015",
    entryPoints: { "app/first": "js/host/first.js" },
  }),
  build({
    ...common,
    entryPoints: { "one-file": "css/style.css" },
    loader: { ".woff2": "dataurl" },
  }),
]);
