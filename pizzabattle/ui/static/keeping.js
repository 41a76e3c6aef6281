// Nothing lost: the study is kept in the browser, and a kernel that stops answering is noticed.

const KEPT = "pizzabattle-kept";
const RECENT = "pizzabattle-recent:";
const MOST_RECENT = 8;
const MOST_RECENT_LETTERS = 2_000_000; // Of a browser's five million, so that lessons and cards have room.

// Session storage is this tab's alone, and survives a reload. Local storage outlives the tab.
function keptValues() {
  try {
    const others = recentKeys().filter((key) => key !== RECENT + tabId());
    const recent = others.map((key) => ["recent " + key.slice(RECENT.length), localStorage[key].replace(/^\d+ /, "")]);
    return { kept: sessionStorage[KEPT] ?? "", ...Object.fromEntries(recent) };
  } catch {
    return { kept: "" };
  }
}

// A duplicated tab inherits the session storage, so only a reload may take up the id that it finds there.
let thisTab;
function tabId() {
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  thisTab ??= (reloaded && sessionStorage[KEPT + "-tab"]) || Math.random().toString(36).slice(2);
  return (sessionStorage[KEPT + "-tab"] = thisTab);
}

function recentKeys() {
  const time = (key) => parseInt(localStorage[key]) || 0;
  return Object.keys(localStorage).filter((key) => key.startsWith(RECENT)).sort((a, b) => time(b) - time(a));
}

function keep({ keep: text, unsaved, continues }) {
  let failed = false;
  try {
    sessionStorage[KEPT] = text;
  } catch {
    failed = true;
  }
  for (const root of document.querySelectorAll(".pb")) root.classList.toggle("not-kept", failed);
  try {
    if (unsaved) localStorage[RECENT + tabId()] = `${Date.now()} ${text}`;
    else localStorage.removeItem(RECENT + tabId());
    if (continues) localStorage.removeItem(RECENT + continues);
    let letters = 0;
    recentKeys().forEach((key, n) => {
      letters += localStorage[key].length;
      if (n >= MOST_RECENT || (n && letters > MOST_RECENT_LETTERS)) localStorage.removeItem(key);
    });
  } catch {} // The tab's own copy is the one that a reload needs.
}

const BEAT = 5000;
const MISSED_BEATS = 3;

// Beats are counted, not timed, so that a sleeping phone is not taken for a dead kernel when it wakes.
function watchKernel(root, model) {
  let missed = 0;
  const heard = () => {
    missed = 0;
    root.classList.remove("lost");
  };
  async function beat() {
    if (document.hidden) return;
    // The length tells the kernel whether this page missed a change while it was away.
    post(model, "beat", { length: String([...model.get("html")].length) });
    if (missed++ < MISSED_BEATS) return;
    root.classList.add("lost");
    // A dashboard gets a new kernel by itself once its server answers, unless that would lose the study.
    if (!root.querySelector(".whole-page") || root.classList.contains("not-kept")) return;
    const alive = await fetch("alive", { method: "HEAD", cache: "no-store" }).then(() => true, () => false);
    if (alive && missed > MISSED_BEATS + 1) {
      clearInterval(timer);
      location.reload();
    }
  }
  const timer = setInterval(beat, BEAT);
  model.on("msg:custom", heard);
  document.addEventListener("visibilitychange", beat);
  return () => {
    clearInterval(timer);
    model.off("msg:custom", heard);
    document.removeEventListener("visibilitychange", beat);
  };
}
