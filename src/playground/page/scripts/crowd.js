// Under a message that asks for players: a way to send made-up ones.

import { button, element } from "./dom.js";

const SIZES = [5, 39, 299];

/**
 * @param {Chat} chat
 * @param {Message} message
 */
export function renderCrowdOffer(chat, { id, freeSeats }) {
  if (!freeSeats) return null;
  /** @type {(size: number, rank: number) => HTMLElement} */
  const offer = (size, rank) =>
    button(
      { "data-crowd": size, "data-key": `crowd ${rank}`, "aria-label": `Send a crowd of ${size}` },
      () => chat.perform({ kind: "crowd", message: id, size }),
      String(size),
    );
  const sizes = new Set(SIZES.map((size) => Math.min(size, freeSeats)));
  const offers = [...sizes].flatMap((size, rank) => [" · ", offer(size, rank)]);
  return element("div", { class: "note" }, "Playground: send a crowd", ...offers);
}
