// The kernel asks to be called back by drawing an element with `data-timer` and `data-ms`.

/** @import { Send } from "./kernel.js" */
import { marked } from "./dom.js";
import { BEAT_MS } from "./heartbeat.js";

/**
 * Gives the function that makes the running timers those that `root` now asks for.
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export function timerKeeper(root, send, signal) {
  /** @type {Map<string, number>} */
  const timers = new Map();
  /**
   * A message can be lost while the connection is down, so a timer rings again until its key has gone.
   * @param {string} key
   */
  const ring = (key) => {
    send(key);
    timers.set(key, setTimeout(ring, BEAT_MS, key));
  };
  signal.addEventListener("abort", () => timers.forEach(clearTimeout));
  return () => {
    const wanted = new Map(marked(root, "timer").map(([element, key]) => [key, Number(element.dataset.ms)]));
    for (const [key, timer] of timers) {
      if (wanted.has(key)) continue;
      clearTimeout(timer);
      timers.delete(key);
    }
    for (const [key, ms] of wanted) if (!timers.has(key)) timers.set(key, setTimeout(ring, ms, key));
  };
}
