// A form that the bot has asked the member to fill.

import { button, element } from "./dom.js";

const PARAGRAPH = 2;
const LONGEST_TEXT = 4000;

/**
 * @param {Form} form
 * @param {(values: Values) => void} onSubmit
 */
export function askForm({ title, components }, onSubmit) {
  const fields = components.flatMap((row) => row.components).map(field);
  const body = element(
    "form",
    { method: "dialog" },
    element("h2", {}, title),
    ...fields.map(({ label }) => label),
    element(
      "div",
      { class: "controls" },
      button({ class: "button", "data-cancel": true }, () => dialog.close(), "Cancel"),
      element("button", { class: "button primary", "data-submit": true }, "Submit"),
    ),
  );
  const dialog = element("dialog", { "data-form": title, "aria-label": title }, body);
  body.addEventListener("submit", () =>
    onSubmit(Object.fromEntries(fields.map(({ box }) => [box.name, box.value]))),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {TextInput} input */
function field(input) {
  const required = input.required !== false;
  const box = element(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    placeholder: input.placeholder,
    required,
    minlength: input.min_length,
    maxlength: input.max_length ?? LONGEST_TEXT,
    autocomplete: "off",
    "data-input": input.label,
  });
  box.value = input.value ?? "";
  const caption = element("span", {}, input.label, !required && element("small", {}, " optional"));
  return { box, label: element("label", {}, caption, box) };
}
