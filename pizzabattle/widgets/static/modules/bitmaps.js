// A page has over a hundred icons, and a browser lays out and paints each shape of each anew. So an icon is
// drawn once into a bitmap, which stands in for it from then on. Where that fails, the drawing stays.

const PIXELS = 192; // The largest icon, on a phone with three pixels to the point.
const PEN = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];

/** @type {Map<string, boolean>} By the drawing's id, whether its bitmap is ready. */
export const bitmaps = new Map();

/**
 * Replaces each icon whose bitmap is ready, and starts on the bitmaps of those not seen before.
 * @param {ParentNode} within
 */
export function swapInBitmaps(within) {
  for (const use of within.querySelectorAll('svg[class="i"] > use:only-child')) {
    const id = use.getAttribute("href")?.slice(1);
    // Any further attribute, such as a colour, makes it more than a copy of the drawing.
    if (!id || use.attributes.length > 1) continue;
    if (bitmaps.get(id)) {
      const icon = use.ownerDocument.createElement("pb-icon");
      icon.className = `i ${id}`;
      icon.setAttribute("aria-hidden", "true");
      use.parentElement?.replaceWith(icon);
    } else if (!bitmaps.has(id)) {
      bitmaps.set(id, false);
      makeBitmap(id).then(
        (made) => bitmaps.set(id, made),
        () => {},
      );
    }
  }
}

/**
 * @param {string} id
 * @returns {Promise<boolean>} Whether a `pb-icon` of that class now shows the drawing.
 */
export async function makeBitmap(id) {
  const art = document.getElementById(id);
  if (!art || art.querySelector('[fill="currentColor"], [stroke="currentColor"]')) return false;
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(standalone(art))}`,
  });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const paper = canvas.getContext("2d", { willReadFrequently: true });
  // A browser that resists fingerprinting reads noise from a canvas, even from an empty one.
  if (!paper || paper.getImageData(0, 0, 8, 8).data.some((value) => value > 8)) return false;
  paper.drawImage(image, 0, 0);
  const rule = `pb-icon.${id} { content: url("${canvas.toDataURL()}"); }`;
  document.head.append(Object.assign(document.createElement("style"), { textContent: rule }));
  return true;
}

/**
 * A drawing as an SVG file, with the pen that it has from the page's styles.
 * @param {Element} art
 */
function standalone(art) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const style = getComputedStyle(art);
  svg.setAttribute("viewBox", "0 0 32 32");
  for (const side of ["width", "height"]) svg.setAttribute(side, String(PIXELS));
  for (const name of PEN) svg.setAttribute(name, style.getPropertyValue(name));
  svg.append(...art.cloneNode(true).childNodes);
  return new XMLSerializer().serializeToString(svg);
}
