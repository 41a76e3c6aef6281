// What the widget's scripts take for anywidget's model, with a worker where they expect a kernel.

/** @import { Message, Model } from "../../../pizzabattle/widgets/static/modules/kernel.js" */

/**
 * @param {Worker} worker
 * @returns {Model}
 */
export function modelOf(worker) {
  let html = "";
  /** @type {Record<string, Set<(message: Message) => void>>} */
  const listeners = { "change:html": new Set(), "msg:custom": new Set() };
  /**
   * @param {string} event
   * @param {Message} message
   */
  const emit = (event, message = { beat: true }) => {
    for (const listener of listeners[event]) listener(message);
  };
  worker.addEventListener("message", ({ data }) => {
    const reply = data.reply && JSON.parse(data.reply);
    if (!reply) return;
    const [page, effects] = reply;
    if (page !== html) {
      html = page;
      emit("change:html");
    }
    for (const effect of effects) emit("msg:custom", effect);
  });
  return {
    get: (trait) => (trait === "html" ? html : ""),
    on: (event, listener) => listeners[event].add(listener),
    off: (event, listener) => listeners[event].delete(listener),
    send(message) {
      // There is no line to lose, and a worker that fails says so itself.
      if (message.key === "beat") queueMicrotask(() => emit("msg:custom"));
      else worker.postMessage({ message: JSON.stringify(message) });
    },
    widget_manager: { get_model: () => Promise.reject(new Error("The page itself holds the assets")) },
  };
}
