// A form that the bot has asked the member to fill.

import { button, element } from "./dom.js";
import { rememberFocus } from "./focus.js";

const PARAGRAPH = 2;
const LONGEST_TEXT = 4000;

/**
 * @param {Form} form
 * @param {(values: Values) => Promise<string | undefined>} submit Gives the error, if there is one.
 */
export function askForm({ title, components }, submit) {
  const fields = components.map(field);
  const problem = element("p", { class: "problem", role: "alert", hidden: true });
  const body = element(
    "form",
    {},
    element("h2", {}, title),
    problem,
    ...fields.map(({ label }) => label),
    element(
      "div",
      { class: "controls" },
      button({ class: "button", "data-cancel": true }, close, "Cancel"),
      element("button", { class: "button primary", "data-submit": true }, "Submit"),
    ),
  );
  const dialog = element("dialog", { "data-form": title, "aria-label": title }, body);
  const opener = document.activeElement;
  const restoreFocus = rememberFocus();

  function open() {
    document.body.append(dialog);
    dialog.showModal();
  }

  function close() {
    dialog.close();
    dialog.remove();
    // Chromium hands the focus back without the caret, and the box then takes no text.
    if (opener instanceof HTMLElement) {
      opener.blur();
      opener.focus({ preventScroll: true });
    }
    restoreFocus();
  }

  dialog.addEventListener("cancel", close);
  body.addEventListener("submit", async (event) => {
    event.preventDefault();
    close();
    const error = await submit(Object.fromEntries(fields.map(({ box }) => [box.name, box.value])));
    if (!error) return;
    // It opens again, so that what was written is not lost.
    Object.assign(problem, { textContent: error, hidden: false });
    open();
  });
  open();
}

/** @param {Label} label */
function field({ label, description, component: input }) {
  const required = input.required !== false;
  const box = element(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    required,
    minlength: input.min_length,
    maxlength: input.max_length ?? LONGEST_TEXT,
    autocomplete: "off",
    "data-input": label,
  });
  box.value = input.value ?? "";
  const caption = element("span", {}, label, !required && element("small", {}, " optional"));
  return { box, label: element("label", {}, caption, description && element("small", {}, description), box) };
}
