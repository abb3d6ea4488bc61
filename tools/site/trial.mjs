/** Asks the questions in a folder that trial.py has filled, and prints what came of them. */

import { readFileSync } from "node:fs";
import { unpack, writeFile } from "../../src/runout/web/static/browser/downloads.js";
import { ask, LIBRARY } from "../../src/runout/web/static/browser/python.js";

const LIST_COMMANDS = `
import json
from runout.api.commands import COMMANDS
json.dumps({name: {"keeps": c.keeps, "stores": c.stores} for name, c in COMMANDS.items()})`;

const folder = process.argv[2];
const files = await unpack(readFileSync(`${folder}/all.pack`));
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const paths = new Set();

const pyodide = await loadPyodide({
  env: { PYTHONPATH: LIBRARY },
  async fsInit(FS) {
    for (const [name, content] of files) writeFile(FS, LIBRARY + name, content);
    const { open } = FS;
    FS.open = (path, ...rest) => {
      paths.add(String(path).replace(LIBRARY, ""));
      return open(path, ...rest);
    };
  },
});
const runout = pyodide.pyimport("runout.web.browser");
runout.start();
try {
  pyodide.runPython("1 / 0");
} catch {
  // Reporting a fault takes modules too.
}

const endings = [];
const opened = [];
for (const questions of JSON.parse(readFileSync(`${folder}/questions.json`, "utf8"))) {
  for (const [command, args] of questions) {
    const listeners = { stopped: () => false, progress() {} };
    endings.push(ask(pyodide, runout, { command, body: JSON.stringify(args), locked: true }, listeners));
  }
  opened.push([...paths]);
}
console.log(JSON.stringify({ endings, opened, commands: JSON.parse(pyodide.runPython(LIST_COMMANDS)) }));
