// The messages between the page and the kernel.

/** @typedef {Record<string, string>} Values */
/** @typedef {(key: string, values?: Values, receipt?: number) => void} Send `key` names a control, or is news. */

/** @typedef {{ download: string, base64: string, type: string }} Download */
/** @typedef {{ store: string, text: string, only_over?: string | null }} Store */
/** @typedef {{ navigate: string, title: string, covered: boolean, replace: boolean }} Navigate */
/** @typedef {{ beat: true, stores?: number }} Beat `stores` counts those that the kernel has sent so far. */
/** @typedef {Download | Store | Navigate | Beat | { receipt: number }} Message From the kernel. */

/**
 * @typedef {object} Model What is used of anywidget's model.
 * @property {(trait: string) => string} get
 * @property {{ get_model: (id: string) => Promise<Model> }} widget_manager
 * @property {(message: { key: string, values: Values, receipt?: number }) => void} send
 * @property {(event: string, listener: (message: Message) => void) => void} on
 * @property {(event: string, listener: (message: Message) => void) => void} off
 */

/**
 * @param {Model} model
 * @returns {Send}
 */
export function sender(model) {
  return (key, values = {}, receipt = undefined) => {
    try {
      model.send({ key, values, receipt });
    } catch {} // The kernel has gone, as when the page is leaving. The missed beats tell the user.
  };
}
