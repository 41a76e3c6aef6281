// Keeps a dashboard's address and history in step with its pages. A notebook's widget is never told to.

/** @import { Navigate, Send } from "./kernel.js" */

// While a dialog or the presenter is open, the history has one more entry, for Back to take away.
const COVER = { pizzabattle: "cover" };
// An entry without a mark is an address that has just been typed or pasted.
const SHOWN = { pizzabattle: "shown" };

/** @type {Navigate[] | null} While we step back over that entry ourselves, what must wait until we have. */
let waiting = null;

/** @param {Navigate} message */
export function navigate(message) {
  if (waiting) {
    waiting.push(message);
    return;
  }
  const { navigate: hash, title, covered, replace } = message;
  const onCover = history.state?.pizzabattle === COVER.pizzabattle;
  const moved = location.hash !== `#${hash}`;
  if (moved) history[replace || onCover ? "replaceState" : "pushState"](SHOWN, "", `#${hash}`);
  else if (!history.state) history.replaceState(SHOWN, "");
  document.title = title;
  if (covered && (moved || !onCover)) history.pushState(COVER, "");
  if (!covered && !moved && onCover) {
    waiting = [];
    history.back();
  }
}

/**
 * Reports Back, Forward and a typed address.
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export function watchAddress(root, send, signal) {
  const moved = () => {
    const held = waiting;
    waiting = null;
    if (held) held.forEach(navigate);
    else if (root.querySelector(".whole-page"))
      send("address", { hash: location.hash.slice(1), ...(history.state && { again: "yes" }) });
  };
  addEventListener("popstate", moved, { signal });
}
