// Reports clicks, forms, typing and chosen files to the kernel.

/** @import { Send, Values } from "./kernel.js" */

const TYPING_PAUSE_MS = 150;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenToInput(root, send) {
  /**
   * @param {HTMLElement | null} group
   * @param {string} name
   */
  const sendFields = (group, name) => {
    const key = group?.dataset[name];
    if (key) send(key, fieldValues(group));
  };
  root.addEventListener("click", (event) => {
    const key = nearest(event, "act")?.dataset.act;
    if (key) send(key);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    sendFields(nearest(event, "submit"), "submit");
  });
  root.addEventListener("change", async (event) => {
    const input = event.target;
    if (input instanceof HTMLInputElement && input.dataset.file && input.files?.length) {
      send(input.dataset.file, await fileValues(input.files[0], Number(input.dataset.most)));
      input.value = ""; // Or choosing the same file again would fire nothing.
    } else {
      sendFields(nearest(event, "change"), "change");
    }
  });
  let pause = 0;
  root.addEventListener("input", (event) => {
    const group = nearest(event, "typing");
    clearTimeout(pause);
    if (group) pause = setTimeout(sendFields, TYPING_PAUSE_MS, group, "typing");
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
