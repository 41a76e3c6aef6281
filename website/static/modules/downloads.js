// Fetches the files of a build, and keeps them for a visit with no network. `offline.js` serves what is kept.

/** @typedef {{ name: string, path: string, size: number, sha256: string }} Part */
/** @typedef {Record<"first" | "later" | "scripts", Part[]>} Manifest */

/** A line that brings nothing for this long is taken to be down. */
const STALL_MS = 30_000;

const home = new URL(".", location.href).href;
// A page that is not on HTTPS has no cache, and a private window may refuse one. Both work while online.
const opened = (async () => caches.open(`pizzabattle ${home}`))().catch(() => null);
/** @type {unknown[]} Writes to the cache, for which the first screen does not wait. */
const storing = [];

export class DownloadError extends Error {}
/** The whole file came, and is not the one that was built. Asking again would bring the same. */
export class AlteredError extends DownloadError {}

/**
 * @param {Part} part
 * @param {(bytes: number) => void} arrived
 * @returns {Promise<Blob>}
 */
export async function download(part, arrived) {
  const cache = await opened;
  const kept = await cache?.match(part.path).then((file) => file?.blob());
  if (kept?.size === part.size) {
    arrived(kept.size);
    return kept;
  }
  await cache?.delete(part.path);
  let counted = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived(bytes - counted);
    counted = bytes;
  };
  // The second try goes past the browser's own cache, which may hold a damaged copy.
  const blob = await fetched(part, "default", count)
    .catch(() => fetched(part, "reload", count))
    .catch((cause) => {
      count(0);
      throw cause instanceof AlteredError ? cause : new DownloadError(part.path, { cause });
    });
  storing.push(cache?.put(part.path, new Response(blob)).catch(() => {})); // The disk may be full.
  return blob;
}

/**
 * @param {Part} part
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} count
 */
async function fetched({ path, sha256 }, cache, count) {
  const line = new AbortController();
  const watch = () => setTimeout(() => line.abort(), STALL_MS);
  let [timer, size] = [watch(), 0];
  const answer = await fetch(path, { cache, signal: line.signal });
  if (!answer.ok || !answer.body) throw new Error(`Status ${answer.status}`);
  const reader = answer.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearTimeout(timer);
    timer = watch();
    chunks.push(read.value);
    size += read.value.length;
    count(size);
  }
  clearTimeout(timer);
  // Git and FTP may change the line ends of a script on its way to the host, which does it no harm.
  const content = path.endsWith(".js") ? [(await new Blob(chunks).text()).replaceAll("\r\n", "\n")] : chunks;
  const blob = new Blob(content, { type: answer.headers.get("Content-Type") ?? "" });
  if (crypto.subtle && (await digest(blob)) !== sha256) throw new AlteredError(path);
  return blob;
}

/** @param {Blob} blob */
async function digest(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Makes this build the one that opens offline, if all of it is in the cache, and forgets any other.
 * @param {string} manifest As the page has it.
 * @returns {Promise<boolean>}
 */
export async function keepBuild(manifest) {
  const cache = await opened;
  if (!cache || !navigator.serviceWorker) return false;
  await Promise.all([navigator.serviceWorker.register("offline.js"), ...storing]);
  const parts = Object.values(/** @type {Manifest} */ (JSON.parse(manifest))).flat();
  const ours = new Set(parts.map(({ path }) => home + path));
  const held = (await cache.keys()).map(({ url }) => url).filter((url) => url !== home);
  if (held.filter((url) => ours.has(url)).length < ours.size) return false;
  const fresh = await fetch(home, { cache: "no-cache" }).catch(() => null);
  const page = await (fresh?.ok ? fresh : await cache.match(home))?.text();
  if (!page?.includes(manifest)) return false; // A newer build has come since this page did.
  await cache.put(home, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await Promise.all(held.filter((url) => !ours.has(url)).map((url) => cache.delete(url)));
  // The address without its last slash is beyond a service worker's reach. But a browser remembers a
  // host's permanent redirect, and follows it offline too.
  await fetch(home.slice(0, -1), { mode: "no-cors" })
    .then((answer) => answer.blob())
    .catch(() => null);
  await navigator.serviceWorker.ready;
  return true;
}
