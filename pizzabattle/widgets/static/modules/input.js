// Reports clicks, forms, typing and chosen files to the kernel.

/** @import { Send, Values } from "./kernel.js" */
import { insistent, noteTyping, typingGroup } from "./drafts.js";
import { listenToDragging } from "./dragging.js";

const TYPING_PAUSE_MS = 150;
const LONGEST_UNSENT_MS = 1000;
const MOST_BYTES_AT_ONCE = 6_000_000;

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenToInput(root, send) {
  /** @type {(() => void) | null} Sends what was typed since the last pause. It goes before anything else. */
  let unsent = null;
  let [pause, unsentSince] = [0, 0];
  const sendTyping = () => {
    clearTimeout(pause);
    unsent?.();
    unsent = null;
  };
  /** @param {Event} event */
  const senderFor = (event) => (nearest(event, "insists") ? insistent(send) : send);
  /**
   * @param {Event} event
   * @param {string} name
   */
  const sendFields = (event, name) => {
    sendTyping();
    const group = nearest(event, name);
    if (group?.dataset[name]) senderFor(event)(group.dataset[name], fieldValues(group));
  };
  actOnce(root);
  listenToDragging(root, (key) => (root.querySelector("[data-insists]") ? insistent(send) : send)(key));
  root.addEventListener("click", (event) => {
    const control = nearest(event, "act");
    if (!control?.dataset.act) return;
    if (control instanceof HTMLAnchorElement) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // The browser opens another tab.
      event.preventDefault();
    }
    sendTyping();
    senderFor(event)(control.dataset.act);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    sendFields(event, "submit");
  });
  root.addEventListener("change", async (event) => {
    const input = event.target;
    if (input instanceof HTMLInputElement && input.dataset.file && input.files?.length) {
      send(input.dataset.file, await filesValues([...input.files], Number(input.dataset.most)));
      input.value = ""; // Or choosing the same file again would fire nothing.
    } else {
      sendFields(event, "change");
    }
  });
  root.addEventListener("input", ({ target, timeStamp }) => {
    const [group, key] = target instanceof Element ? typingGroup(target) : [];
    if (!group || !key) return;
    const values = fieldValues(group);
    const receipt = noteTyping(key, values, Boolean(root.querySelector(".whole-page")));
    if (!unsent) unsentSince = timeStamp;
    // A slider reports while it is being dragged, and text at a pause, or now and then if there is none.
    const sliding = target instanceof HTMLInputElement && target.type === "range";
    const due = unsent && (sliding || timeStamp - unsentSince > LONGEST_UNSENT_MS);
    unsent = () => send(key, values, receipt);
    if (due) return;
    clearTimeout(pause);
    pause = setTimeout(sendTyping, TYPING_PAUSE_MS);
  });
}

/**
 * Drops the later clicks of a double click, which would act again, or on whatever has come under the pointer.
 * They count on a control that steps, as its arrow key shows, or that the kernel says `data-repeats`.
 * @param {HTMLElement} root
 */
function actOnce(root) {
  /** @type {string | null | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const sift = (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, [data-act]") : null;
    const key = control?.getAttribute("data-act");
    if (event.detail < 2) first = key;
    else if (control && !(key === first && control.matches('[data-repeats], [data-keys*="Arrow"]'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("click", sift, { capture: true });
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
  return Object.fromEntries(
    fields.map(({ name, type, checked, value }) => [name, type === "checkbox" && !checked ? "" : value]),
  );
}

/**
 * The size is checked here, since a message that is too large would silently cut the connection.
 * @param {File[]} files The values of each after the first end in its number.
 * @param {number} mostBytes
 * @returns {Promise<Values>}
 */
async function filesValues(files, mostBytes) {
  /** @type {Values} */
  const values = {};
  let room = Math.max(mostBytes, MOST_BYTES_AT_ONCE);
  for (const [number, file] of files.entries()) {
    values[`name${number || ""}`] = file.name;
    if (file.size > Math.min(mostBytes, room)) continue;
    room -= file.size;
    const reader = new FileReader();
    await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsDataURL(file));
    values[`base64${number || ""}`] = String(reader.result).split(",")[1] ?? "";
  }
  return values;
}
