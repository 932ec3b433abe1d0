// A menu under a message. A `<select>` won't do: it reports each arrow key as a choice.

import { button, element, emojiText } from "./dom.js";
import { controlKey } from "./focus.js";

/** @typedef {{ focused?: string, toggled: string[], scrollTop: number, isUpward: boolean }} OpenState */

/** @type {WeakMap<Element, { suspend: () => OpenState, resume: (state: OpenState) => void }>} */
const menus = new WeakMap();

/**
 * Notes the menu that is open in a message. The function that this returns opens it in the message's new drawing.
 * @param {Element} message
 * @returns {(redrawn: Element) => void}
 */
export function rememberOpenMenu(message) {
  const menu = message.querySelector(".menu:has([aria-expanded=true])");
  const state = menu && menus.get(menu)?.suspend();
  return (redrawn) => {
    const key = menu?.getAttribute("data-key");
    const twin = [...redrawn.querySelectorAll(".menu")].find((each) => each.getAttribute("data-key") === key);
    if (state && twin) menus.get(twin)?.resume(state);
  };
}

/**
 * A menu that takes several entries sends them when it closes.
 * @param {Control} control
 * @param {import("./controls.js").Press} press
 */
export function renderMenu({ options = [], placeholder = "Choose…", disabled, max_values = 1 }, press) {
  const takesSeveral = max_values > 1;
  const preset = options.filter((option) => option.default);
  const picked = new Set(preset);
  let isChanged = false;
  let isSuspended = false;

  const entries = options.map((option) => renderEntry(option, (entry) => pick(option, entry)));
  const list = element(
    "div",
    { role: "listbox", "aria-label": placeholder, "aria-multiselectable": String(takesSeveral), hidden: true },
    ...entries,
  );
  const opener = button(
    { disabled, "aria-haspopup": "listbox", "aria-expanded": "false", "data-menu": placeholder },
    () => (list.hidden ? open() : close()),
    element("span", {}, preset.map(caption).join(", ") || placeholder),
  );
  const menu = element("div", { class: "menu", "data-key": controlKey("menu", placeholder) }, opener, list);
  menus.set(menu, { suspend, resume });

  function open() {
    list.hidden = false;
    opener.ariaExpanded = "true";
    list.classList.toggle("upward", opener.getBoundingClientRect().top > innerHeight / 2);
    (entries.find((entry) => entry.ariaSelected === "true") ?? entries[0])?.focus();
  }

  function suspend() {
    isSuspended = true;
    const toggled = options.filter((option) => picked.has(option) !== preset.includes(option));
    return {
      focused: options[entries.findIndex((entry) => entry === document.activeElement)]?.value,
      toggled: takesSeveral ? toggled.map(({ value }) => value) : [],
      scrollTop: list.scrollTop,
      isUpward: list.classList.contains("upward"),
    };
  }

  /** @param {OpenState} state */
  function resume({ focused, toggled, scrollTop, isUpward }) {
    if (disabled) return;
    /** @param {string | undefined} value */
    const entryOf = (value) => entries[options.findIndex((option) => option.value === value)];
    list.hidden = false;
    opener.ariaExpanded = "true";
    list.classList.toggle("upward", isUpward);
    list.scrollTop = scrollTop;
    (entryOf(focused) ?? entries[0])?.focus({ preventScroll: true });
    for (const option of options) {
      const entry = entryOf(option.value);
      if (entry && toggled.includes(option.value)) pick(option, entry);
    }
  }

  function close() {
    // A redraw takes the focus away, which must not send the entries that are picked so far.
    if (isSuspended) return;
    const values = isChanged ? [...picked].map(({ value }) => value) : [];
    isChanged = false;
    if (list.contains(document.activeElement)) opener.focus();
    list.hidden = true;
    opener.ariaExpanded = "false";
    if (values.length > 0) press(opener, values);
  }

  /** @type {(option: MenuOption, entry: HTMLElement) => void} */
  function pick(option, entry) {
    isChanged = true;
    if (!takesSeveral) picked.clear();
    if (!picked.delete(option) && picked.size < max_values) picked.add(option);
    if (takesSeveral) entry.ariaSelected = String(picked.has(option));
    else close();
  }

  menu.addEventListener("keydown", (event) => {
    const at = entries.findIndex((entry) => entry === document.activeElement);
    const next = { ArrowDown: (at + 1) % entries.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") close();
    if (next === undefined) return;
    event.preventDefault();
    if (list.hidden) open();
    else entries.at(next)?.focus();
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && menu.contains(relatedTarget))) close();
  });
  // Safari gives a pressed button no focus, so the list would close before the click.
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  return menu;
}

/**
 * @param {MenuOption} option
 * @param {(entry: HTMLElement) => void} onPick
 */
function renderEntry(option, onPick) {
  const selected = String(option.default ?? false);
  return button(
    { role: "option", tabindex: -1, "aria-selected": selected, "data-option": option.label },
    onPick,
    caption(option),
    option.description && element("small", {}, option.description),
  );
}

/** @param {MenuOption} option */
function caption({ emoji, label }) {
  return [emojiText(emoji), label].filter(Boolean).join(" ");
}
