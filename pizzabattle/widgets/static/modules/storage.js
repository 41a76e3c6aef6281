// What all of a browser's tabs share, such as progress in the lessons and the user's own cards.

/** @import { Model, Store, Values } from "./kernel.js" */
import { sender } from "./kernel.js";
import { readAll, write } from "./shelves.js";

const PREFIX = "pizzabattle:";

/** @returns {Values} */
export function storedValues() {
  return readAll("localStorage", PREFIX, "stored");
}

/**
 * @param {Store} message
 * @param {Model} from
 */
export function store({ store: name, text }, from) {
  const key = PREFIX + name;
  // The browser tells only other tabs, and not this page's other widgets.
  dispatchEvent(Object.assign(new StorageEvent("storage", { key, newValue: text }), { from }));
  write("localStorage", key, text);
}

/**
 * A kernel must hear of what others store, or it would write over it.
 * @param {Model} model
 * @param {AbortSignal} signal
 */
export function watchStorage(model, signal) {
  const send = sender(model);
  /** @param {StorageEvent & { from?: Model }} event */
  const hear = ({ key, newValue, from }) => {
    if (key?.startsWith(PREFIX) && from !== model)
      send("stored", { [key.slice(PREFIX.length)]: newValue ?? "" });
  };
  addEventListener("storage", hear, { signal });
}
