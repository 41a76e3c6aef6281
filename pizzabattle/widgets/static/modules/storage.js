// The slots that the browser keeps for the kernel. A storage may be full or forbidden, and then the page says so.

/** @import { Message, Model, Store, Values } from "./kernel.js" */
import { sender } from "./kernel.js";

/** @typedef {"sessionStorage" | "localStorage"} Shelf Session storage is this tab's, and survives a reload. */

/** @type {Record<string, [Shelf, prefix: string]>} */
const SCOPES = {
  browser: ["localStorage", "pizzabattle:"],
  tab: ["sessionStorage", "pizzabattle-held:"],
  left: ["localStorage", "pizzabattle-recent:"],
};
/** @type {Record<string, string>} The slots whose keys the storage format gives no prefix. */
const KEYS = { "tab study": "pizzabattle-kept", "tab drafts": "pizzabattle-drafts" };
const TAB = "pizzabattle-kept-tab";
const WARNINGS = { sessionStorage: "not-kept", localStorage: "not-stored" };
/** What could not be written, by its key. */
const failed = { sessionStorage: new Map(), localStorage: new Map() };

/** @returns {Values} Every slot by its scope and name, and the tab's id. */
export function storedValues() {
  const prefixed = Object.entries(SCOPES).flatMap(([scope, [shelf, prefix]]) =>
    keysOf(shelf)
      .filter((key) => key.startsWith(prefix))
      .map((key) => `${scope} ${key.slice(prefix.length)}`),
  );
  const slots = [...prefixed, ...Object.keys(KEYS)].map((slot) => [slot, read(...placeOf(slot))]);
  return { tab: tabId(), ...Object.fromEntries(slots) };
}

/**
 * @param {Store} message
 * @param {Model} from
 */
export function store({ store: slot, text, only_over: expected }, from) {
  const [shelf, key] = placeOf(slot);
  if (typeof expected === "string" && read(shelf, key) !== expected) return;
  // The browser tells only other tabs, and not this page's other widgets.
  dispatchEvent(Object.assign(new StorageEvent("storage", { key, newValue: text }), { from }));
  write(shelf, key, text);
  if (!text) for (const waiting of [...failed[shelf]]) write(shelf, ...waiting); // There may be room now.
}

/**
 * A kernel must hear of what others store, or it would write over it.
 * @param {Model} model
 * @param {AbortSignal} signal
 */
export function watchStorage(model, signal) {
  const [send, [, prefix]] = [sender(model), SCOPES.browser];
  /** @param {StorageEvent & { from?: Model }} event */
  const hear = ({ key, newValue, from }) => {
    if (key?.startsWith(prefix) && from !== model)
      send("stored", { [key.slice(prefix.length)]: newValue ?? "" });
  };
  addEventListener("storage", hear, { signal });
}

/**
 * A line that drops takes with it the stores that were on their way. The kernel then hears what did arrive.
 * @param {Model} model
 */
export function countStores(model) {
  let arrived = 0;
  model.on("msg:custom", (/** @type {Message} */ message) => {
    if ("store" in message) arrived++;
    if (!("beat" in message) || message.stores === undefined || message.stores === arrived) return;
    arrived = message.stores;
    sender(model)("stored in all", storedValues());
  });
}

/**
 * @param {string} slot
 * @returns {[Shelf, key: string]}
 */
function placeOf(slot) {
  const [scope] = slot.split(" ", 1);
  const [shelf, prefix] = SCOPES[scope];
  return [shelf, KEYS[slot] ?? prefix + slot.slice(scope.length + 1)];
}

/** @type {string | undefined} */
let thisTab;

// A duplicated tab inherits the session storage, so only a reload may take up the id that it finds there.
function tabId() {
  if (thisTab) return thisTab;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  thisTab =
    (arrival?.type === "reload" && read("sessionStorage", TAB)) || Math.random().toString(36).slice(2);
  write("sessionStorage", TAB, thisTab);
  return thisTab;
}

/** @param {Shelf} shelf */
function keysOf(shelf) {
  try {
    return Object.keys(window[shelf]);
  } catch {
    return [];
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export function read(shelf, key) {
  try {
    return window[shelf].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {string} text If it is empty, the key goes.
 */
export function write(shelf, key, text) {
  failed[shelf].delete(key);
  try {
    if (text) window[shelf].setItem(key, text);
    else window[shelf].removeItem(key);
  } catch {
    if (text) failed[shelf].set(key, text);
  }
  for (const root of document.querySelectorAll(".pb"))
    root.classList.toggle(WARNINGS[shelf], failed[shelf].size > 0);
}
