// Opens each text of a JSON list in pzprjs, and prints what it made of them.
const { readFileSync } = require("node:fs");
const pzpr = require("pzpr");

function convert(text) {
  return new Promise((resolve) => {
    new pzpr.Puzzle().open(text, (puzzle) => {
      resolve({ file: puzzle.getFileData(), link: puzzle.getURL() });
    });
  });
}

const texts = JSON.parse(readFileSync(0, "utf8"));
Promise.all(texts.map(convert)).then((results) => console.log(JSON.stringify(results)));
