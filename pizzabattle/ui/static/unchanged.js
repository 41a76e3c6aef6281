// Finds what two drawings share while they are still text, so that only the rest is parsed and compared.

// Each element's `text`, where it is `at`, and its `children`. The markup is well-formed XML, so tags pair up.
function outline(html) {
  const open = [{ at: 0, text: html, children: [] }];
  for (const { 0: tag, index: at } of html.matchAll(/<[^>]*>/g)) {
    if (tag[1] !== "/") {
      const part = { at, children: [] };
      open.at(-1).children.push(part);
      open.push(part);
    }
    if (tag[1] === "/" || tag.endsWith("/>")) {
      const part = open.pop();
      part.text = html.slice(part.at, at + tag.length);
    }
  }
  return open[0];
}

const kindOf = (part) => (part.kind ??= /^<[\w-]+( class="[\w-]+)?/.exec(part.text)[0]);

// The text of `now`, with `stub(element, text)` for each element that `shown`, drawn from `was`, has already.
function abridge(shown, was, now, stub) {
  // A list's value depends on its options, a drawing is no faster in parts, and the parser adds to a table.
  if (shown.matches("select, svg, table") || shown.childElementCount !== was.children.length) return now.text;
  const unpaired = new Map(was.children.map((part, n) => [part, shown.children[n]]));
  const pair = (fits) => {
    for (const [part, element] of unpaired) if (fits(part) && unpaired.delete(part)) return [element, part];
  };
  const same = now.children.map((child) => pair((part) => part.text === child.text));
  let [text, from] = ["", 0];
  now.children.forEach((child, n) => {
    const like = same[n] ?? pair((part) => kindOf(part) === kindOf(child));
    if (!like) return;
    text += now.text.slice(from, child.at - now.at) + (same[n] ? stub(like[0], child.text) : abridge(...like, child, stub));
    from = child.at - now.at + child.text.length;
  });
  return text + now.text.slice(from);
}
