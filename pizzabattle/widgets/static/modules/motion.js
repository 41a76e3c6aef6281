// Shows a move: each card flies from its place to its new one. It knows the kernel's marks, and no rule.
//
// `.flights` names the position (`data-at`) and those that lead straight to it (`data-after`). Each of its
// children is a card's face, with the places at which it starts and ends. A `data-piece` slides by itself, and
// each `data-later` appears after the one before.

import { marked } from "./dom.js";
import { arrow, clearSky, launch, placeOf, places } from "./sky.js";

const FLIGHT_MS = 480;
const ALL_LEAVE_MS = 300;
const LINE_MS = 170;

/** @type {Animation[]} */
let running = [];

/**
 * Call it before a painting, and the function that it gives after it.
 * @param {HTMLElement} root
 * @param {string} html
 * @returns {() => void}
 */
export function noteMotion(root, html) {
  const was = root.querySelector(".flights");
  const [, at, after] = /class="flights" data-at="([^"]*)" data-after="([^"]*)"/.exec(html) ?? [];
  const left = was?.getAttribute("data-at");
  if (!was || !left || !at || left === at) return () => {};
  for (const animation of running) animation.finish();
  running = [];
  clearSky();
  // 1 for the position before, 2 for the one before that, and 0 for any other.
  const back = (was.getAttribute("data-after") ?? "").split(" ").indexOf(at) + 1;
  const moves = back || after.split(" ").indexOf(left) + 1;
  if (!moves) return () => {};
  const undone = /** @type {Element} */ (was.cloneNode(true));
  const before = places(root);
  const pieces = new Map(marked(root, "piece").map(([piece, name]) => [name, piece.getBoundingClientRect()]));
  // In the next frame, whose layout is due anyway.
  return () =>
    requestAnimationFrame(() => {
      const now = root.querySelector(".flights");
      if (now?.getAttribute("data-at") !== at) return;
      const faces = (back ? undone : now).querySelectorAll(
        moves > 1 ? "[data-start]" : "[data-start]:not([data-earlier])",
      );
      show(root, /** @type {HTMLElement[]} */ ([...faces]), back > 0, before, pieces);
    });
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement[]} faces
 * @param {boolean} back
 * @param {ReturnType<typeof places>} before
 * @param {Map<string, DOMRect>} pieces
 */
function show(root, faces, back, before, pieces) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const after = faces.length ? places(root) : [];
  const slides = marked(root, "piece").map(([piece, name]) => ({
    piece,
    from: pieces.get(name),
    to: piece.getBoundingClientRect(),
  }));
  const ways = (back ? faces.reverse() : faces).map((face) => {
    const { start = "", end = "", face: card } = face.dataset;
    return {
      face,
      from: placeOf(before, back ? end : start, card),
      to: placeOf(after, back ? start : end, card, true),
    };
  });
  ways.forEach(({ face, from, to }, number) => {
    if (!from || !to) return;
    if (still) {
      arrow(from.box, to.box, face);
      return;
    }
    const timing = { duration: FLIGHT_MS, delay: (number * ALL_LEAVE_MS) / Math.max(ways.length, 3) };
    running.push(launch(face, from.box, to.box, timing));
    if (to.card) running.push(to.card.animate({ opacity: [0, 0] }, timing.duration + timing.delay));
  });
  for (const { piece, from, to } of slides) {
    if (!from?.width || !to.width || Math.hypot(from.x - to.x, from.y - to.y) < 12) continue;
    if (still) arrow(from, to);
    else running.push(slide(piece, from, to));
  }
  if (still || back) return;
  marked(root, "later").forEach(([line], number) => {
    const timing = { duration: LINE_MS, delay: FLIGHT_MS / 2 + number * LINE_MS };
    running.push(line.animate({ opacity: [0, 1] }, { ...timing, fill: "backwards" }));
  });
}

/**
 * In shares of its own size, since a part of the page may be zoomed.
 * @param {Element} piece
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function slide(piece, from, to) {
  const [across, down] = [(from.x - to.x) / to.width, (from.y - to.y) / to.height];
  const transform = [`translate(${100 * across}%, ${100 * down}%)`, "none"];
  return piece.animate({ transform }, { duration: FLIGHT_MS, easing: "ease-in-out" });
}
