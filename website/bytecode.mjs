// node bytecode.mjs PYODIDE FOLDER OPTIMIZE. Bytecode belongs to one version of Python, so Pyodide makes its own.

import { pathToFileURL } from "node:url";

const [indexURL, root, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL });
pyodide.mountNodeFS("/work", root);
const script = `
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for file in list(Path("/work").rglob("*.py")):
    name = str(file.relative_to("/work"))
    compile(file, f"{file}c", name, True, ${optimize}, PycInvalidationMode.UNCHECKED_HASH)
    file.unlink()
`;
try {
  pyodide.runPython(script);
} catch (error) {
  console.error(error.message); // Node's own report would quote a megabyte of Pyodide.
  process.exitCode = 1;
}
