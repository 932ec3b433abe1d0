// Buttons and menus.

import { button, element, link } from "./dom.js";

const BUTTON = 2;
/** By Discord's number for each. */
const STYLES = ["", "primary", "secondary", "success", "danger"];

/** @typedef {(pressed: HTMLElement, picked: string[]) => Promise<void>} Press */

/**
 * @param {Chat} chat
 * @param {Message} message
 */
export function renderControls(chat, message) {
  /** @param {Control} control */
  const render = (control) => {
    /** @type {Press} */
    const press = async (pressed, picked) => {
      if (pressed.ariaBusy) return;
      pressed.ariaBusy = "true";
      await chat.perform({ kind: "press", message: message.id, control: control.custom_id ?? "", picked });
      pressed.ariaBusy = null;
    };
    return control.type === BUTTON ? renderButton(control, press) : renderMenu(control, press);
  };
  return message.rows.map((row) => element("div", { class: "controls" }, ...row.components.map(render)));
}

/**
 * @param {Control} control
 * @param {Press} press
 */
function renderButton({ label, emoji, style, url, disabled }, press) {
  const face = [emoji?.name && element("span", {}, emoji.name), label];
  if (url) return Object.assign(link(url, ...face, " ↗"), { className: "button" });
  const attributes = {
    class: `button ${STYLES[style ?? 0] ?? ""}`,
    disabled,
    "data-button": label ?? emoji?.name,
  };
  return button(attributes, (pressed) => press(pressed, []), ...face);
}

/**
 * @param {Control} control
 * @param {Press} press
 */
function renderMenu({ options = [], placeholder = "Choose…", disabled, custom_id, max_values = 1 }, press) {
  const entries = options.map(({ label, value, description, emoji, default: selected }) => {
    const text = [emoji?.name, label, description && `· ${description}`].filter(Boolean).join(" ");
    return element("option", { value, selected, "data-option": label }, text);
  });
  const prompt = element(
    "option",
    { disabled: true, selected: !options.some((option) => option.default) },
    placeholder,
  );
  const attributes = {
    disabled,
    multiple: max_values > 1,
    "aria-label": placeholder,
    "data-menu": custom_id,
  };
  const menu = element("select", attributes, prompt, ...entries);
  menu.addEventListener("change", () => {
    const picked = entries.filter(({ selected }) => selected).map(({ value }) => value);
    press(menu, picked.slice(0, max_values));
  });
  return menu;
}
