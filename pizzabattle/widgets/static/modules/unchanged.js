// Finds what two drawings share while they are still text, so that only the rest is parsed and compared.

/** @typedef {{ at: number, text: string, children: Part[], kind?: string }} Part An element, as text. */

/**
 * Where each element begins and ends. The markup is well-formed XML with `<` and `>` escaped, so tags pair up.
 * @param {string} html
 * @returns {Part}
 */
export function outline(html) {
  /** @type {Part[]} */
  const open = [{ at: 0, text: html, children: [] }];
  for (const { 0: tag, index: at } of html.matchAll(/<[^>]*>/g)) {
    if (tag[1] !== "/") {
      const part = { at, text: "", children: [] };
      open[open.length - 1].children.push(part);
      open.push(part);
    }
    if (tag[1] === "/" || tag.endsWith("/>")) {
      const part = /** @type {Part} */ (open.pop());
      part.text = html.slice(part.at, at + tag.length);
    }
  }
  return open[0];
}

/**
 * The tag and its first class.
 * @param {Part} part
 */
function kindOf(part) {
  part.kind ??= /^<[\w-]+( class="[\w-]+)?/.exec(part.text)?.[0];
  return part.kind;
}

/**
 * The text of `now`, with a stub for each element that `shown`, drawn from `was`, has already.
 * @param {Element} shown
 * @param {Part} was
 * @param {Part} now
 * @param {(element: Element, text: string) => string} stub
 * @returns {string}
 */
export function abridge(shown, was, now, stub) {
  // A list's value depends on its options, a drawing is no faster in parts, and the parser adds to a table.
  if (shown.matches("select, svg, table") || shown.childElementCount !== was.children.length) return now.text;
  const unpaired = new Map(was.children.map((part, n) => [part, shown.children[n]]));
  /** @param {(part: Part) => boolean} fits */
  const pair = (fits) => {
    for (const [part, element] of unpaired) if (fits(part) && unpaired.delete(part)) return { element, part };
    return null;
  };
  const same = now.children.map((child) => pair((part) => part.text === child.text));
  let [text, from] = ["", 0];
  now.children.forEach((child, n) => {
    const like = same[n] ?? pair((part) => kindOf(part) === kindOf(child));
    if (!like) return;
    text += now.text.slice(from, child.at - now.at);
    text += same[n] ? stub(like.element, child.text) : abridge(like.element, like.part, child, stub);
    from = child.at - now.at + child.text.length;
  });
  return text + now.text.slice(from);
}
