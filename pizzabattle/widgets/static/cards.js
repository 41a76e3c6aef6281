// Card files that are chosen together go to the kernel one by one, each as if it had been chosen alone.

document.addEventListener("change", (event) => {
  const input = event.target;
  if (!input.matches?.('.pb input[data-file="open cards"]') || input.files.length < 2) return;
  event.stopPropagation();
  for (const file of [...input.files]) {
    const [alone, files] = [input.cloneNode(), new DataTransfer()];
    files.items.add(file);
    alone.files = files.files;
    input.after(alone);
    alone.dispatchEvent(new Event("change", { bubbles: true }));
    alone.remove();
  }
  input.value = "";
}, true);
