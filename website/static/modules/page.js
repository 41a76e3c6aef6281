// Starts the site: downloads the App, starts it in a worker, and shows it with the widget's own scripts.

/** @import { Manifest, Part } from "./downloads.js" */
import { AlteredError, DownloadError, download, keepBuild } from "./downloads.js";
import { modelOf } from "./model.js";

const RETRY_MS = 10_000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [page, news, listing] = [document.documentElement, byId("news"), byId("manifest").textContent ?? ""];
/** @type {Manifest} */
const manifest = JSON.parse(listing);

/**
 * Gives the function that moves the progress bar on, towards the size of these parts.
 * @param {Part[]} parts
 */
function meter(parts) {
  const max = parts.reduce((sum, { size }) => sum + size, 0);
  const megabytes = (/** @type {number} */ bytes) =>
    (bytes / 1e6).toLocaleString(page.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  let value = 0;
  return (/** @type {number} */ bytes) => {
    value += bytes;
    for (const bar of news.querySelectorAll("progress")) Object.assign(bar, { max, value });
    for (const figure of news.querySelectorAll("[data-megabytes]"))
      figure.textContent = `${megabytes(value)} / ${megabytes(max)} MB`;
  };
}

/** @param {Blob} blob */
const inflate = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const old = error instanceof Error && error.message.startsWith("CompileError");
  if (error instanceof DownloadError)
    page.dataset.trouble = error instanceof AlteredError ? "altered" : "download";
  else page.dataset.trouble = old ? "old" : "failed";
}

async function start() {
  if (location.search === "?kept") history.replaceState(history.state, "", location.pathname + location.hash);
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => fail(event.message ? event : new DownloadError("worker.js")));
  const started = new Promise((resolve) =>
    worker.addEventListener("message", ({ data }) => {
      if (data.started) resolve(null);
      if (data.failed) fail(new Error(data.failed));
      news.classList.toggle("awaited", Boolean(data.awaiting));
    }),
  );
  const arrived = meter(manifest.first);
  const first = await Promise.all(manifest.first.map((part) => download(part, arrived).then(inflate)));
  news.classList.add("starting");
  const later = manifest.later.map(({ name, path }) => [name, new URL(path, location.href).href]);
  worker.postMessage({ first, later }, first);
  await started;
  await show(worker);
  // Firefox puts the question to the visitor, so it waits until they do something here.
  addEventListener("click", () => navigator.storage?.persist?.(), { once: true, capture: true });
  await fetchTheRest(worker);
  page.toggleAttribute("data-offline-ready", await keepBuild(listing).catch(() => false));
}

/**
 * It ends when the first screen is there.
 * @param {Worker} worker
 */
async function show(worker) {
  // Imported only here, or the downloads would wait for a score of small scripts.
  const { initialize, render } = await import("../../../pizzabattle/widgets/static/modules/widget.js").catch(
    (cause) => Promise.reject(new DownloadError("widget.js", { cause })),
  );
  const model = modelOf(worker);
  const drawn = new Promise((resolve) => model.on("change:html", resolve));
  initialize(model);
  render(model, byId("app"), byId("pb-style").textContent ?? "", "");
  await drawn;
  byId("loading").remove();
  news.classList.replace("starting", "over");
  scrollTo(0, 0); // The aid may have been scrolled.
}

/**
 * What the first screen does without. It keeps trying, since a visitor may walk in and out of reach.
 * @param {Worker} worker
 */
async function fetchTheRest(worker) {
  const arrived = meter([...manifest.later, ...manifest.scripts]);
  /** @param {Part} part */
  const fetchOne = async (part) => {
    for (;;) {
      const blob = await download(part, arrived).catch((error) =>
        error instanceof AlteredError ? error : null,
      );
      // An altered script is running already. The site only cannot be kept for use offline.
      if (blob instanceof AlteredError) return part.name && fail(blob);
      if (blob) return part.name && worker.postMessage({ name: part.name, bundle: await blob.arrayBuffer() });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  };
  await Promise.all([...manifest.later, ...manifest.scripts].map(fetchOne));
}

if (!page.dataset.trouble) start().catch(fail);
