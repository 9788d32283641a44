// Runs a script in Pyodide: node run_python.mjs PYODIDE_FOLDER SHARED_FOLDER SCRIPT [ARGUMENT...]
// The shared folder is /shared there, and is the working directory.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, root, ...argv] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/shared", root);
process.exitCode = pyodide.runPython(`
import os, runpy, sys, traceback
sys.argv = ${JSON.stringify(argv)}
os.chdir("/shared")
sys.path.insert(0, "/shared")
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
    code = 0
except SystemExit as end:
    code = int(end.code or 0)
except BaseException:
    traceback.print_exc()
    code = 1
code
`);
