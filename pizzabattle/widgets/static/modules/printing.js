// Prints the aid; aid.css leaves the rest of the page out.

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function listenToPrinting(root, signal) {
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-print-aid]")) print();
  });
  // Each view adds listeners of its own, so that closing one leaves the others able to print.
  addEventListener("beforeprint", () => markHolders(), { signal });
  addEventListener("afterprint", () => unmarkHolders(), { signal });
}

/** A `:has()` rule could find these, but Chromium would then restyle the whole page at every click. */
function markHolders() {
  const inUse = document.activeElement?.closest(".pb")?.querySelector(".aid");
  const aid = inUse ?? document.querySelector(".pb .aid");
  for (let at = aid?.parentElement; at; at = at.parentElement) at.classList.add("pb-holds-aid");
}

function unmarkHolders() {
  for (const holder of document.querySelectorAll(".pb-holds-aid")) holder.classList.remove("pb-holds-aid");
}
