// What only the browser can do: files, storage, and telling the kernel who is looking.

const STORE = "pizzabattle:";

function greeting() {
  const values = { language: navigator.language, hash: location.hash.slice(1), address: location.href.split("#")[0] };
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(STORE)) values["stored " + key.slice(STORE.length)] = localStorage[key];
  } catch {} // A private window may forbid storage; the page works without.
  return { ...values, ...keptValues() };
}

// Sending throws once the kernel has gone, as when the page is leaving. The missed beats tell the user.
function post(model, key, values = {}) {
  try {
    model.send({ key, values });
  } catch {}
}

// Other tabs, and other widgets of this page, must hear of a change, or they would write over it.
function serve(model) {
  const hear = ({ key, newValue, from }) => {
    if (key?.startsWith(STORE) && from !== model) post(model, "stored", { [key.slice(STORE.length)]: newValue ?? "" });
  };
  addEventListener("storage", hear);
  model.on("msg:custom", (message) => obey(message, model));
  return () => removeEventListener("storage", hear);
}

function obey(message, model) {
  if (message.download) {
    const bytes = Uint8Array.from(atob(message.base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: message.type }));
    Object.assign(document.createElement("a"), { href, download: message.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  if (message.keep) keep(message);
  if (message.store) {
    const key = STORE + message.store;
    dispatchEvent(Object.assign(new StorageEvent("storage", { key, newValue: message.text }), { from: model }));
    try {
      localStorage[key] = message.text;
    } catch {}
  }
}

// The size is checked here, since a message that is too large would silently cut the connection.
async function upload(input) {
  const [file] = input.files;
  if (file.size > Number(input.dataset.most)) return { name: file.name, "too-big": "yes" };
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsDataURL(file));
  return { name: file.name, base64: reader.result?.split(",")[1] ?? "" };
}

function fieldValues(within) {
  const fields = within.matches("[name]") ? [within] : [...within.querySelectorAll("[name]")];
  const given = fields.filter((field) => field.checked || !["checkbox", "radio"].includes(field.type));
  return Object.fromEntries(given.map((field) => [field.name, field.value]));
}
