// Steps through the pages that were drawn when the study was exported. No rule of any game is here.

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const [main, chapters, hands] = ["main", "[name=chapter]", "[name=hands]"].map((name) => document.querySelector(name));
const KEYS = { ArrowLeft: "back", PageUp: "back", ArrowRight: "forward", PageDown: "forward", Home: "start", h: "hands" };

unpack(main.dataset.pages).then(({ seam, pieces, steps }) => {
  let at = 0;

  function show(next) {
    if (next === null) return;
    const step = steps[(at = next)];
    main.innerHTML = step.pages[Number(hands.checked)].map((piece) => pieces[piece]).join(seam);
    chapters.value = step.start;
    for (const way of ["back", "forward"]) document.querySelector(`[data-way=${way}]`).ariaDisabled = step[way] === null ? "true" : null;
  }

  document.addEventListener("click", ({ target }) => {
    const { way, branch } = target.closest("[data-way], [data-branch]")?.dataset ?? {};
    if (way || branch) show(way ? steps[at][way] : steps[at].branches[branch]);
  });
  document.addEventListener("keydown", (event) => {
    const way = KEYS[event.key];
    if (!way || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    way === "hands" ? hands.click() : show(steps[at][way]);
  });
  chapters.addEventListener("change", () => show(Number(chapters.value)));
  hands.addEventListener("change", () => show(at));
  show(0);
});
