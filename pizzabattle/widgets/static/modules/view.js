// Paints the kernel's markup, and leaves the focus and the scrolling where the user expects them.

import { swapInBitmaps } from "./bitmaps.js";
import { isPublished, marked } from "./dom.js";
import { follow } from "./following.js";
import { markHas, withoutHas } from "./has.js";
import { painter } from "./morph.js";
import { noteMotion } from "./motion.js";
import { noteScreen } from "./scrolling.js";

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
  requestAnimationFrame(() => follow(root)); // At the first painting, the lists may have no height yet.
  return (html) => {
    const [focused, key] = [root.contains(document.activeElement), focusedKey()];
    // A notebook stays where it is unless this widget is the one in use.
    const scrollToNews = focused || root.querySelector(".whole-page") ? noteScreen(root) : null;
    const move = noteMotion(root, html);
    show(html);
    move();
    markHas(root);
    const veil = /** @type {HTMLElement | null} */ (root.querySelector(".veil[popover]"));
    veil?.togglePopover?.(true);
    const title = root.querySelector("[data-title]")?.textContent;
    if (title && isPublished()) document.title = title;
    const dialog = /** @type {HTMLElement | null} */ (root.querySelector("[aria-modal]"));
    if (focused && !dialog) keepFocus(root, key, opener);
    else if (focused && !dialog?.contains(document.activeElement)) dialog?.focus({ preventScroll: true });
    opener = dialog ? (opener ?? key) : null;
    follow(root);
    scrollToNews?.();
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
  // A notebook that scrolled to a dialog goes back to the control that opened it.
  (same ?? acting ?? root).focus({ preventScroll: !(same && opener) });
}
