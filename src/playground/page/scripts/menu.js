// A menu under a message. A `<select>` won't do: it reports each arrow key as a choice.

import { button, element, emojiText } from "./dom.js";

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
  const menu = element("div", { class: "menu", "data-key": `menu ${placeholder}` }, opener, list);

  function open() {
    list.hidden = false;
    opener.ariaExpanded = "true";
    list.classList.toggle("upward", opener.getBoundingClientRect().top > innerHeight / 2);
    (entries.find((entry) => entry.ariaSelected === "true") ?? entries[0])?.focus();
  }

  function close() {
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
