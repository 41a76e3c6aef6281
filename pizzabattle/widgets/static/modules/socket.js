// A pupil's page: the widget's own scripts, with a plain websocket where they expect a kernel.

/** @import { Message } from "./kernel.js" */
import { greet } from "./greeting.js";
import { sender } from "./kernel.js";
import { standaloneModel } from "./standalone.js";
import { initialize, render } from "./widget.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 4000;
/** The server's code for a tab whose place a later one has taken. */
const REPLACED = 4000;

/** @param {string} trouble The name of the line to show, if any. */
function tell(trouble) {
  for (const line of document.querySelectorAll("[data-trouble]"))
    line.toggleAttribute("hidden", line.getAttribute("data-trouble") !== trouble);
}

/** @returns {Promise<string>} Why no websocket opens. If the door has something to say, it goes there. */
async function findTrouble() {
  const answer = await fetch(location.pathname, { cache: "no-store" }).catch(() => null);
  if (answer?.headers.has("Pizzabattle-Door") && !document.querySelector(".pb.not-kept")) location.reload();
  return answer?.ok ? "websocket" : "server";
}

/**
 * Keeps a line to the server open, and gives the function that sends on it.
 * @param {(page: string | null, effects: Message[]) => void} hear
 */
function line(hear) {
  const address = new URL(`pupil/${Math.random().toString(36).slice(2)}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;
  let [failures, timer] = [0, 0];
  /** @param {number} ms */
  const connectAfter = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  };
  function connect() {
    const old = socket;
    socket = new WebSocket(address);
    if (old) Object.assign(old, { onclose: null, onmessage: null }).close();
    connectAfter(3 * PATIENCE_MS);
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      [failures, timer] = [0, 0];
      tell("");
      hear(.../** @type {[string | null, Message[]]} */ (JSON.parse(data)));
    };
    socket.onclose = async ({ code }) => {
      clearTimeout(timer);
      if (code === REPLACED) {
        addEventListener("pointerdown", () => connectAfter(0), { once: true });
        return tell("replaced");
      }
      connectAfter(failures++ ? RETRY_MS * (1 + Math.random()) : 0);
      const trouble = failures % 3 === 2 ? await findTrouble() : "";
      if (trouble && failures) tell(trouble);
    };
  }
  connect();
  /** @param {{ key: string }} message */
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    const isUploading = socket.bufferedAmount > 0;
    socket.send(JSON.stringify(message));
    // After a sleep, a line can look open and lead nowhere.
    if (message.key === "beat" && !timer && !isUploading) connectAfter(PATIENCE_MS);
  };
}

/**
 * @param {HTMLElement} parent
 * @param {string} style
 */
export function start(parent, style) {
  const [model, hear] = standaloneModel(
    line((page, effects) => {
      if (page !== null) document.getElementById("loading")?.remove();
      hear(page, effects);
      if (effects.some((effect) => "greet" in effect)) greet(sender(model));
    }),
  );
  initialize(model);
  render(model, parent, style, "");
}
