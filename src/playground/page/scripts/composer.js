// The box in which commands are typed, and the picker above it.

import { avatar, byId, element, fill, targetOf } from "./dom.js";
import { hintsFor, partAt, withNextRequired } from "./hints.js";
import { check, parse } from "./line.js";

/** @typedef {import("./hints.js").Hint} Hint */
/** @typedef {import("./line.js").Line} Line */

const NONE = -1;

export class Composer {
  #input = /** @type {HTMLTextAreaElement} */ (byId("input"));
  /** @type {Hint[]} */
  #hints = [];
  /** The hint that Enter takes. With none, Enter sends. */
  #chosen = NONE;
  /** Counts changes, so that late suggestions for an earlier text are dropped. */
  #revision = 0;
  #lastSent = "";

  /** @param {Chat} chat */
  constructor(chat) {
    this.chat = chat;
    const input = this.#input;
    input.addEventListener("input", () => {
      this.complain("");
      this.#update();
    });
    input.addEventListener("click", () => this.#update());
    input.addEventListener(
      "keyup",
      ({ key }) => /^(ArrowLeft|ArrowRight|Home|End)$/.test(key) && this.#update(),
    );
    input.addEventListener(
      "keydown",
      (event) => !event.isComposing && this.#onKey(event) && event.preventDefault(),
    );
    input.addEventListener("blur", () => this.#close());
    // Pressing on the picker must not take the focus, which would close it before the click.
    byId("picker").addEventListener("mousedown", (event) => event.preventDefault());
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // Under a finger the picker pushes the chat up, and closing it would move a button out from under the press.
    byId("scroller").addEventListener("mousedown", (event) => {
      if (!byId("picker").hidden && targetOf(event, "button, a")) event.preventDefault();
    });
    byId("scroller").addEventListener("click", (event) => {
      const path = targetOf(event, "[data-command]")?.getAttribute("data-command");
      if (path) this.#write(withNextRequired(`/${path} `, chat.world));
      else this.#close();
    });
    document.addEventListener("keydown", (event) => isStrayTyping(event) && input.focus());
  }

  show() {
    const { me } = this.chat.world;
    fill(byId("me"), avatar(me));
    this.#input.placeholder = `Type / to play as ${me.name}`;
    this.#update();
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether it was sent and answered.
   */
  async run(text) {
    const deed = this.#deedOf(text);
    return deed ? this.#send(text, deed) : false;
  }

  /** @param {string} problem Empty to clear it. */
  complain(problem) {
    byId("problem").textContent = problem;
    byId("problem").hidden = !problem;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  #onKey({ key, shiftKey }) {
    const count = this.#hints.length;
    const chosen = this.#hints[this.#chosen];
    const [first] = this.#hints;
    if (shiftKey) return false;
    if (key === "Enter" && !chosen) this.#submit();
    else if ((key === "Enter" || key === "Tab") && first) this.#write((chosen ?? first).line);
    else if (key === "ArrowDown" && first) this.#choose((this.#chosen + 1) % count);
    else if (key === "ArrowUp" && first)
      this.#choose((chosen ? this.#chosen + count - 1 : count - 1) % count);
    else if (key === "ArrowUp" && !this.#input.value) this.#write(this.#lastSent);
    else if (key === "Escape") this.#close();
    else return false;
    return true;
  }

  async #submit() {
    const text = this.#input.value.trim();
    const deed = this.#deedOf(text);
    if (!deed) return;
    this.#replace("");
    const isSent = await this.#send(text, deed);
    if (!isSent && !this.#input.value) this.#replace(text);
  }

  /**
   * If the line can't be sent, this puts it in the box and says why.
   * @param {string} text
   * @returns {Deed | undefined}
   */
  #deedOf(text) {
    const { world } = this.chat;
    const line = parse(text, world);
    if (!line) {
      this.#write(text || "/");
      if (!world.online) this.complain("The bot is not here yet. Try again in a moment.");
      else if (text) this.complain(`${world.me.name} has no such command. Type / to see them all.`);
      return undefined;
    }
    const { values, problem } = check(line, world);
    if (!problem) return { kind: "command", path: line.command.path, values };
    this.#write(withNextRequired(text, world));
    this.complain(problem);
    return undefined;
  }

  /**
   * @param {string} text
   * @param {Deed} deed
   */
  #send(text, deed) {
    this.#lastSent = text;
    return this.chat.perform(deed);
  }

  /** @param {string} text */
  #replace(text) {
    this.#input.value = text;
    this.#update();
  }

  /** @param {string} text */
  #write(text) {
    this.#input.focus();
    this.complain("");
    this.#replace(text);
  }

