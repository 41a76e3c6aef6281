// Runs the App on Pyodide, off the page's thread.

import { Machine } from "./machine.js";

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const FOLDER = "/site";
/** @type {Map<string, ArrayBuffer>} The libraries that came after the first screen, until they are imported. */
const latecomers = new Map();
/** @type {{ receive: (message: string) => string, work: () => boolean }} */
let app;

/**
 * @param {Uint8Array<ArrayBuffer>} bundle As `bundles.py` makes it, but no longer compressed.
 * @returns {Files}
 */
function filesIn(bundle) {
  let at = bundle.indexOf(10) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    files.set(name, bundle.subarray(at, at + size));
    at += size;
  }
  return files;
}

/** @param {Files} files */
async function startPyodide(files) {
  /** @type {(name: string, type?: string) => string} */
  const address = (name, type = "text/javascript") =>
    URL.createObjectURL(new Blob([files.get(name) ?? ""], { type }));
  // Pyodide only logs this failure, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => Promise.reject(fail(error)));
  const [loader, core] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(name))),
  ).catch((error) => Promise.reject(new WebAssembly.CompileError(error.message)));
  return loader.loadPyodide({
    // Pyodide adds the name of its WebAssembly to this, and a blob's address ignores what follows a #.
    indexURL: `${address("pyodide.asm.wasm", "application/wasm")}#`,
    stdLibURL: address("python_stdlib.zip", "application/zip"),
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    createPyodideModule: core.default,
    env: { PYTHONPATH: FOLDER },
  });
}

/**
 * An import cannot wait for the page's own download, so it blocks on a request of its own if it must.
 * @param {string} address
 * @returns {ArrayBuffer}
 */
function fetchNow(address) {
  postMessage({ awaiting: true });
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", address, false);
    request.send();
  } catch {} // The status tells.
  postMessage({ awaiting: false });
  return request.status === 200 ? request.response : new ArrayBuffer(0);
}

/** @param {{ first: ArrayBuffer[], later: [name: string, address: string][] }} build */
async function start({ first, later }) {
  const bundles = first.map((bundle) => filesIn(new Uint8Array(bundle)));
  const runtime = /** @type {Files} */ (bundles.find((files) => files.has("pyodide.mjs")));
  const pyodide = await startPyodide(runtime);
  const [{ FS }, addresses] = [pyodide, new Map(later)];
  /** @param {Files} files */
  const write = (files) => {
    for (const [name, content] of files) {
      FS.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
    }
  };
  for (const files of bundles) if (files !== runtime) write(files);
  pyodide.pyimport("importlib").invalidate_caches();
  const collector = pyodide.pyimport("gc");
  collector.disable(); // Starting makes many objects and hardly any garbage.
  const adapter = pyodide.pyimport("website.inside.starting").start({
    later: [...addresses.keys()],
    fetch: (/** @type {string} */ name) => latecomers.get(name) ?? fetchNow(addresses.get(name) ?? ""),
    unpack: (/** @type {{ toJs: () => Uint8Array<ArrayBuffer> }} */ bundle) => write(filesIn(bundle.toJs())),
    instantiate: (/** @type {string} */ file) => new Machine(FS.readFile(file)),
  });
  collector.freeze();
  collector.enable();
  app = { receive: adapter.receive.copy(), work: adapter.runner.work.copy() };
  postMessage({ started: true });
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failed: String(error) });
}

// Long work goes on in slices. Each is a message to ourselves, so that a click gets in between two.
const { port1: asking, port2: asked } = new MessageChannel();
let working = false;
asked.onmessage = () => {
  working = app.work();
  if (working) asking.postMessage(null);
};

addEventListener("message", ({ data }) => {
  if (data.first) start(data).catch(fail);
  if (data.bundle) latecomers.set(data.name, data.bundle);
  if (!data.message) return;
  postMessage({ reply: app.receive(data.message) });
  if (!working) asking.postMessage(null);
  working = true;
});
