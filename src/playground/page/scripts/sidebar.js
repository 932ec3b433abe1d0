// The lists of channels and members.

import { avatar, button, byId, element, fill } from "./dom.js";
import { rememberFocus } from "./focus.js";

const STATUSES = { online: "Local playground", waiting: "Waiting for the bot…", stopped: "Stopped" };

/** @param {keyof typeof STATUSES} status */
export function showStatus(status) {
  document.body.dataset.status = status;
  byId("status").textContent = STATUSES[status];
}

/**
 * @param {Chat} chat
 * @param {Set<string>} unread The ids of channels with new messages.
 */
export function showSidebar(chat, unread) {
  const { channels, members, roles, me } = chat.world;

  /** @param {Channel} channel */
  const channelRow = ({ id, name, thread }) =>
    row(
      { "data-key": id, "data-channel": name, "data-thread": thread, "data-unread": unread.has(id) },
      id === chat.channel.id,
      () => chat.switchChannel(id),
      element("span", { class: "sign", "aria-hidden": "true" }, thread ? "↳" : "#"),
      name,
    );

  /** @param {Member} member */
  const memberRow = (member) => {
    const held = roles.filter(({ id }) => member.roles.includes(id)).map(({ name }) => name);
    return row(
      { "data-key": member.id, "data-member": member.name },
      member.id === me.id,
      () => chat.switchMember(member.id),
      avatar(member),
      element("span", {}, member.name, held.length > 0 && element("small", {}, held.join(", "))),
      member.manager && element("span", { class: "badge manager" }, "Manager"),
    );
  };

  /** @param {Channel} channel */
  const isListed = ({ id, archived }) => !archived || id === chat.channel.id;

  const restoreFocus = rememberFocus();
  fill(byId("channels"), ...channels.filter(isListed).map(channelRow));
  fill(byId("members"), ...members.map(memberRow));
  restoreFocus();
}

/**
 * @param {Record<string, string | boolean>} attributes
 * @param {boolean} isCurrent
 * @param {() => void} choose
 * @param {import("./dom.js").Child[]} children
 */
function row(attributes, isCurrent, choose, ...children) {
  return button({ class: "row", "aria-current": isCurrent && "true", ...attributes }, choose, ...children);
}
