// Where the piles of a table are on the screen, and a layer above the page in which cards fly between them.

import { marked } from "./dom.js";

const ARROW_MS = 4000;

/** @typedef {{ box: DOMRect, card?: Element }} Place */
/** @typedef {{ names: string[], box: DOMRect, counted: boolean, cards: (Place & { id?: string })[] }} Pile */

/**
 * The piles in sight, also in an inspector that the same cell shows. `data-cards` selects a pile's cards in order.
 * @param {HTMLElement} root
 * @returns {Pile[]}
 */
export function places(root) {
  const beside = root.closest(".jp-OutputArea")?.querySelectorAll(".part > .inspector") ?? [];
  const others = [...beside].filter((each) => !root.contains(each));
  return [root, ...others]
    .flatMap((within) => marked(within, "pile"))
    .flatMap(([pile, names]) => {
      const box = pile.getBoundingClientRect();
      if (!box.width || box.bottom < 0 || box.top > innerHeight) return [];
      const found = /** @type {NodeListOf<HTMLElement>} */ (
        pile.querySelectorAll(pile.dataset.cards ?? "[data-face]")
      );
      const cards = Array.from(found, (card) => ({
        card,
        box: card.getBoundingClientRect(),
        id: card.dataset.face,
      }));
      return [{ names: names.split("|"), box, counted: "cards" in pile.dataset, cards }];
    });
}

/**
 * @param {Pile[]} piles
 * @param {string} spots Such as "hand 1:3", with others to fall back on after a "|".
 * @param {string | undefined} id
 * @param {boolean} arriving Of several alike, a card that arrives is the last.
 * @returns {Place | undefined}
 */
export function placeOf(piles, spots, id, arriving = false) {
  for (const spot of spots.split("|")) {
    const [name, at] = spot.split(":");
    const named = piles.filter((pile) => pile.names.includes(name));
    const alike = named.flatMap((pile) => pile.cards).filter((each) => id && each.id === id);
    const counted = named.find((pile) => pile.counted);
    const pressed = alike.find((each) => each.card?.matches('[aria-pressed="true"]'));
    const found = pressed ?? alike.at(arriving ? -1 : 0) ?? counted?.cards[Number(at)] ?? counted ?? named[0];
    if (found) return found;
  }
}

function sky() {
  const holder = document.fullscreenElement ?? document.body;
  const layer = holder.querySelector(":scope > .pb-sky") ?? document.createElement("div");
  layer.className = "pb-sky";
  layer.setAttribute("aria-hidden", "true");
  return layer.isConnected ? layer : holder.appendChild(layer);
}

export const clearSky = () => document.querySelector(".pb-sky")?.replaceChildren();

/** @param {{ x: number, y: number, width: number, height: number }} box */
export const over = ({ x, y, width, height }) => `translate(${x + width / 2}px, ${y + height / 2}px)`;

/**
 * A copy of a face in the sky, with no place yet.
 * @param {Element} face
 */
export function lift(face) {
  const copy = Object.assign(document.createElement("div"), { className: `flying ${face.className}` });
  copy.append(...face.cloneNode(true).childNodes);
  return sky().appendChild(copy);
}

/**
 * @param {Element} face
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{ duration: number, delay: number }} timing
 */
export function launch(face, from, to, timing) {
  const copy = lift(face);
  const frames = { transform: [over(from), `${over(to)} scale(0.8)`] };
  const flight = copy.animate(frames, { ...timing, easing: "ease-in-out", fill: "both" });
  flight.onfinish = () => copy.remove();
  return flight;
}

/**
 * For those who have asked for less motion.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {Element} [face]
 */
export function arrow(from, to, face) {
  const across = to.x + to.width / 2 - from.x - from.width / 2;
  const down = to.y + to.height / 2 - from.y - from.height / 2;
  const line = sky().appendChild(Object.assign(document.createElement("div"), { className: "arrow" }));
  line.style.cssText = `width:${Math.hypot(across, down)}px;transform:${over(from)} rotate(${Math.atan2(down, across)}rad)`;
  const copy = face && lift(face);
  if (copy) copy.style.transform = `${over(from)} translate(${across / 2}px, ${down / 2}px) scale(0.5)`;
  const remove = () => {
    line.remove();
    copy?.remove();
  };
  setTimeout(remove, ARROW_MS);
  addEventListener("scroll", remove, { once: true });
}
