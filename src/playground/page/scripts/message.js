// One message from the bot.

import { renderControls } from "./controls.js";
import { renderCrowdOffer } from "./crowd.js";
import { avatar, button, element } from "./dom.js";
import { renderEmbed, renderLooseFiles } from "./embeds.js";
import { markdown } from "./markdown.js";
import { timestamp } from "./time.js";

/**
 * @param {Chat} chat
 * @param {Message} message
 */
export function renderMessage(chat, message) {
  const { world } = chat;
  return element(
    "article",
    {
      id: `message-${message.id}`,
      tabindex: -1,
      "data-message": message.id,
      "data-private": message.private,
      "data-loading": message.loading,
      "data-mentioned": [world.me.id, ...world.me.roles].some((id) => message.mentions.includes(id)),
    },
    invocation(world, message),
    element("img", { class: "portrait", src: "icon.svg", alt: "" }),
    element(
      "div",
      { class: "body" },
      element(
        "div",
        { class: "byline" },
        element("strong", {}, world.bot.name),
        element("span", { class: "badge" }, "Bot"),
        timestamp(message.time, "t"),
        message.edited && element("span", {}, "· edited"),
      ),
      message.loading && element("div", { class: "thinking" }, `${world.bot.name} is thinking…`),
      message.content && element("div", { class: "prose" }, ...markdown(message.content, world)),
      ...message.embeds.map((embed) => renderEmbed(embed, message.files, world)),
      ...renderLooseFiles(message),
      ...renderControls(chat, message),
      renderCrowdOffer(chat, message),
      message.private && privacyNote(chat, message),
    ),
  );
}

/**
 * @param {World} world
 * @param {Message} message
 */
function invocation(world, { invocation }) {
  const member = world.members.find(({ id }) => id === invocation?.member);
  if (!invocation || !member) return null;
  return element(
    "div",
    { class: "invocation", "data-used": invocation.path },
    avatar(member),
    element(
      "span",
      {},
      element("strong", {}, member.name),
      " used ",
      element("b", {}, `/${invocation.path}`),
    ),
  );
}

/**
 * @param {Chat} chat
 * @param {Message} message
 */
function privacyNote(chat, message) {
  const dismiss = () => chat.perform({ kind: "dismiss", message: message.id });
  return element(
    "div",
    { class: "note" },
    "Only you see this · ",
    button({ "data-dismiss": true, "data-key": "dismiss" }, dismiss, "Dismiss"),
  );
}
