// Watches a published page's line to its server: says what is wrong with it, and reloads once it is mended.
// The template loads it, since without that line no widget's script arrives.

const LOOK_MS = 4000;

/** Has this page had its kernel, or been refused it? Until then it may only be slow to load. */
let tried = false;
/** How many looks in a row have found no websocket. Jupyter's own reconnection gets the first chance. */
let unconnected = 0;
let looking = false;
let leaving = false;

/** @returns {Record<"baseUrl" | "kernelId", string>} */
const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

/** Has the server sent all of the page? */
const whole = () => Boolean(document.getElementById("page-end"));

/** @param {string | null} trouble */
function tell(trouble) {
  for (const line of document.querySelectorAll("[data-trouble]"))
    line.toggleAttribute("hidden", line.getAttribute("data-trouble") !== trouble);
}

/**
 * @param {string} path
 * @param {string} method
 */
function ask(path, method = "GET") {
  const signal = AbortSignal.timeout(4 * LOOK_MS);
  return fetch(new URL(path, location.href), { method, signal, cache: "no-store" }).catch(() => null);
}

/** @returns {Promise<boolean>} */
function socketOpens() {
  const { baseUrl, kernelId } = config();
  const socket = new WebSocket(
    `${location.origin.replace("http", "ws")}${baseUrl}api/kernels/${kernelId}/channels`,
  );
  return new Promise((resolve) => {
    socket.onopen = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, 4 * LOOK_MS, false);
  }).finally(() => socket.close());
}

/**
 * Only if it is our server that answers: a proxy's own error page would never come back by itself.
 * @param {string} [why] It is shown for long enough to be read.
 */
async function startAgain(why) {
  if (!(await ask("voila/static/voila.js", "HEAD"))?.ok) return tell("server");
  if (document.querySelector(".pb.not-kept")) return tell(null); // The study would be lost.
  if (why) {
    tell(why);
    await new Promise((read) => setTimeout(read, LOOK_MS / 2));
  }
  location.reload();
}

/** Voila stops waiting for the widgets of a busy kernel, for good. A second load is tried, but no third. */
function lostItsWidgets() {
  const said = document.querySelector(".pb") ? "" : document.getElementById("rendered_cells")?.textContent;
  const lost = said?.includes("widget: model not found");
  if (!lost || history.state?.reloadedForWidgets) return false;
  history.replaceState({ ...history.state, reloadedForWidgets: true }, "");
  return true;
}

async function look() {
  if (document.querySelector("plaintext")) return; // The template has turned an old browser away.
  // A page that was cut off on its way may count as loading for ever, so then too the server is asked.
  const loading = document.readyState === "loading";
  if (loading && !config().kernelId) return;
  if (!loading && !whole()) return startAgain("stalled");
  const answer = await ask(`api/kernels/${config().kernelId}`);
  if (!answer || answer.status >= 500) return tell("server");
  if (!answer.ok) return startAgain(loading ? "stalled" : "ended");
  if (loading) return tell(null);
  if ((await answer.json()).connections) {
    [tried, unconnected] = [true, 0];
    return lostItsWidgets() ? startAgain("stalled") : tell(null);
  }
  if (++unconnected < 2) return;
  if (await socketOpens()) return tried ? startAgain() : undefined;
  tried = true;
  tell("websocket");
}

async function lookOnce() {
  if (looking || document.hidden) return;
  looking = true;
  await look().catch(() => tell("server"));
  looking = false;
}

setInterval(lookOnce, LOOK_MS);
// A phone that wakes asks at once whether its kernel outlived the sleep.
document.addEventListener("visibilitychange", lookOnce);
addEventListener("online", lookOnce);

// Once it has started, Voila ends the kernel at `beforeunload`, which iOS never sends.
// The server itself ends the kernel of a page that it could not send whole.
addEventListener("beforeunload", () => {
  leaving = "jupyterapp" in window;
});
addEventListener("pagehide", () => {
  const { baseUrl, kernelId } = config();
  const _xsrf = /(?:^|; )_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "";
  if (whole() && !leaving)
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
});
