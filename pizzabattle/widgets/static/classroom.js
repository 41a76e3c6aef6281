// A phone that wakes asks at once whether its kernel outlived the sleep, rather than miss beats first.
async function rejoinIfDropped() {
  const root = document.querySelector(".pb:has(.whole-page):not(.not-kept)");
  const config = document.getElementById("jupyter-config-data");
  if (document.hidden || !root || !config) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  const reply = await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" }).catch(() => null);
  if (reply?.status === 404) location.reload();
}

if (!window.pizzabattleRejoins) {
  window.pizzabattleRejoins = true;
  document.addEventListener("visibilitychange", rejoinIfDropped);
  addEventListener("online", rejoinIfDropped);
}
