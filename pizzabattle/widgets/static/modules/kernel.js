// The messages between the page and the kernel.

/** @typedef {Record<string, string>} Values */
/** @typedef {(key: string, values?: Values) => void} Send `key` names a control, or is news of the page. */

/** @typedef {{ download: string, base64: string, type: string }} Download */
/** @typedef {{ keep: string, unsaved?: boolean, continues?: string | null }} Keep */
/** @typedef {{ store: string, text: string }} Store */
/** @typedef {{ navigate: string, title: string, covered: boolean, replace: boolean }} Navigate */
/** @typedef {Download | Keep | Store | Navigate | { drafts: string } | { beat: true }} Message From the kernel. */

/**
 * @typedef {object} Model What is used of anywidget's model.
 * @property {(trait: string) => string} get
 * @property {{ get_model: (id: string) => Promise<Model> }} widget_manager
 * @property {(message: { key: string, values: Values }) => void} send
 * @property {(event: string, listener: (message: Message) => void) => void} on
 * @property {(event: string, listener: (message: Message) => void) => void} off
 */

/**
 * @param {Model} model
 * @returns {Send}
 */
export function sender(model) {
  return (key, values = {}) => {
    try {
      model.send({ key, values });
    } catch {} // The kernel has gone, as when the page is leaving. The missed beats tell the user.
  };
}
