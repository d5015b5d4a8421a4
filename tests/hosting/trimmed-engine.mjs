// Runs a built site's Python under Node. Each line in is a request, and gets one line back.
// An empty line asks for a new engine.
// Usage: node trimmed-engine.mjs STDLIB.zip ENGINES.zip LIBRARY.json
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "../../site/node_modules/pyodide/pyodide.mjs";

const [stdlib, engines, library] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: stdlib });
pyodide.FS.writeFile("/engines.zip", readFileSync(engines));
pyodide.pyimport("sys").path.insert(0, "/engines.zip");
const door = pyodide.pyimport("lamplit.api.door");
pyodide.pyimport("sitecustomize").undo();
assert(pyodide.pyimport("gc").isenabled(), "the start left the garbage collector off");

let answer;
for await (const line of createInterface({ input: process.stdin })) {
  try {
    if (line) console.log(answer(line));
    else answer = door.open_door(readFileSync(library, "utf8"));
  } catch (error) {
    console.log(JSON.stringify({ crash: String(error) }));
  }
}
