// The keyboard. A control names its keys in `data-keys`, as `ArrowLeft` or `Shift+ArrowLeft`.

import { isPublished, marked } from "./dom.js";

/**
 * Keys belong to the widget that has the focus; a published page also takes those that belong to nothing.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function listenToKeys(root, signal) {
  /** @param {KeyboardEvent} event */
  const pressLoose = (event) => {
    const owner = root.querySelector(isPublished() ? ".leading" : ".whole-page");
    if (event.target === document.body && owner && !event.defaultPrevented) press(root, event);
  };
  /**
   * Jupyter would cut the cell at `x`. It looks for this mark first on the element that has the focus.
   * Its shortcuts with Ctrl, and Shift+Enter, stay its own. In a field or a form only saving does, since
   * running the cell would drop what was typed.
   * @param {KeyboardEvent} event
   */
  const keepFromJupyter = ({ target, key, ctrlKey, metaKey, shiftKey }) => {
    if (!(target instanceof Element && root.contains(target))) return;
    const jupyters = target.matches(":read-write, form *")
      ? (ctrlKey || metaKey) && key === "s"
      : ctrlKey || metaKey || (shiftKey && key === "Enter");
    target.toggleAttribute("data-lm-suppress-shortcuts", !jupyters);
  };
  addEventListener("keydown", keepFromJupyter, { capture: true, signal });
  // JupyterLab cancels Enter and undo in any field inside a cell, if this event reaches the field.
  root.addEventListener("beforeinput", (event) => event.stopPropagation(), { capture: true });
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