  async #update() {
    const { value: text, selectionStart: caret } = this.#input;
    const { world } = this.chat;
    const line = parse(text, world);
    fill(byId("mirror"), ...highlight(text, line), " ");
    if (!text || document.activeElement !== this.#input) return this.#close();

    const revision = ++this.#revision;
    this.#hints = [];
    const hints = await hintsFor(this.chat, text, caret);
    if (revision !== this.#revision) return;

    const part = partAt(line, caret);
    const canSend = line !== undefined && !check(line, world).problem && part?.text !== "";
    this.#hints = hints;
    fill(byId("hints"), ...hints.map((hint, index) => this.#renderHint(hint, index)));
    fill(byId("usage"), ...usage(line, part?.option, hints.length > 0));
    this.#reveal(true);
    this.#choose(canSend || hints.length === 0 ? NONE : 0);
  }

  /**
   * @param {Hint} hint
   * @param {number} index
   */
  #renderHint({ name, detail, tags = [], line }, index) {
    const row = element(
      "div",
      { id: `hint-${index}`, role: "option", "data-hint": name },
      element("strong", {}, name),
      ...tags.map((tag) => element("span", { class: "tag" }, tag)),
      detail && element("span", { class: "detail" }, detail),
    );
    row.addEventListener("click", () => this.#write(line));
    return row;
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    const rows = [...byId("hints").children];
    rows.forEach((row, at) => (row.ariaSelected = String(at === index)));
    rows[Math.max(index, 0)]?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", rows[index]?.id ?? "");
  }

  #close() {
    this.#revision++;
    this.#hints = [];
    fill(byId("hints"));
    this.#choose(NONE);
    this.#reveal(false);
  }

  /** @param {boolean} isOpen */
  #reveal(isOpen) {
    byId("picker").hidden = !isOpen;
    this.#input.ariaExpanded = String(isOpen);
  }
}

/**
 * Whether a character is typed outside every box. A space is left to press the focused button.
 * @param {KeyboardEvent} event
 */
function isStrayTyping(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return /^\S$/u.test(event.key) && !isShortcut && !targetOf(event, "dialog[open]");
}

/**
 * The typed text with its command and its options' names marked. It shows through the transparent box.
 * @param {string} text
 * @param {Line | undefined} line
 */
function highlight(text, line) {
  if (!line) return [text];
  let done = line.pathEnd;
  /** @type {(Node | string)[]} */
  const pieces = [element("b", {}, text.slice(0, done))];
  for (const { start, from } of line.parts.filter(({ start, from }) => start < from)) {
    pieces.push(text.slice(done, start), element("mark", {}, text.slice(start, from)));
    done = from;
  }
  return [...pieces, text.slice(done)];
}

/**
 * @param {Line | undefined} line
 * @param {CommandOption | undefined} option The one under the caret.
 * @param {boolean} hasHints
 */
function usage(line, option, hasHints) {
  /** @type {(key: string, does: string) => (Node | string)[]} */
  const tip = (key, does) => [element("kbd", {}, key), does];
  const about = option ?? line?.command;
  const name = option?.name ?? (line && `/${line.command.path}`);
  return [
    element(
      "span",
      {},
      name && element("strong", {}, name),
      about?.description ?? (hasHints ? "Commands" : "No command matches."),
    ),
    element(
      "span",
      { class: "keys" },
      ...(hasHints ? [...tip("↑↓", "choose"), ...tip("Tab", "complete")] : []),
      ...(line ? tip("Enter", "send") : []),
    ),
  ];
}
