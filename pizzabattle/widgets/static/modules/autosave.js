// Keeps the study in the browser, so that a reload or a closed tab loses nothing.

/** @import { Hold, Keep, Shelve, Unshelve, Values } from "./kernel.js" */
import { read, readAll, write } from "./shelves.js";

const KEPT = "pizzabattle-kept";
const TAB = "pizzabattle-kept-tab";
const HELD = "pizzabattle-held:";
const RECENT = "pizzabattle-recent:";

/** @param {string} recent It starts with the time when it was written. */
const untimed = (recent) => recent.replace(/^\d+ /, "");

/** @returns {Values} */
export function keptValues() {
  const { [`recent ${tabId()}`]: _own, ...others } = readAll("localStorage", RECENT, "recent");
  const recent = Object.entries(others).sort(([, a], [, b]) => parseInt(b, 10) - parseInt(a, 10));
  return {
    kept: read("sessionStorage", KEPT),
    ...readAll("sessionStorage", HELD, "held"),
    ...Object.fromEntries(recent.map(([name, text]) => [name, untimed(text)])),
  };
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

/** @type {Keep | undefined} */
let last;

/** @param {Keep} message */
export function keep(message) {
  last = message;
  write("sessionStorage", KEPT, message.keep);
  shelve({ shelve: tabId(), text: message.unsaved ? message.keep : "" });
}

/** @param {Hold} message */
export function hold({ hold: name, text }) {
  write("sessionStorage", HELD + name, text);
}

/** @param {Shelve} message */
export function shelve({ shelve: tab, text }) {
  write("localStorage", RECENT + tab, text && `${Date.now()} ${text}`);
}

/** @param {Unshelve} message */
export function unshelve({ unshelve: tab, text }) {
  if (untimed(read("localStorage", RECENT + tab)) === text) write("localStorage", RECENT + tab, "");
  if (last) keep(last); // There may be room for it now.
}
