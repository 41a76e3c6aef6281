// A worker, where the widget's scripts expect a kernel.

import { standaloneModel } from "../../../pizzabattle/widgets/static/modules/standalone.js";

/** @param {Worker} worker */
export function modelOf(worker) {
  const [model, hear] = standaloneModel((message) => {
    // There is no line to lose, and a worker that fails says so itself.
    if (message.key === "beat") queueMicrotask(() => hear(null, [{ beat: true }]));
    else worker.postMessage({ message: JSON.stringify(message) });
  });
  worker.addEventListener("message", ({ data }) => {
    const reply = data.reply && JSON.parse(data.reply);
    if (reply) hear(reply[0], reply[1]);
  });
  return model;
}
