// What the widget's scripts take for anywidget's model, on a page that has no Jupyter.

/** @import { Message, Model } from "./kernel.js" */

/**
 * The model, and the function that gives it an answer of the App: its page, if it has one, and its effects.
 * @param {Model["send"]} send
 * @returns {[Model, (page: string | null, effects: Message[]) => void]}
 */
export function standaloneModel(send) {
  let html = "";
  /** @type {Record<string, Set<(message: Message) => void>>} */
  const listeners = { "change:html": new Set(), "msg:custom": new Set() };
  /** @type {Model} */
  const model = {
    get: (trait) => (trait === "html" ? html : ""),
    on: (event, listener) => listeners[event].add(listener),
    off: (event, listener) => listeners[event].delete(listener),
    send,
    widget_manager: { get_model: () => Promise.reject(new Error("The page itself holds the assets")) },
  };
  /** @type {(page: string | null, effects: Message[]) => void} */
  const hear = (page, effects) => {
    if (page !== null && page !== html) {
      html = page;
      for (const paint of listeners["change:html"]) paint({ beat: true });
    }
    for (const effect of effects) for (const listener of listeners["msg:custom"]) listener(effect);
  };
  return [model, hear];
}
