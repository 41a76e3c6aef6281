// Dragging a card, by mouse or by finger. Its `data-drag` gives, for each `data-drop` that takes it, a control's key.

/** @import { Send } from "./kernel.js" */
import { marked } from "./dom.js";
import { lift, over } from "./sky.js";

/** Pixels that a press may wander and still be a click. */
const SLACK = 10;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenToDragging(root, send) {
  root.addEventListener("pointerdown", (down) => {
    const card = down.target instanceof Element ? down.target.closest("[data-drag]") : null;
    if (card && down.isPrimary && down.button === 0) follow(root, card, down, send);
  });
}

/**
 * @param {HTMLElement} root
 * @param {Element} card
 * @param {PointerEvent} down
 * @param {Send} send
 */
function follow(root, card, down, send) {
  /** @type {Record<string, string>} */
  const keys = JSON.parse(card.getAttribute("data-drag") ?? "{}");
  const held = new AbortController();
  const pads = () => marked(root, "drop").filter(([, name]) => name in keys);
  /** @type {HTMLElement | undefined} */
  let ghost;
  /** @param {PointerEvent} event */
  const padAt = ({ clientX: x, clientY: y }) =>
    pads().find(([pad]) => {
      const { left, right, top, bottom } = pad.getBoundingClientRect();
      return left < x && x < right && top < y && y < bottom;
    });
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!ghost && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
    if (!ghost) {
      const face = document.createElement("div");
      face.append(card.querySelector(".i")?.cloneNode(true) ?? "");
      ghost = lift(face);
    }
    ghost.style.transform = over({ x: event.clientX, y: event.clientY, width: 0, height: 0 });
    const [under] = padAt(event) ?? [];
    for (const [pad] of pads()) pad.dataset.open = pad === under ? "under" : "yes";
  };
  const end = () => {
    held.abort();
    ghost?.remove();
    for (const [pad] of marked(root, "open")) delete pad.dataset.open;
  };
  /** @param {PointerEvent} event */
  const drop = (event) => {
    const [, name] = (ghost && padAt(event)) || [];
    end();
    if (name) send(keys[name]);
  };
  const { signal } = held;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
}
