// Tells the kernel who is looking, and what their browser holds.

/** @import { Send } from "./kernel.js" */
import { resendTyping } from "./drafts.js";
import { storedValues } from "./storage.js";

/** @param {Send} send */
export function greet(send) {
  send("hello", {
    language: navigator.language,
    hash: location.hash.slice(1),
    address: location.href.split("#")[0],
    ...storedValues(),
  });
  resendTyping(send);
}
