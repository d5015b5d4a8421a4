// Opens each pzprv3 file of a JSON list in pzprjs, and prints whether it accepts the answer.
const { readFileSync } = require("node:fs");
const pzpr = require("pzpr");

function check(text) {
  return new Promise((resolve) => {
    new pzpr.Puzzle().open(text, (puzzle) => resolve(puzzle.check(true).complete));
  });
}

const texts = JSON.parse(readFileSync(0, "utf8"));
Promise.all(texts.map(check)).then((results) => console.log(JSON.stringify(results)));
