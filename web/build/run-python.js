// node run-python.js FOLDER [LIBRARY]: runs FOLDER/job.py under Pyodide, in that folder.
// Only the browser's own Python can write bytecode for it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL] = process.argv.slice(2);
// The same bytes from every build, and without column numbers, which only underline a traceback.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/job", folder);
pyodide.FS.chdir("/job");
try {
  await pyodide.runPythonAsync(readFileSync(join(folder, "job.py"), "utf8"));
  await pyodide.runPythonAsync("await main()");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
