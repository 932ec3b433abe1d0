// Decides when the chat moves and when it stays still, and marks news that is out of view.

import { byId, targetOf } from "./dom.js";
import { findAnchors, fitsInView, isAtNewest, isInView, returnTo, reveal } from "./view.js";

/** Discord's limit for a first response. */
const REPLY_TIME_MS = 3000;
/** How much of a message must show for it to count as seen. */
const GLIMPSE_PX = 48;
const PAGE_SHARE = 0.85;

export class Scroller {
  #view = byId("scroller");
  #marker = byId("news");
  /** The id of the element of the lowest message that has come or changed below the window. */
  #unseen = "";
  #replyDueBy = 0;
  /** The message whose control was pressed last. An edit of it is a reply too. */
  #pressed = "";
  #awaitsEdit = false;

  constructor() {
    this.#view.addEventListener("scroll", () => this.updateMarker());
    addEventListener("resize", () => this.updateMarker());
    this.#marker.addEventListener("click", () => {
      const message = document.getElementById(this.#unseen);
      message?.focus({ preventScroll: true });
      if (message) reveal(message);
    });
    document.addEventListener("keydown", (event) => {
      const direction = { PageUp: -1, PageDown: 1 }[event.key];
      if (!direction || targetOf(event, "dialog")) return;
      event.preventDefault();
      this.#view.scrollBy(0, direction * this.#view.clientHeight * PAGE_SHARE);
    });
  }

  /** The member has acted, so what comes of it is brought into view. */
  expectReply(pressed = "") {
    this.#pressed = pressed;
    this.#awaitsEdit = true;
    this.#replyDueBy = performance.now() + REPLY_TIME_MS;
  }

  /**
   * Changes the messages without moving what the member is looking at.
   * @param {() => void} change
   */
  holdStill(change) {
    const inUse = document.activeElement?.closest("article") ?? document.getElementById(`message-${this.#pressed}`);
    const anchors = findAnchors(inUse);
    change();
    returnTo(anchors);
    this.updateMarker();
  }

  /**
   * Shows a new message if it is a reply, or if the member is keeping up with the chat.
   * @param {HTMLElement} message
   * @param {() => void} insert
   */
  add(message, insert) {
    const isReply = performance.now() < this.#replyDueBy;
    const follows = isReply || isAtNewest();
    this.#replyDueBy = 0;
    this.holdStill(insert);
    if (follows) {
      reveal(message);
      bringFocus(message, isReply);
    }
    this.#noteNews(message);
  }

  /**
   * Shows an edit if it is a reply, or if it gives the newest message other contents.
   * @param {Element} before
   * @param {HTMLElement} message
   * @param {() => void} replace
   */
  edit(before, message, replace) {
    const isReply =
      this.#awaitsEdit && message.dataset.message === this.#pressed && performance.now() < this.#replyDueBy;
    const follows = isReply || (!before.nextElementSibling && isAtNewest());
    this.holdStill(replace);
    const keepsControl = message.querySelector(".controls :focus") !== null;
    // Under a new title it is read from its start. Under the same one it is a board, played by its controls.
    if (follows && titleOf(before) !== titleOf(message)) reveal(message, "start");
    else if (isReply && (fitsInView(message) || !keepsControl)) reveal(message, "end");
    if (follows) bringFocus(message, false);
    if (isReply) this.#awaitsEdit = false;
    // A message that has lost the pressed control may be continued in a new one.
    if (isReply && keepsControl) this.#replyDueBy = 0;
    this.#noteNews(message);
  }

  /** @param {HTMLElement} message */
  #noteNews(message) {
    const unseen = document.getElementById(this.#unseen);
    if (!unseen || unseen.offsetTop < message.offsetTop) this.#unseen = message.id;
    this.updateMarker();
  }

  updateMarker() {
    const top = document.getElementById(this.#unseen)?.getBoundingClientRect().top ?? -Infinity;
    if (top < this.#view.getBoundingClientRect().bottom - GLIMPSE_PX) this.#unseen = "";
    this.#marker.hidden = !this.#unseen;
  }
}

/**
 * It leaves out numbers, because a board is the same board in the next round.
 * @param {Element} message
 */
function titleOf(message) {
  return message.querySelector(".title")?.textContent?.replace(/\d+/g, "");
}

/**
 * Moves the focus to a message that has come into view, if the focus was left off screen or a reply has controls.
 * It is never taken from the command box or a form.
 * @param {HTMLElement} message
 * @param {boolean} isReply
 */
function bringFocus(message, isReply) {
  const focused = document.activeElement;
  if (!focused?.closest("#scroller")) return;
  const isContinuedThere = isReply && message.querySelector(".controls");
  if (isContinuedThere || !isInView(focused)) message.focus({ preventScroll: true });
}
