// Firefox 115 lacks `:has()`. There the styles ask for a mark instead, which is set after each painting.

const LACKING = !CSS.supports("selector(:has(a))");
const HAS = /:has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;

/** @type {string[]} What the styles ask about. An element's mark lists those that it has, by number. */
const asked = [];

/** @param {string} style */
export function withoutHas(style) {
  if (!LACKING) return style;
  return style.replace(HAS, (whole, /** @type {string} */ inner) => {
    if (inner.includes(":has(")) return whole;
    if (!asked.includes(inner)) asked.push(inner);
    // The second half matches nothing, and weighs in the cascade what the `:has()` did.
    return `:is(:where([data-has~="${asked.indexOf(inner)}"]), :not(*):is(${inner.replace(/^>/, "")}))`;
  });
}

/** @param {HTMLElement} root */
export function markHas(root) {
  if (!LACKING) return;
  /** @type {Map<HTMLElement, string>} */
  const marks = new Map();
  asked.forEach((inner, n) => {
    const holders = new Set();
    for (const found of root.querySelectorAll(inner.replace(/^>/, ""))) {
      for (let at = found.parentElement; at && root.contains(at) && !holders.has(at); at = at.parentElement) {
        holders.add(at);
        if (at.querySelector(`:scope ${inner}`)) marks.set(at, `${marks.get(at) ?? ""} ${n}`);
      }
    }
  });
  for (const each of [root, ...root.querySelectorAll("[data-has]")]) {
    if (!marks.has(/** @type {HTMLElement} */ (each))) each.removeAttribute("data-has");
  }
  for (const [each, mark] of marks) if (each.dataset.has !== mark) each.dataset.has = mark;
}
