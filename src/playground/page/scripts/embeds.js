// Embeds, pictures and attached files.

import { element } from "./dom.js";
import { markdown, titleMarkdown } from "./markdown.js";
import { timestamp } from "./time.js";

/**
 * @param {Embed} embed
 * @param {Attachment[]} files
 * @param {World} world
 */
export function renderEmbed(embed, files, world) {
  /** @param {NonNullable<Embed["fields"]>[number]} field */
  const field = ({ name, value, inline }) =>
    element(
      "div",
      { class: inline ? "field inline" : "field" },
      element("strong", {}, ...titleMarkdown(name, world)),
      element("div", { class: "prose" }, ...markdown(value, world)),
    );
  const thumbnail = files.find((file) => isShownBy(embed.thumbnail, file));
  const image = files.find((file) => isShownBy(embed.image, file));
  const time = embed.timestamp && timestamp(Date.parse(embed.timestamp), "f");

  const made = element(
    "div",
    { class: "embed", "data-embed": true },
    thumbnail && picture(thumbnail, "thumbnail"),
    embed.author && element("div", { class: "author" }, embed.author.name),
    embed.title && element("h3", { class: "title" }, ...titleMarkdown(embed.title, world)),
    embed.description && element("div", { class: "prose" }, ...markdown(embed.description, world)),
    embed.fields?.length ? element("div", { class: "fields" }, ...embed.fields.map(field)) : null,
    image && picture(image, "picture"),
    (embed.footer || time) && element("footer", {}, embed.footer?.text, embed.footer && time && " · ", time),
  );
  if (embed.color) made.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return made;
}

/**
 * The files that no embed shows.
 * @param {Message} message
 */
export function renderLooseFiles({ files, embeds }) {
  return files
    .filter(
      (file) => !embeds.some(({ image, thumbnail }) => isShownBy(image, file) || isShownBy(thumbnail, file)),
    )
    .map((file) => (/\.(png|gif|webp|jpe?g)$/.test(file.name) ? picture(file, "picture") : download(file)));
}

/**
 * @param {Embed["image"]} image
 * @param {Attachment} file
 */
function isShownBy(image, file) {
  return image?.url === `attachment://${file.name}`;
}

/**
 * @param {Attachment} file
 * @param {"picture" | "thumbnail"} kind
 */
function picture({ url, alt, name }, kind) {
  return element("img", { class: kind, src: url, alt: alt || name, title: alt, "data-picture": name });
}

/** @param {Attachment} file */
function download({ url, name, size }) {
  const weight = size < 1000 ? `${size} bytes` : `${Math.round(size / 1000)} kB`;
  return element(
    "a",
    { class: "file", href: url, download: name, "data-file": name },
    element("span", { class: "arrow", "aria-hidden": "true" }, "↓"),
    element("span", {}, name, element("small", {}, weight)),
  );
}
