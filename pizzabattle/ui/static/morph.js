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

function morphChildren(old, next) {
  const have = [...old.childNodes];
  const want = [...next.childNodes];
  want.forEach((node, at) => (at < have.length ? morph(have[at], node) : old.append(node)));
  for (const node of have.slice(want.length)) node.remove();
}
