// Reports clicks, forms, typing and chosen files to the kernel.

/** @import { Send, Values } from "./kernel.js" */
import { noteTyping } from "./drafts.js";

const TYPING_PAUSE_MS = 150;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenToInput(root, send) {
  /** @type {(() => void) | null} Sends what was typed since the last pause. It goes before anything else. */
  let unsent = null;
  let pause = 0;
  const sendTyping = () => {
    clearTimeout(pause);
    unsent?.();
    unsent = null;
  };
  /**
   * @param {Event} event
   * @param {string} name
   */
  const sendFields = (event, name) => {
    sendTyping();
    const group = nearest(event, name);
    if (group?.dataset[name]) send(group.dataset[name], fieldValues(group));
  };
  root.addEventListener("click", (event) => {
    const control = nearest(event, "act");
    if (!control?.dataset.act) return;
    if (control instanceof HTMLAnchorElement) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // The browser opens another tab.
      event.preventDefault();
    }
    sendTyping();
    send(control.dataset.act);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    sendFields(event, "submit");
  });
  root.addEventListener("change", async (event) => {
    const input = event.target;
    if (input instanceof HTMLInputElement && input.dataset.file && input.files?.length) {
      send(input.dataset.file, await fileValues(input.files[0], Number(input.dataset.most)));
      input.value = ""; // Or choosing the same file again would fire nothing.
    } else {
      sendFields(event, "change");
    }
  });
  root.addEventListener("input", (event) => {
    const form = nearest(event, "draft");
    const group = form ?? nearest(event, "typing");
    if (!group) return;
    const [draft, values] = [form?.dataset.draft, fieldValues(group)];
    if (draft && root.querySelector(".whole-page")) noteTyping(draft, values);
    const key = draft ? `draft ${draft}` : String(group.dataset.typing);
    // A slider reports while it is being dragged, and text only at a pause.
    const due = unsent && event.target instanceof HTMLInputElement && event.target.type === "range";
    unsent = () => send(key, values);
    if (due) return;
    clearTimeout(pause);
    pause = setTimeout(sendTyping, TYPING_PAUSE_MS);
  });
}

/**
 * @param {Event} event
 * @param {string} name
 * @returns {HTMLElement | null} What has `data-NAME`, at or above the event's target.
 */
function nearest({ target }, name) {
  return target instanceof Element ? target.closest(`[data-${name}]`) : null;
}

/**
 * @param {Element} within A field, or what holds some.
 * @returns {Values}
 */
export function fieldValues(within) {
  const named = within.matches("[name]") ? [within] : [...within.querySelectorAll("[name]")];
  const fields = /** @type {HTMLInputElement[]} */ (named);
  const given = fields.filter((field) => field.checked || !["checkbox", "radio"].includes(field.type));
  return Object.fromEntries(given.map((field) => [field.name, field.value]));
}

/**
 * The size is checked here, since a message that is too large would silently cut the connection.
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<Values>}
 */
async function fileValues(file, mostBytes) {
  if (file.size > mostBytes) return { name: file.name, "too-big": "yes" };
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsDataURL(file));
  return { name: file.name, base64: String(reader.result).split(",")[1] ?? "" };
}
