// Changes the page into new markup node by node, so that focus, scrolling and half-typed text survive.

import { unheardIn } from "./drafts.js";
import { abridge, outline } from "./unchanged.js";

/** @typedef {{ element: Element, text: string }} Kept An element of the page that has not changed. */
/** @typedef {ChildNode & { kept?: Kept }} NewNode Of the new markup, and perhaps a stub for a kept one. */
/** @typedef {Node & Partial<Pick<Element, "getAttribute" | "classList">>} AnyNode An element or a text. */

/**
 * Gives the function that makes `root` show some markup.
 * @param {Element} root
 * @param {(within: ParentNode) => void} adjust May swap one element for another. It is given the new markup, so
 *   that like is compared with like, and then the page, for what was never parsed.
 * @returns {(html: string) => void}
 */
export function painter(root, adjust = () => {}) {
  let shown = outline("");
  return (html) => {
    /** @type {Kept[]} */
    const kept = [];
    const was = shown;
    shown = outline(html);
    const innerHTML = abridge(
      root,
      was,
      shown,
      (element, text) => `<template data-stub="${kept.push({ element, text }) - 1}"></template>`,
    );
    const next = Object.assign(document.createElement("template"), { innerHTML }).content;
    for (const stub of next.querySelectorAll("[data-stub]")) {
      /** @type {NewNode} */ (stub).kept = kept[Number(stub.getAttribute("data-stub"))];
    }
    adjust(next);
    morphChildren(root, next);
    root.querySelectorAll("[data-stub]").forEach(unfold);
    adjust(root);
  };
}

/**
 * For a stub that has not ended up where its element is.
 * @param {NewNode} stub
 */
function unfold(stub) {
  /** @type {Element} */ (stub).insertAdjacentHTML("afterend", stub.kept?.text ?? "");
  const element = /** @type {ChildNode} */ (stub.nextSibling);
  stub.remove();
  return element;
}

/**
 * @param {ChildNode} old
 * @param {NewNode} next
 */
function morph(old, next) {
  if (next.kept) {
    if (next.kept.element !== old) morph(old, unfold(next));
  } else if (old.nodeName !== next.nodeName) {
    old.replaceWith(next);
  } else if (old.nodeType === Node.ELEMENT_NODE) {
    if (!old.isEqualNode(next)) morphElement(/** @type {Element} */ (old), /** @type {Element} */ (next));
  } else if (old.nodeValue !== next.nodeValue) {
    old.nodeValue = next.nodeValue;
  }
}

/**
 * @param {Element & { name?: string, type?: string }} old
 * @param {Element & { name?: string, value?: string, checked?: boolean }} next
 */
function morphElement(old, next) {
  // A form that now does something else must not keep what was typed for the last one.
  if (old.getAttribute("data-submit") !== next.getAttribute("data-submit")) return old.replaceWith(next);
  const field = old.matches("input, textarea, select");
  const { value, checked } = next;
  const same = old.name === next.name && old.type !== "checkbox";
  // The reader unfolds these, and the kernel never hears of it.
  if (old.matches("details[open]")) next.setAttribute("open", "");
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const wanted = next.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== wanted) old.setAttribute(name, wanted);
  }
  morphChildren(old, next);
  if (!field || old.type === "file") return;
  const typed = old.name === next.name ? unheardIn(old) : undefined;
  const name = old.name ?? "";
  if (!typed) {
    if (!same || old !== document.activeElement) Object.assign(old, { value, checked });
  } else if (old.type === "checkbox") {
    Object.assign(old, { checked: Boolean(typed[name]) });
  } else if (old.matches("select") && name in typed) {
    Object.assign(old, { value: typed[name] }); // An option that gains `selected` takes the choice away.
  }
}

/** @param {AnyNode} node */
const keyOf = (node) => node.getAttribute?.("data-act") ?? node.getAttribute?.("data-row");

/**
 * @param {AnyNode} one
 * @param {AnyNode} other
 */
const alike = (one, other) => one.nodeName === other.nodeName && one.classList?.[0] === other.classList?.[0];

/**
 * What has only moved is kept, since styling and laying out a node anew is the slow part. A control or a row is
 * known by its key, as in the sliding list of moves, and anything else by its likeness, as behind a new badge.
 * @param {Element} old
 * @param {ParentNode} next
 */
function morphChildren(old, next) {
  const [have, nodes] = [childrenOf(old), childrenOf(next)];
  const want = nodes.map((node) => node.kept?.element ?? node);
  const [had, wanted] = [have.map(keyOf), want.map(keyOf)];
  let at = 0;
  want.forEach((node, n) => {
    const spare = () => have.length - at - (want.length - n);
    const awaited = () => had[at] && wanted.includes(had[at], n);
    const same = wanted[n] ? had.indexOf(wanted[n], at) : -1;
    const gone = () =>
      spare() > 0 && !awaited() && !alike(have[at], node) && have.slice(at).some((each) => alike(each, node));
    const added = () =>
      awaited() ||
      (spare() < 0 && !alike(have[at], node) && want.slice(n).some((each) => alike(each, have[at])));
    while (same < 0 ? gone() : at < same) have[at++].remove();
    if (at === have.length || (same < 0 && added())) old.insertBefore(nodes[n], have[at] ?? null);
    else morph(have[at++], nodes[n]);
  });
  for (const node of have.slice(at)) node.remove();
}

/**
 * A copy, since morphing moves them.
 * @param {ParentNode} parent
 * @returns {NewNode[]}
 */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}
