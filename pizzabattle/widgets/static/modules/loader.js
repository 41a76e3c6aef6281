// The widget's own script. A widget is one text with no address, so its modules cannot be fetched beside it.

/** @import { Model } from "./kernel.js" */

/**
 * @typedef {object} Sources What `assets.py` packs.
 * @property {string} hash Of all the rest.
 * @property {[name: string, pieces: string[]][]} modules Each follows those that it imports, and the entry is
 *   last. The pieces are by turns source text and the name of an imported module.
 * @property {[name: string, text: string][]} scripts Those that only listen to the window.
 */

/** @param {Model} model */
async function start(model) {
  const assets = await model.widget_manager.get_model(model.get("_assets").replace("IPY_MODEL_", ""));
  const widget = await load(JSON.parse(assets.get("sources")));
  return { widget, style: assets.get("style"), symbols: assets.get("symbols") };
}

export default {
  /**
   * It waits for nothing, since anywidget gives a model up after two seconds, and a slow phone needs more.
   * @param {{ model: Model }} context
   */
  initialize({ model }) {
    const started = start(model).then(({ widget }) => widget.initialize(model));
    return () => started.then((stop) => stop());
  },
  /** @param {{ model: Model, el: HTMLElement }} context */
  async render({ model, el }) {
    const { widget, style, symbols } = await start(model);
    return widget.render(model, el, style, symbols);
  },
};

/**
 * Imports the sources once, however many widgets the window has, and again if the package has changed.
 * @param {Sources} sources
 * @returns {Promise<typeof import("./widget.js")>}
 */
export function load(sources) {
  const shared = /** @type {{ pizzabattleModules?: Record<string, ReturnType<typeof load>> }} */ (window);
  shared.pizzabattleModules ??= {};
  shared.pizzabattleModules[sources.hash] ??= importAll(sources);
  return shared.pizzabattleModules[sources.hash];
}

/** @param {Sources} sources */
async function importAll({ modules, scripts }) {
  /** @type {Map<string, string>} */
  const urls = new Map();
  for (const [name, pieces] of modules) {
    const text = pieces.map((piece, n) => (n % 2 ? `"${urls.get(piece)}"` : piece)).join("");
    urls.set(name, blobUrl(name, text));
  }
  const roots = [...[...urls.values()].slice(-1), ...scripts.map(([name, text]) => blobUrl(name, text))];
  const [entry] = await Promise.all(roots.map((url) => import(url)));
  return entry;
}

/**
 * `sourceURL` gives the blob its file's name in a stack trace and in the debugger.
 * @param {string} name
 * @param {string} text
 */
function blobUrl(name, text) {
  const parts = [text, `\n//# sourceURL=pizzabattle/${name}`];
  return URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
}
