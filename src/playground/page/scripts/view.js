// The part of the chat that is in the window: measuring it, moving it, and holding it still.

import { byId } from "./dom.js";

/** Scroll positions are rounded, so edges that are this close count as level. */
const SLACK_PX = 2;

const view = byId("scroller");

/**
 * An edge of the element that a selector finds, and how far it is above the bottom of the window.
 * @typedef {{ selector: string, edge: "top" | "bottom", height: number }} Anchor
 */

/**
 * Whether any of it is in the window.
 * @param {Element} part
 */
export function isInView(part) {
  const { top, bottom } = part.getBoundingClientRect();
  const frame = view.getBoundingClientRect();
  return bottom > frame.top + SLACK_PX && top < frame.bottom - SLACK_PX;
}

/** @param {Element} message */
export function fitsInView(message) {
  return message.getBoundingClientRect().height <= view.clientHeight;
}

/** Whether the member is at the end of the chat, or inside a last message that fills most of the window. */
export function isAtNewest() {
  const top = byId("timeline").lastElementChild?.getBoundingClientRect().top ?? Infinity;
  return isAtEnd() || top <= view.getBoundingClientRect().top + view.clientHeight / 4;
}

function isAtEnd() {
  // The chat is laid out in reverse, so its scroll position is 0 at the end and negative above it.
  return view.scrollTop >= -SLACK_PX;
}

/**
 * Scrolls no further than it takes to show the whole message.
 * @param {Element} message
 * @param {"start" | "end"} part What to show of a message that is taller than the window.
 */
export function reveal(message, part = "start") {
  if (!fitsInView(message)) return message.scrollIntoView({ block: part });
  if (!message.nextElementSibling) view.scrollTop = 0;
  message.scrollIntoView({ block: "nearest" });
}

/**
 * What should stay where it is when messages change, best first: the controls that the member is using, the end
 * of the chat, and then the start of what they are reading.
 * @param {Element | null | undefined} inUse
 * @returns {Anchor[]}
 */
export function findAnchors(inUse) {
  const frame = view.getBoundingClientRect();
  /** @type {(part: Element, edge: Anchor["edge"], selector?: string) => Anchor} */
  const anchor = (part, edge, selector = `#${part.id}`) => ({
    selector,
    edge,
    height: frame.bottom - part.getBoundingClientRect()[edge],
  });
  const shown = [byId("welcome"), ...byId("timeline").children].filter(isInView);
  /** @param {Element} part */
  const isSeenByItsEnd = (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top < frame.top - SLACK_PX && bottom < frame.bottom;
  };
  const anchors = isAtEnd()
    ? shown.reverse().map((part) => anchor(part, "bottom"))
    : shown.map((part) => anchor(part, isSeenByItsEnd(part) ? "bottom" : "top"));
  const rows = [...(inUse?.querySelectorAll(".controls") ?? [])];
  if (!inUse || !rows[0] || !rows.some(isInView)) return anchors;
  // If the message's end is below the window, holding it would push the buttons out when a row of them goes.
  const showsEnd = inUse.getBoundingClientRect().bottom <= frame.bottom + SLACK_PX;
  return [showsEnd ? anchor(inUse, "bottom") : anchor(rows[0], "top", `#${inUse.id} .controls`), ...anchors];
}

/**
 * Scrolls so that the first anchor that still exists is where it was.
 * @param {Anchor[]} anchors
 */
export function returnTo(anchors) {
  for (const { selector, edge, height } of anchors) {
    const part = document.querySelector(selector);
    if (!part) continue;
    const drift = part.getBoundingClientRect()[edge] - (view.getBoundingClientRect().bottom - height);
    if (Math.abs(drift) >= 1) view.scrollBy(0, Math.round(drift));
    return;
  }
}
