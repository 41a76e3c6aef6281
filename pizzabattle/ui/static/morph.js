// Changes the page into new markup node by node, so that focus, scrolling and half-typed text survive.

function morph(old, next) {
  if (old.nodeName !== next.nodeName) return old.replaceWith(next);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.isEqualNode(next)) return;
  // A form that now does something else must not keep what was typed for the last one.
  if (old.dataset?.submit !== next.dataset?.submit) return old.replaceWith(next);
  const field = old.matches("input, textarea, select");
  const { value, checked } = next;
  const typing = old === document.activeElement && old.name === next.name && old.type !== "checkbox";
  for (const { name } of [...old.attributes]) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, next);
  if (field && !typing && old.type !== "file") Object.assign(old, { value, checked });
}

// A list that slides, as the moves do, keeps the rows that it already has: drawing art anew is the slow part.
function morphChildren(old, next) {
  const want = [...next.childNodes];
  const key = (node) => node?.dataset?.act;
  const wanted = new Set(want.map(key));
  const have = new Map([...old.childNodes].map((node) => [key(node), node]));
  let at = old.firstChild;
  for (const node of want) {
    const same = key(node) && have.get(key(node));
    have.delete(key(node));
    while (same?.parentNode === old && at && at !== same) at = remove(at);
    if (!at || (key(at) && key(at) !== key(node) && wanted.has(key(at)))) {
      old.insertBefore(node, at);
    } else {
      const following = at.nextSibling;
      morph(at, node);
      at = following;
    }
  }
  while (at) at = remove(at);
}

function remove(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
