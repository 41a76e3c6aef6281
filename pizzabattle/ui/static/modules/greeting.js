// Tells the kernel who is looking, and what their browser holds.

/** @import { Send } from "./kernel.js" */
import { keptValues } from "./autosave.js";
import { storedValues } from "./storage.js";

/**
 * Now, and whenever the address's hash changes.
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export function greet(send, signal) {
  const hello = () =>
    send("hello", {
      language: navigator.language,
      hash: location.hash.slice(1),
      address: location.href.split("#")[0],
      ...storedValues(),
      ...keptValues(),
    });
  hello();
  addEventListener("hashchange", hello, { signal });
}
