// Paints the kernel's markup, and leaves the focus and the scrolling where the user expects them.

import { swapInBitmaps } from "./bitmaps.js";
import { marked } from "./dom.js";
import { markHas, withoutHas } from "./has.js";
import { painter } from "./morph.js";

/**
 * The element in which one view of a widget is drawn.
 * @param {HTMLElement} parent
 * @param {string} style
 * @param {string} symbols A page needs these two once.
 */
export function createRoot(parent, style, symbols) {
  const sheet = document.getElementById("pb-style") ?? document.createElement("style");
  const textContent = withoutHas(style);
  if (sheet.textContent !== textContent)
    document.head.append(Object.assign(sheet, { id: "pb-style", textContent }));
  if (!document.getElementById("pb-logo")) document.body.insertAdjacentHTML("beforeend", symbols);
  const root = Object.assign(document.createElement("div"), { className: "pb", tabIndex: -1 });
  root.addEventListener("focusin", () => markHas(root));
  parent.append(root);
  return root;
}

/**
 * Gives the function that makes `root` show a page.
 * @param {HTMLElement} root
 * @returns {(html: string) => void}
 */
export function viewPainter(root) {
  const show = painter(root, swapInBitmaps);
  /** @type {string | null} The key of the control to go back to when a dialog closes. */
  let opener = null;
  requestAnimationFrame(() => followCurrent(root)); // At the first painting, the lists may have no height yet.
  return (html) => {
    const [focused, key] = [root.contains(document.activeElement), focusedKey()];
    show(html);
    markHas(root);
    const dialog = /** @type {HTMLElement | null} */ (root.querySelector("[aria-modal]"));
    if (focused && !dialog) keepFocus(root, key, opener);
    else if (focused && !dialog?.contains(document.activeElement)) dialog?.focus({ preventScroll: true });
    opener = dialog ? (opener ?? key) : null;
    followCurrent(root);
  };
}

const focusedKey = () => document.activeElement?.getAttribute("data-act") ?? null;

/**
 * @param {HTMLElement} root
 * @param {string | null} key Of the control that had the focus.
 * @param {string | null} opener
 */
function keepFocus(root, key, opener) {
  if (root.contains(document.activeElement) && focusedKey() === key && !opener) return;
  const [same] = marked(root, "act").find(([, each]) => each === (opener ?? key)) ?? [];
  const acting = /** @type {HTMLElement | null} */ (root.querySelector(".acting .near"));
  (same ?? acting ?? root).focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} What each list was last scrolled to, so that the user may scroll away. */
const followed = new WeakMap();

/**
 * Scrolls only the list itself, where scrollIntoView would move the notebook too.
 * @param {HTMLElement} root
 */
function followCurrent(root) {
  for (const [list, current] of marked(root, "follow")) {
    const row = list.querySelector("[aria-current]");
    if (!row || !list.clientHeight || followed.get(list) === current) continue;
    followed.set(list, current);
    const [box, place] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
    list.scrollTop += Math.min(place.top - box.top - 30, 0) + Math.max(place.bottom - box.bottom + 30, 0);
  }
}
