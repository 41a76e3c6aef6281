// Puts the page together: shows the kernel's markup and reports what the user does. No rule of a game is here.

/** @import { Model } from "./kernel.js" */
import { perform } from "./effects.js";
import { greet } from "./greeting.js";
import { watchKernel } from "./heartbeat.js";
import { watchAddress } from "./history.js";
import { listenToInput } from "./input.js";
import { sender } from "./kernel.js";
import { listenToKeys } from "./keys.js";
import { listenToPrinting } from "./printing.js";
import { listenToEntries } from "./scrolling.js";
import { countStores, watchStorage } from "./storage.js";
import { timerKeeper } from "./timers.js";
import { createRoot, viewPainter } from "./view.js";

/** @type {Map<string, number>} How many views each widget has on the page, by its token. */
const views = new Map();

/**
 * Effects are performed once for the model, however many times it is displayed.
 * @param {Model} model
 */
export function initialize(model) {
  const life = new AbortController();
  watchStorage(model, life.signal);
  countStores(model);
  model.on("msg:custom", (message) => perform(message, model));
  return () => life.abort();
}

/**
 * @param {Model} model
 * @param {HTMLElement} parent
 * @param {string} style
 * @param {string} symbols The art that `<use>` elements refer to.
 */
export function render(model, parent, style, symbols) {
  const [root, token] = [createRoot(parent, style, symbols), model.get("_token")];
  views.set(token, (views.get(token) ?? 0) + 1);
  const life = new AbortController();
  const send = sender(model);
  const show = viewPainter(root);
  const armTimers = timerKeeper(root, send, life.signal);
  const paint = () => {
    show(model.get("html"));
    armTimers();
  };
  listenToInput(root, send);
  listenToKeys(root, life.signal);
  listenToEntries(root);
  listenToPrinting(root, life.signal);
  model.on("change:html", paint);
  paint();
  greet(send);
  watchAddress(root, send, life.signal);
  watchKernel(root, model, life.signal);
  return () => {
    life.abort();
    model.off("change:html", paint);
    views.set(token, (views.get(token) ?? 1) - 1);
    if (!views.get(token)) send("bye");
  };
}
