// The service worker. It only reads the cache, which `downloads.js` fills, so it is the same in every build.

const PATIENCE_MS = 3000;
const home = registration.scope;
const kept = (address) => caches.match(address, { cacheName: `pizzabattle ${home}`, ignoreVary: true });

/** The newest page, or else the last one whose files are all here. */
async function page(request) {
  const old = await kept(home);
  if (old && new URL(request.url).search === "?kept") return old;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!old) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  return answer?.ok || answer?.type === "opaqueredirect" ? answer : old;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [home, `${home}index.html`].includes(address))
    event.respondWith(page(request));
  else if (address.startsWith(`${home}files/`))
    event.respondWith(kept(address).then((file) => file ?? fetch(request)));
});
