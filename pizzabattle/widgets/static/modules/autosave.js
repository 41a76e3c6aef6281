// Keeps the study in the browser, so that a reload or a closed tab loses nothing.

/** @import { Keep, Values } from "./kernel.js" */

const KEPT = "pizzabattle-kept";
const TAB = "pizzabattle-kept-tab";
const RECENT = "pizzabattle-recent:";
const MOST_RECENT = 8;
const MOST_RECENT_LETTERS = 2_000_000; // Of a browser's five million, so that lessons and cards have room.

/**
 * Session storage is this tab's alone, and survives a reload. Local storage outlives the tab.
 * @returns {Values}
 */
export function keptValues() {
  try {
    const others = recentKeys().filter((key) => key !== RECENT + tabId());
    const recent = others.map((key) => [
      `recent ${key.slice(RECENT.length)}`,
      localStorage[key].replace(/^\d+ /, ""),
    ]);
    return { kept: sessionStorage[KEPT] ?? "", ...Object.fromEntries(recent) };
  } catch {
    return { kept: "" };
  }
}

/** @type {string | undefined} */
let thisTab;

// A duplicated tab inherits the session storage, so only a reload may take up the id that it finds there.
function tabId() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  thisTab ??= (arrival?.type === "reload" && sessionStorage[TAB]) || Math.random().toString(36).slice(2);
  sessionStorage[TAB] = thisTab;
  return thisTab;
}

function recentKeys() {
  /** @param {string} key */
  const time = (key) => parseInt(localStorage[key], 10) || 0;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(RECENT))
    .sort((a, b) => time(b) - time(a));
}

/** @param {Keep} message */
export function keep({ keep: text, unsaved, continues }) {
  let failed = false;
  try {
    sessionStorage[KEPT] = text;
  } catch {
    failed = true;
  }
  for (const root of document.querySelectorAll(".pb")) root.classList.toggle("not-kept", failed);
  try {
    if (unsaved) localStorage[RECENT + tabId()] = `${Date.now()} ${text}`;
    else localStorage.removeItem(RECENT + tabId());
    if (continues) localStorage.removeItem(RECENT + continues);
    let letters = 0;
    recentKeys().forEach((key, n) => {
      letters += localStorage[key].length;
      if (n >= MOST_RECENT || (n && letters > MOST_RECENT_LETTERS)) localStorage.removeItem(key);
    });
  } catch {} // The tab's own copy is the one that a reload needs.
}
