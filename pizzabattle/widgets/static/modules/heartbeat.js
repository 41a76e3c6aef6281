// Notices a kernel that has stopped answering.

/** @import { Model } from "./kernel.js" */
import { sender } from "./kernel.js";

export const BEAT_MS = 5000;
const MISSED_BEATS = 3;

/**
 * Beats are counted, not timed, so that a sleeping phone is not taken for a dead kernel when it wakes.
 * @param {HTMLElement} root
 * @param {Model} model
 * @param {AbortSignal} signal
 */
export function watchKernel(root, model, signal) {
  const send = sender(model);
  let missed = 0;
  const heard = () => {
    missed = 0;
    root.classList.remove("lost");
  };
  async function beat() {
    if (document.hidden) return;
    // The length tells the kernel whether this page missed a change while it was away.
    send("beat", { length: String([...model.get("html")].length) });
    if (missed++ < MISSED_BEATS) return;
    root.classList.add("lost");
    // A dashboard gets a new kernel by itself once its server answers, unless that would lose the study.
    if (!root.querySelector(".whole-page") || root.classList.contains("not-kept")) return;
    const answer = await fetch("voila/static/voila.js", { method: "HEAD", cache: "no-store" }).catch(
      () => null,
    );
    if (answer?.ok && missed > MISSED_BEATS + 1) {
      clearInterval(timer);
      location.reload();
    }
  }
  const timer = setInterval(beat, BEAT_MS);
  model.on("msg:custom", heard);
  document.addEventListener("visibilitychange", beat, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    model.off("msg:custom", heard);
  });
}
