// Links and presenting: the clipboard, full screen, and the size of the screen.

// Over plain HTTP there is no navigator.clipboard, but a selected field can still be copied.
function copyField(field) {
  field.select();
  if (!document.execCommand("copy")) navigator.clipboard?.writeText(field.value);
}

// A browser grants these only during the click itself, so they cannot wait for the kernel.
function actAtOnce({ target }) {
  const root = target.closest?.(".pb");
  const wish = root && target.closest("[data-browser]")?.dataset.browser;
  if (wish === "copy") copyField(root.querySelector("[data-copied]"));
  if (wish === "leave-screen" || wish === "toggle-screen") document.fullscreenElement && document.exitFullscreen();
  if (wish === "fill-screen" || wish === "toggle-screen") document.fullscreenElement || root.requestFullscreen?.().catch(() => {});
}

// The presenter is laid out for 1280 by 768, and scaled to whatever the projector has.
function measureScreen() {
  const fit = innerWidth < 700 ? 1 : Math.min(innerWidth / 1280, innerHeight / 768);
  document.documentElement.style.setProperty("--pb-fit", fit);
}

// Every widget loads these scripts afresh, and the window needs them once.
if (!window.pizzabattleListens) {
  window.pizzabattleListens = true;
  addEventListener("click", actAtOnce);
  addEventListener("resize", measureScreen);
  // The arrow keys must step again as soon as a chapter has been chosen.
  addEventListener("change", ({ target }) => target.closest?.("[data-lets-go]")?.closest(".pb").focus());
  measureScreen();
}
