// The rows of buttons and menus under a message.

import { button, element, emojiText, link } from "./dom.js";
import { controlKey } from "./focus.js";
import { renderMenu } from "./menu.js";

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
  const face = [emoji && element("span", {}, emojiText(emoji)), label];
  if (url) return Object.assign(link(url, ...face, " ↗"), { className: "button" });
  const attributes = {
    class: `button ${STYLES[style ?? 0] ?? ""}`,
    disabled,
    "data-button": label ?? emoji?.name,
    "data-key": controlKey(emoji?.name, label),
  };
  return button(attributes, (pressed) => press(pressed, []), ...face);
}
