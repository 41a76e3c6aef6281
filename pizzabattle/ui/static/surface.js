// Shows the kernel's markup and reports what the user does with it. No rule of any game is here.

function listen(root, send) {
  const nearest = (event, name) => event.target.closest?.(`[data-${name}]`);
  root.addEventListener("click", (event) => {
    const control = nearest(event, "act");
    if (control) send(control.dataset.act);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.submit, fieldValues(event.target));
  });
  root.addEventListener("change", async (event) => {
    const input = event.target;
    if (input.dataset.file && input.files.length) {
      send(input.dataset.file, await upload(input));
      input.value = ""; // Or choosing the same file again would fire nothing.
    } else if (nearest(event, "change")) {
      send(nearest(event, "change").dataset.change, fieldValues(nearest(event, "change")));
    }
  });
  let pause;
  root.addEventListener("input", (event) => {
    const group = nearest(event, "typing");
    clearTimeout(pause);
    if (group) pause = setTimeout(() => send(group.dataset.typing, fieldValues(group)), 150);
  });
}

// A control names its keys in `data-keys`, as `ArrowLeft` or `Shift+ArrowLeft`.
function pressKey(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key !== "Escape" && event.target.matches?.("input, textarea, select")) return;
  const name = (event.shiftKey && event.key.length > 1 ? "Shift+" : "") + event.key;
  const controls = [...root.querySelectorAll("[data-keys]")].filter((control) => !control.closest("[inert]"));
  const control = controls.find((control) => control.dataset.keys.split(" ").includes(name));
  if (!control) return;
  event.preventDefault();
  event.stopPropagation();
  control.click();
}

function armTimers(root, timers, send) {
  const wanted = new Map([...root.querySelectorAll("[data-timer]")].map((t) => [t.dataset.timer, Number(t.dataset.ms)]));
  for (const [key, timer] of timers) {
    if (wanted.has(key)) continue;
    clearTimeout(timer);
    timers.delete(key);
  }
  // A message can be lost while the connection is down, so a timer rings again until its key has gone.
  const ring = (key) => {
    send(key);
    timers.set(key, setTimeout(ring, BEAT, key));
  };
  for (const [key, ms] of wanted) if (!timers.has(key)) timers.set(key, setTimeout(ring, ms, key));
}

// Scrolls only the list itself, where scrollIntoView would move the notebook too.
function followCurrent(root) {
  for (const list of root.querySelectorAll("[data-follow]")) {
    const row = list.querySelector("[aria-current]");
    if (!row || !list.clientHeight || list.followed === list.dataset.follow) continue;
    list.followed = list.dataset.follow;
    const [box, place] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
    list.scrollTop += Math.min(place.top - box.top - 30, 0) + Math.max(place.bottom - box.bottom + 30, 0);
  }
}

function keepFocus(root, key, opener) {
  const dialog = root.querySelector("[aria-modal]");
  if (dialog) return dialog.contains(document.activeElement) || dialog.focus({ preventScroll: true });
  if (root.contains(document.activeElement) && document.activeElement.dataset.act === key && !opener) return;
  const same = [...root.querySelectorAll("[data-act]")].find((control) => control.dataset.act === (opener ?? key));
  (same ?? root.querySelector(".acting .near") ?? root).focus({ preventScroll: true });
}

function render({ model, el }) {
  if (!document.getElementById("pb-logo")) document.body.insertAdjacentHTML("beforeend", SYMBOLS);
  const root = Object.assign(document.createElement("div"), { className: "pb", tabIndex: -1 });
  root.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take the arrow keys.
  el.append(root);
  const send = (key, values) => post(model, key, values);
  const timers = new Map();
  const show = painter(root);
  let opener = null; // The control to go back to when a dialog closes.

  function paint() {
    const focused = root.contains(document.activeElement);
    const key = document.activeElement?.dataset.act;
    show(withBitmaps(model.get("html")));
    const modal = root.querySelector("[aria-modal]");
    if (focused) keepFocus(root, key, modal ? null : opener);
    opener = modal ? (opener ?? key) : null;
    armTimers(root, timers, send);
    followCurrent(root);
  }

  // Keys belong to the widget that has the focus; a dashboard also takes those that belong to nothing.
  const looseKey = (event) => event.target === document.body && root.querySelector(".whole-page") && pressKey(root, event);
  listen(root, send);
  root.addEventListener("keydown", (event) => pressKey(root, event));
  document.addEventListener("keydown", looseKey);
  model.on("change:html", paint);
  paint();
  requestAnimationFrame(() => followCurrent(root));
  const greet = () => send("hello", greeting());
  greet();
  addEventListener("hashchange", greet);
  const stopWatching = watchKernel(root, model);
  return () => {
    stopWatching();
    removeEventListener("hashchange", greet);
    timers.forEach(clearTimeout);
    document.removeEventListener("keydown", looseKey);
    model.off("change:html", paint);
  };
}

// Messages are obeyed once for the model, however many times it is displayed.
export default { initialize: ({ model }) => serve(model), render };
