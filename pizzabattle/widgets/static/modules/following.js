// Scrolls each box that has `data-follow` to what matters in it, whenever that value or the box's height changes.
// What matters is `[aria-current]`, or the selectors of `data-keep`, parted by "|" with the most important last.

import { marked } from "./dom.js";

const MARGIN = 30;

/** @type {WeakMap<Element, string>} What each box was last scrolled for, so that the user may scroll away. */
const followed = new WeakMap();

/**
 * Scrolls only the boxes themselves, where scrollIntoView would move the notebook too.
 * @param {HTMLElement} root
 */
export function follow(root) {
  for (const [box, value] of marked(root, "follow")) {
    const { keep } = box.dataset;
    const now = `${value} ${box.clientHeight}`;
    if (!box.clientHeight) followed.delete(box);
    if (!box.clientHeight || followed.get(box) === now) continue;
    followed.set(box, now);
    if (keep) box.scrollTop = 0;
    for (const selector of (keep ?? "[aria-current]").split("|")) {
      reveal(box, [...box.querySelectorAll(selector)], keep ? 4 : MARGIN);
    }
  }
}

/**
 * If they do not all fit, their head is shown.
 * @param {HTMLElement} box
 * @param {Element[]} parts
 * @param {number} margin
 */
function reveal(box, parts, margin) {
  const places = parts.map((part) => part.getBoundingClientRect()).filter(({ height }) => height);
  if (!places.length) return;
  const edges = box.getBoundingClientRect();
  const above = Math.min(...places.map(({ top }) => top)) - edges.top;
  const below = edges.bottom - Math.max(...places.map(({ bottom }) => bottom));
  const spare = Math.max(0, Math.min(margin, (above + below) / 2));
  box.scrollTop += Math.min(above - spare, Math.max(spare - below, 0));
}
