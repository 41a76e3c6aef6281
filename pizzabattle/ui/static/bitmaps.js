// A page has over a hundred icons, and a browser lays out and paints each shape of each anew. So an icon is
// drawn once into a bitmap, which stands in for it from then on. Where that fails, the drawing stays.

const ICON = /<svg class="i"[^>]*><use href="#([\w-]+)"><\/use><\/svg>/g;
const PIXELS = 192; // The largest icon, on a phone with three pixels to the point.
const PEN = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"];

// By the drawing's id, whether its bitmap is ready. Every widget loads these scripts afresh.
const bitmaps = (window.pizzabattleBitmaps ??= new Map());

function withBitmaps(html) {
  return html.replace(ICON, (drawing, id) => {
    if (!bitmaps.has(id)) {
      bitmaps.set(id, false);
      makeBitmap(id).then((made) => bitmaps.set(id, made), () => {});
    }
    return bitmaps.get(id) ? `<pb-icon class="i ${id}" aria-hidden="true"></pb-icon>` : drawing;
  });
}

async function makeBitmap(id) {
  const art = document.getElementById(id);
  const shapes = [...art.children].map((shape) => new XMLSerializer().serializeToString(shape)).join("");
  if (shapes.includes("currentColor")) return false;
  const pen = PEN.map((name) => `${name}="${getComputedStyle(art).getPropertyValue(name)}"`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="${PIXELS}" height="${PIXELS}" ${pen.join(" ")}>${shapes}</svg>`;
  const image = Object.assign(new Image(), { src: "data:image/svg+xml," + encodeURIComponent(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const paper = canvas.getContext("2d", { willReadFrequently: true });
  // A browser that resists fingerprinting reads noise from a canvas, even from an empty one.
  if (paper.getImageData(0, 0, 8, 8).data.some((value) => value > 8)) return false;
  paper.drawImage(image, 0, 0);
  const rule = `pb-icon.${id} { content: url("${canvas.toDataURL()}"); }`;
  document.head.append(Object.assign(document.createElement("style"), { textContent: rule }));
  return true;
}
