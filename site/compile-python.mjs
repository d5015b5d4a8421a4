// Precompiles our package, and the part of the standard library that it uses, with Pyodide itself.
// Usage: node compile-python.mjs SOURCES.zip OUT_DIR
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [sources, out] = process.argv.slice(2);
// A fixed hash seed orders sets the same way in every build, so the same sources give the same bytes.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.unpackArchive(new Uint8Array(readFileSync(sources)), "zip", { extractDir: "/sources" });
pyodide.runPython(readFileSync(new URL("compile_python.py", import.meta.url), "utf8"));
for (const name of ["stdlib.zip", "engines.zip"]) {
  writeFileSync(join(out, name), pyodide.FS.readFile(`/${name}`));
}
