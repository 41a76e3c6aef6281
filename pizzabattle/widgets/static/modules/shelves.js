// The browser's two storages. Either may be full or forbidden, and then the page says so.

/** @import { Values } from "./kernel.js" */

/**
 * Session storage is this tab's alone, and survives a reload. Local storage outlives the tab.
 * @typedef {"sessionStorage" | "localStorage"} Shelf
 */

const WARNINGS = { sessionStorage: "not-kept", localStorage: "not-stored" };
/** The keys whose last writing failed. */
const failed = { sessionStorage: new Set(), localStorage: new Set() };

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
 * All whose keys start with `prefix`, by the rest of the key after `label`.
 * @param {Shelf} shelf
 * @param {string} prefix
 * @param {string} label
 * @returns {Values}
 */
export function readAll(shelf, prefix, label) {
  try {
    const keys = Object.keys(window[shelf]).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [`${label} ${key.slice(prefix.length)}`, read(shelf, key)]));
  } catch {
    return {};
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
    if (text) failed[shelf].add(key);
  }
  for (const root of document.querySelectorAll(".pb"))
    root.classList.toggle(WARNINGS[shelf], failed[shelf].size > 0);
}
