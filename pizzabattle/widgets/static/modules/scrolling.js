// Scrolls the window, or the notebook, to what has just come and must be read.

const NEWS = "[aria-modal], .notice, .coach-verdict, .finding.verdict";

/**
 * Call it before a painting, and the function that it gives after it.
 * @param {HTMLElement} root
 * @returns {() => void}
 */
export function noteScreen(root) {
  const [screen, known] = [screenName(root), new Set(root.querySelectorAll(NEWS))];
  return () => {
    if (screen && screen !== screenName(root)) showHead(root);
    const news = [...root.querySelectorAll(NEWS)].find((each) => !known.has(each));
    if (news) showHead(news.closest(".coach") ?? news);
  };
}

/**
 * An entry of the rulebook takes the place of a long list, and is read from its top.
 * @param {HTMLElement} root
 */
export function listenToEntries(root) {
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(":is(.book-contents, .quick-answer) [data-act]"))
      showHead(root);
  });
}

/**
 * One page may hold a list, a table, the presenter, or one lesson after another.
 * @param {HTMLElement} root
 */
function screenName(root) {
  const page = root.querySelector(".page");
  const kind = page?.querySelector(":scope > :is(.board, .lesson, .presenter)")?.classList[0];
  const lesson = page?.querySelector(".coach")?.getAttribute("aria-label");
  return page && [page.getAttribute("data-page"), kind, lesson].join();
}

/**
 * Scrolls as little as will show the top of a part, however tall it is.
 * @param {Element} part
 */
function showHead(part) {
  if (!(part instanceof HTMLElement)) return;
  part.style.scrollMarginBlock = `8px ${Math.min(0, innerHeight / 2 - part.offsetHeight)}px`;
  part.scrollIntoView({ block: "nearest" });
  part.style.scrollMarginBlock = "";
}
