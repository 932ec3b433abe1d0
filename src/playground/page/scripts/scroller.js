// What is in view, and the marker for news that is not.

import { byId, targetOf } from "./dom.js";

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

  constructor() {
    this.#view.addEventListener("scroll", () => this.updateMarker());
    addEventListener("resize", () => this.updateMarker());
    this.#marker.addEventListener("click", () => {
      const message = document.getElementById(this.#unseen);
      message?.focus({ preventScroll: true });
      message?.scrollIntoView({ block: "nearest" });
    });
    document.addEventListener("keydown", (event) => {
      const direction = { PageUp: -1, PageDown: 1 }[event.key];
      if (!direction || targetOf(event, "dialog")) return;
      event.preventDefault();
      this.#view.scrollBy(0, direction * this.#view.clientHeight * PAGE_SHARE);
    });
  }

  toEnd() {
    // The scroller is laid out in reverse, which holds it at the end as messages arrive.
    this.#view.scrollTop = 0;
  }

  /** The member has acted, so what comes of it is brought into view. */
  expectReply(pressed = "") {
    this.#pressed = pressed;
    this.#replyDueBy = performance.now() + REPLY_TIME_MS;
  }

  /** @param {HTMLElement} message */
  noteArrival(message) {
    if (performance.now() < this.#replyDueBy) this.toEnd();
    this.#replyDueBy = 0;
    this.noteChange(message);
  }

  /** @param {HTMLElement} message */
  noteChange(message) {
    if (message.dataset.message === this.#pressed && performance.now() < this.#replyDueBy) {
      this.#pressed = "";
      message.scrollIntoView({ block: "nearest" });
    }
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
