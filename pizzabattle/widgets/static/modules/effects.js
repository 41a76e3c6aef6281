// Does for the kernel what only the browser can.

/** @import { Download, Message, Model } from "./kernel.js" */
import { takeReceipt } from "./drafts.js";
import { navigate } from "./history.js";
import { store } from "./storage.js";

/**
 * @param {Message} message
 * @param {Model} model
 */
export function perform(message, model) {
  if ("download" in message) download(message);
  if ("store" in message) store(message, model);
  if ("receipt" in message) takeReceipt(message.receipt);
  if ("navigate" in message) navigate(message);
}

/** @param {Download} message */
function download({ download: name, base64, type }) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
