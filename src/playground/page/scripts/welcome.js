// The top of every channel: what this is, and what to try.

import { button, byId, element, fill } from "./dom.js";

const LEADING_EMOJI = /^(\p{Extended_Pictographic}\S*)\s+/u;

byId("ideas").addEventListener("click", () => byId("welcome").scrollIntoView({ behavior: "smooth" }));

/** @param {Chat} chat */
export function showWelcome(chat) {
  const { me, suggestions } = chat.world;
  fill(
    byId("welcome"),
    element("h2", {}, "Pull up a chair, ", element("span", {}, me.name), "."),
    element(
      "p",
      {},
      "This is the real bot, in a chat that stays on your computer. Pick something below, or type ",
      element("kbd", {}, "/"),
      " for every command. To take the other side of a game, play as another member.",
    ),
    element("div", { class: "cards" }, ...suggestions.map((suggestion) => card(chat, suggestion))),
  );
}

/**
 * @param {Chat} chat
 * @param {Suggestion} suggestion
 */
function card(chat, { title, blurb, line }) {
  const icon = LEADING_EMOJI.exec(title)?.[1];
  return button(
    { class: "card", "data-suggestion": line },
    () => chat.run(line),
    icon && element("span", { class: "icon", "aria-hidden": "true" }, icon),
    element("strong", {}, title.replace(LEADING_EMOJI, "")),
    element("span", { class: "blurb" }, blurb),
    element("code", {}, line),
  );
}
