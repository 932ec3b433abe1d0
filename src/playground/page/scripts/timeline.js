// The messages of the open channel. A change redraws one message and leaves the others alone.

import { byId, fill } from "./dom.js";
import { rememberFocus } from "./focus.js";
import { rememberOpenMenu } from "./menu.js";
import { renderMessage } from "./message.js";
import { isAtNewest, reveal } from "./view.js";

const KEPT_MESSAGES = 500;
const PICTURE_PATIENCE_MS = 2000;

export class Timeline {
  #list = byId("timeline");
  /** @type {Map<string, Message>} Of every channel, oldest first. */
  #messages = new Map();
  #drawing = Promise.resolve();

  /**
   * @param {Chat} chat
   * @param {import("./scroller.js").Scroller} scroller
   */
  constructor(chat, scroller) {
    this.chat = chat;
    this.scroller = scroller;
  }

  /**
   * Takes all that another member sees, or all that is left after a reconnection.
   * @param {Message[]} messages
   */
  reset(messages) {
    this.#messages = new Map(messages.map((message) => [message.id, message]));
    const isSameChat = this.#here().some(({ id }) => this.#find(id));
    if (isSameChat) this.scroller.holdStill(() => this.#fill());
    else this.show();
  }

  /** Opens the channel at its newest message. */
  show() {
    this.#fill();
    const newest = this.#list.lastElementChild;
    if (newest) reveal(newest);
    else byId("welcome").scrollIntoView();
    this.scroller.updateMarker();
    // The message has its full height only once its picture has loaded.
    if (newest) picturesOf(newest).then(() => newest.matches(":last-child") && isAtNewest() && reveal(newest));
  }

  #here() {
    return [...this.#messages.values()].filter(({ channel }) => channel === this.chat.channel.id);
  }

  #fill() {
    const restoreFocus = rememberFocus();
    const drawn = this.#here().map((message) => this.#inherit(renderMessage(this.chat, message), message.id));
    fill(this.#list, ...drawn);
    restoreFocus();
  }

  /** @param {Message} message */
  write(message) {
    this.#messages.set(message.id, message);
    const [oldest] = this.#messages.keys();
    if (oldest && this.#messages.size > KEPT_MESSAGES) this.delete(oldest);
    // One at a time, so that messages keep their order while their pictures load.
    this.#drawing = this.#drawing.then(() => this.#draw(message)).catch(reportError);
  }

  /** @param {string} id */
  delete(id) {
    this.#messages.delete(id);
    const shown = this.#find(id);
    if (!shown) return;
    const restoreFocus = rememberFocus();
    this.scroller.holdStill(() => shown.remove());
    restoreFocus();
  }

  /** @param {Message} message */
  async #draw(message) {
    const isWanted = () =>
      this.#messages.get(message.id) === message && message.channel === this.chat.channel.id;
    if (!isWanted()) return;
    const drawn = renderMessage(this.chat, message);
    await picturesOf(drawn);
    if (!isWanted()) return;

    const before = this.#find(message.id);
    if (!before) {
      drawn.classList.add("arriving");
      const later = [...this.#list.children].find(
        (each) => BigInt(each.getAttribute("data-message") ?? 0) > BigInt(message.id),
      );
      this.scroller.add(drawn, () => this.#list.insertBefore(drawn, later ?? null));
      return;
    }
    this.scroller.edit(before, drawn, () => {
      const restoreFocus = rememberFocus();
      const reopenMenu = rememberOpenMenu(before);
      before.replaceWith(this.#inherit(drawn, message.id));
      restoreFocus();
      reopenMenu(drawn);
    });
  }

  /**
   * Moves the unchanged pictures of a message into its new drawing, so that an animation plays on.
   * @param {HTMLElement} drawn
   * @param {string} id
   */
  #inherit(drawn, id) {
    for (const shown of this.#find(id)?.querySelectorAll("img") ?? []) {
      [...drawn.querySelectorAll("img")].find(({ src }) => src === shown.src)?.replaceWith(shown);
    }
    return drawn;
  }

  /** @param {string} id */
  #find(id) {
    return this.#list.querySelector(`[data-message="${id}"]`);
  }
}

/**
 * Waits a moment for the pictures, so that a board is never seen to blink or jump.
 * @param {Element} drawn
 */
function picturesOf(drawn) {
  const decoded = Promise.allSettled([...drawn.querySelectorAll("img")].map((picture) => picture.decode()));
  return Promise.race([decoded, new Promise((resolve) => setTimeout(resolve, PICTURE_PATIENCE_MS))]);
}
