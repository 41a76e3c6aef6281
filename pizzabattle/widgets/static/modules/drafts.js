// What the kernel has not yet answered: typing, which a dashboard's tab holds through a reload, and a vote.

/** @import { Send, Values } from "./kernel.js" */
import { read, write } from "./storage.js";

const REPEAT_MS = 1500;
const UNHEARD = "pizzabattle-unheard";

/** @type {Map<string, { values: Values, receipt: number, lasting: boolean }>} By the key of the message. */
const unheard = new Map();
// A kernel acts on a receipt once, and may outlive this page.
let receipts = Math.floor(Math.random() * 1e12);
let insisting = { receipt: 0, timer: 0 };

/**
 * Sends a message again and again until it is heard, or another takes its place.
 * @param {Send} send
 * @returns {Send}
 */
export const insistent = (send) => (key, values) => {
  const receipt = ++receipts;
  clearInterval(insisting.timer);
  insisting = { receipt, timer: setInterval(() => send(key, values, receipt), REPEAT_MS) };
  send(key, values, receipt);
};

/**
 * The fields whose typing is reported together with that in `field`, and the key of their message.
 * @param {Element} field
 * @returns {[group: Element, key: string] | []}
 */
export function typingGroup(field) {
  const form = field.closest("[data-draft]");
  if (form) return [form, `draft ${form.getAttribute("data-draft")}`];
  const group = field.closest("[data-typing]");
  return group ? [group, String(group.getAttribute("data-typing"))] : [];
}

/**
 * What the user has typed in a field's group, while the kernel's markup for it may be older.
 * @param {Element} field
 */
export const unheardIn = (field) =>
  unheard.size > 0 ? unheard.get(typingGroup(field)[1] ?? "")?.values : undefined;

/**
 * At each key, since the kernel hears only at a pause, and may have stopped.
 * @param {string} key
 * @param {Values} values
 * @param {boolean} lasting Whether it is to be sent again after a reload.
 * @returns {number} The receipt to ask the kernel for.
 */
export function noteTyping(key, values, lasting) {
  unheard.set(key, { values, receipt: ++receipts, lasting });
  if (lasting) storeUnheard();
  return receipts;
}

/** @param {number} receipt The kernel has heard its message, and sent all that it keeps of it. */
export function takeReceipt(receipt) {
  if (receipt === insisting.receipt) clearInterval(insisting.timer);
  for (const [key, typing] of unheard) {
    if (typing.receipt !== receipt) continue;
    unheard.delete(key);
    if (typing.lasting) storeUnheard();
  }
}

function storeUnheard() {
  const lasting = [...unheard]
    .filter(([, typing]) => typing.lasting)
    .map(([key, { values }]) => [key, values]);
  write("sessionStorage", UNHEARD, lasting.length ? JSON.stringify(lasting) : "");
}

/** @param {Send} send */
export function resendTyping(send) {
  try {
    for (const [key, values] of JSON.parse(read("sessionStorage", UNHEARD) || "[]"))
      send(key, values, noteTyping(key, values, true));
  } catch {} // It is damaged, and the next key that is typed replaces it.
}
