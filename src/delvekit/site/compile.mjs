// Runs precompiling.py on Pyodide, whose bytecode only its own version of Python can write.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const archives = ["engine.zip", "python_stdlib.zip"];
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  for (const name of archives) pyodide.FS.writeFile(name, readFileSync(join(folder, name)));
  pyodide.runPython(readFileSync(new URL("precompiling.py", import.meta.url), "utf-8"));
  for (const name of archives) writeFileSync(join(folder, name), pyodide.FS.readFile(name));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
