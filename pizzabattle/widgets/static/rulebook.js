// Prints the aid; aid.css leaves the rest of the page out. Each widget loads this, and only the first acts.
document.addEventListener("click", (event) => {
  if (event.defaultPrevented || !event.target.closest?.("[data-print-aid]")) return;
  event.preventDefault();
  window.print();
});

// A `:has()` rule could find these, but Chromium would then restyle the whole page at every click.
addEventListener("beforeprint", () => {
  for (let at = document.querySelector(".pb .aid"); (at = at?.parentElement); ) at.classList.add("pb-holds-aid");
});
addEventListener("afterprint", () => {
  for (const holder of document.querySelectorAll(".pb-holds-aid")) holder.classList.remove("pb-holds-aid");
});

// An entry takes the place of a long list, and is read from its top.
document.addEventListener("click", (event) => {
  const root = event.target.closest?.(":is(.book-contents, .quick-answer) [data-act]")?.closest(".pb");
  if (root?.getBoundingClientRect().top < 0) root.scrollIntoView();
});
