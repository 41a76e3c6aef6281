// The keyboard. A control names its keys in `data-keys`, as `ArrowLeft` or `Shift+ArrowLeft`.

import { marked } from "./dom.js";

/**
 * Keys belong to the widget that has the focus; a dashboard also takes those that belong to nothing.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function listenToKeys(root, signal) {
  /** @param {KeyboardEvent} event */
  const pressLoose = (event) => {
    if (event.target === document.body && root.querySelector(".whole-page")) press(root, event);
  };
  root.addEventListener("keydown", (event) => press(root, event));
  document.addEventListener("keydown", pressLoose, { signal });
}

/**
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
function press(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (typing && event.key !== "Escape") return;
  const name = (event.shiftKey && event.key.length > 1 ? "Shift+" : "") + event.key;
  const controls = marked(root, "keys").filter(([control]) => !control.closest("[inert]"));
  const [control] = controls.find(([, keys]) => keys.split(" ").includes(name)) ?? [];
  if (!control) return;
  event.preventDefault();
  event.stopPropagation();
  control.click();
}
