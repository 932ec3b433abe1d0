// Building elements. Strings only ever become text nodes, so nothing that a user wrote is parsed as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes False and missing ones are left out.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) made.setAttribute(name, "");
    else if (value || value === 0) made.setAttribute(name, String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {Parameters<typeof element>[1]} attributes
 * @param {(button: HTMLButtonElement) => void} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => onClick(made));
  return made;
}

/**
 * A link to another site. Any scheme but the web's is left as text.
 * @param {string} url
 * @param {Child[]} children
 */
export function link(url, ...children) {
  const href = /^https?:\/\//.test(url) && url;
  return element("a", { href, title: url, target: "_blank", rel: "noreferrer" }, ...children);
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * What an event happened in, if that matches the selector.
 * @param {Event} event
 * @param {string} selector
 */
export function targetOf({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * A server's own emoji shows by its name, because its picture is on Discord.
 * @param {Emoji | undefined} emoji
 */
export function emojiText(emoji) {
  return emoji?.id ? `:${emoji.name}:` : emoji?.name;
}

/** @param {Named} member */
export function avatar(member) {
  return element("img", { class: "avatar", src: `avatars/${member.id}/0.png`, alt: "" });
}
