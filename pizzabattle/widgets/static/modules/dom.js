// Finding the elements that the kernel has marked with a `data-` attribute.

/**
 * Every element within `root` that has `data-NAME`, with that attribute's value.
 * @param {ParentNode} root
 * @param {string} name
 * @returns {[element: HTMLElement, value: string][]}
 */
export function marked(root, name) {
  const found = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(`[data-${name}]`));
  return Array.from(found, (element) => [element, element.getAttribute(`data-${name}`) ?? ""]);
}

/** Whether the page is a notebook that Voila publishes. */
export const isPublished = () => document.body.classList.contains("with-margins");
