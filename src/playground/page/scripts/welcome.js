// The top of every channel: what this is, and what to try.

import { button, byId, element, fill } from "./dom.js";
import { rememberFocus } from "./focus.js";

const LEADING_EMOJI = /^(\p{Extended_Pictographic}\S*)\s+/u;

byId("ideas").addEventListener("click", () => {
  byId("welcome").querySelector("button")?.focus({ preventScroll: true });
  byId("welcome").scrollIntoView();
});

/** @param {Chat} chat */
export function showWelcome(chat) {
  const { me, suggestions } = chat.world;
  const restoreFocus = rememberFocus();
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
  restoreFocus();
}

/**
 * @param {Chat} chat
 * @param {Suggestion} suggestion
 */
function card(chat, { title, blurb, lines }) {
  const line = lines.at(-1);
  const icon = LEADING_EMOJI.exec(title)?.[1];
  return button(
    { class: "card", "data-key": line, "data-suggestion": line },
    () => chat.run(lines),
    icon && element("span", { class: "icon", "aria-hidden": "true" }, icon),
    element("strong", {}, title.replace(LEADING_EMOJI, "")),
    element("span", { class: "blurb" }, blurb),
    element("code", {}, line),
  );
}
