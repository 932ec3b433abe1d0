// Under a message that asks for players: a way to send made-up ones.

import { button, element } from "./dom.js";

const RAISED_HAND = "🙋";
const SIZES = [5, 39, 299];

/**
 * @param {Chat} chat
 * @param {Message} message
 */
export function renderCrowdOffer(chat, message) {
  const controls = message.rows.flatMap(({ components }) => components);
  const control = controls.find(({ emoji }) => emoji?.name === RAISED_HAND)?.custom_id;
  if (!control || message.private) return null;
  /** @param {number} size */
  const offer = (size) =>
    button(
      { "data-crowd": size, "data-key": `crowd ${size}`, "aria-label": `Send a crowd of ${size}` },
      () => chat.perform({ kind: "crowd", message: message.id, control, size }),
      String(size),
    );
  const offers = SIZES.flatMap((size) => [" · ", offer(size)]);
  return element("div", { class: "note" }, "Playground: send a crowd", ...offers);
}
