// Prints the aid; rulebook.css leaves the rest of the page out. Each widget loads this, and only the first acts.
document.addEventListener("click", (event) => {
  if (event.defaultPrevented || !event.target.closest?.("[data-print-aid]")) return;
  event.preventDefault();
  window.print();
});
