// Changes the page into new markup node by node, so that focus, scrolling and half-typed text survive.

// Gives the function that makes `root` show some markup.
function painter(root) {
  let shown = outline("");
  return (html) => {
    const [was, kept] = [shown, []];
    const stub = (element, text) => `<template data-stub="${kept.push({ element, text }) - 1}"></template>`;
    shown = outline(html);
    const next = Object.assign(document.createElement("template"), { innerHTML: abridge(root, was, shown, stub) }).content;
    for (const each of next.querySelectorAll("[data-stub]")) each.kept = kept[each.dataset.stub];
    morphChildren(root, next);
    root.querySelectorAll("[data-stub]").forEach(unfold);
  };
}

// For a stub that has not ended up where its element is.
function unfold(stub) {
  stub.insertAdjacentHTML("afterend", stub.kept.text);
  const element = stub.nextSibling;
  stub.remove();
  return element;
}

function morph(old, next) {
  if (next.kept) return next.kept.element === old || morph(old, unfold(next));
  if (old.nodeName !== next.nodeName) return old.replaceWith(next);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.isEqualNode(next)) return;
  // A form that now does something else must not keep what was typed for the last one.
  if (old.getAttribute("data-submit") !== next.getAttribute("data-submit")) return old.replaceWith(next);
  const field = old.matches("input, textarea, select");
  const { value, checked } = next;
  const typing = old === document.activeElement && old.name === next.name && old.type !== "checkbox";
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    if (old.getAttribute(name) !== next.getAttribute(name)) old.setAttribute(name, next.getAttribute(name));
  }
  morphChildren(old, next);
  if (field && !typing && old.type !== "file") Object.assign(old, { value, checked });
}

const keyOf = (node) => node.getAttribute?.("data-act");
const alike = (one, other) => one.nodeName === other.nodeName && one.classList?.[0] === other.classList?.[0];

// What has only moved is kept, since styling and laying out a node anew is the slow part. A control is known
// by its key, as in the sliding list of moves, and anything else by its likeness, as behind a new badge.
function morphChildren(old, next) {
  const [have, nodes] = [childrenOf(old), childrenOf(next)];
  const want = nodes.map((node) => node.kept?.element ?? node);
  const [had, wanted] = [have.map(keyOf), want.map(keyOf)];
  let at = 0;
  want.forEach((node, n) => {
    const spare = () => have.length - at - (want.length - n);
    const awaited = () => had[at] && wanted.includes(had[at], n);
    const same = wanted[n] ? had.indexOf(wanted[n], at) : -1;
    const gone = () => spare() > 0 && !awaited() && !alike(have[at], node) && have.slice(at).some((each) => alike(each, node));
    const added = () => awaited() || (spare() < 0 && !alike(have[at], node) && want.slice(n).some((each) => alike(each, have[at])));
    while (same < 0 ? gone() : at < same) have[at++].remove();
    if (at === have.length || (same < 0 && added())) old.insertBefore(nodes[n], have[at] ?? null);
    else morph(have[at++], nodes[n]);
  });
  for (const node of have.slice(at)) node.remove();
}

// A copy, since morphing moves them.
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}
