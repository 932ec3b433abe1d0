// Discord's markdown, as elements. It differs from CommonMark: line breaks count, and `__` underlines.

import { button, element, link } from "./dom.js";
import { timestamp } from "./time.js";

/** @typedef {Node | string} Piece */
/** @typedef {(parts: string[], world: World, rules: Rule[]) => Piece} Render */
/** @typedef {[RegExp, Render]} Rule */

/** A code block, or the escapes that can't open one. */
const FENCE = /\\[^]|\n?```(?:[\w+-]*\n)?([^]+?)\n?```\n?/g;

/**
 * @param {"strong" | "em" | "u" | "s"} tag
 * @returns {Render}
 */
const wrap = (tag) => (parts, world, rules) => element(tag, {}, ...spans(parts[0] ?? "", world, rules));

/** @type {Rule[]} The first that matches wins. */
const TITLE_SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, ([escaped = ""]) => escaped],
  [/(``?)([^]*?[^`])\1(?!`)/y, ([, code]) => element("code", {}, code)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, ([hidden = ""], world, rules) => spoiler(spans(hidden, world, rules))],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y,
    ([seconds, style]) => timestamp(Number(seconds) * 1000, style ?? "f"),
  ],
  [/<a?(:\w+:)\d+>/y, ([emoji = ""]) => emoji],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, ([label, url = ""]) => link(url, label)],
  [/<(https?:\/\/[^\s>]+)>/y, ([url = ""]) => link(url, url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, ([url = ""]) => link(url, url)],
];

/** @type {Rule[]} */
const MENTIONS = [
  [/<@!?(\d+)>/y, ([id], world) => memberMention(world, id)],
  [/<@&(\d+)>/y, ([id = ""], world) => mention("@", world.roles, id, world.me.roles.includes(id))],
  [/<#(\d+)>/y, ([id], world) => channelMention(world, id)],
  // The playground has no picture for a server's own emoji.
  [/<a?:(\w+):\d+>/y, ([name]) => `:${name}:`],
  [/<\/([-_\p{L}\p{N}]+(?: [-_\p{L}\p{N}]+){0,2}):\d+>/uy, ([path = ""]) => commandMention(path)],
];

const SPANS = [...TITLE_SPANS, ...MENTIONS];

/** @type {Rule[]} Each matches whole lines. */
const BLOCKS = [
  [/^>>> ([^]+)/my, ([quoted = ""], world) => quote(quoted, world)],
  [/^((?:> .*(?:\n|$))+)/my, ([lines = ""], world) => quote(lines.replace(/^> /gm, "").trimEnd(), world)],
  [/^(#{1,3}) +(.+)\n?/my, ([marks = "", text], world) => line(`heading-${marks.length}`, text, world)],
  [/^-# +(.+)\n?/my, ([text], world) => line("subtext", text, world)],
  [/^( *)([-*]|\d+\.) +(.+)\n?/my, listItem],
];

/**
 * @param {string} text
 * @param {World} world
 * @returns {Piece[]}
 */
export function markdown(text, world) {
  const pieces = [];
  let done = 0;
  for (const { 0: fenced, 1: code, index } of text.matchAll(FENCE)) {
    if (code === undefined) continue;
    pieces.push(...blocks(text.slice(done, index), world), element("pre", {}, code));
    done = index + fenced.length;
  }
  return [...pieces, ...blocks(text.slice(done), world)];
}

/**
 * For an embed's title and its fields' names, where Discord leaves mentions as they were written.
 * @param {string} text
 * @param {World} world
 */
export function titleMarkdown(text, world) {
  return spans(text, world, TITLE_SPANS);
}

/**
 * @param {string} text
 * @param {World} world
 * @param {Rule[]} rules
 * @returns {Piece[]}
 */
function spans(text, world, rules = SPANS) {
  return scan(text, rules, world, (plain) => [plain]);
}

/**
 * @param {string} text
 * @param {World} world
 */
function blocks(text, world) {
  return scan(text, BLOCKS, world, (plain) => spans(plain, world));
}

/**
 * Renders what the rules match, and hands the text between matches to `between`.
 * @param {string} text
 * @param {Rule[]} rules
 * @param {World} world
 * @param {(plain: string) => Piece[]} between
 */
function scan(text, rules, world, between) {
  const pieces = [];
  let done = 0;
  for (let at = 0; at < text.length; at = Math.max(at + 1, done)) {
    for (const [pattern, render] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      pieces.push(...between(text.slice(done, at)), render(match.slice(1), world, rules));
      done = at + match[0].length;
      break;
    }
  }
  return [...pieces, ...between(text.slice(done))];
}

/**
 * @param {string} kind
 * @param {string | undefined} text
 * @param {World} world
 */
function line(kind, text, world) {
  return element("div", { class: kind }, ...spans(text ?? "", world));
}

/**
 * A numbered item keeps the number that was written, because on a board it is a place, and places can tie.
 * @type {Render}
 */
function listItem([indent, marker = "", text], world) {
  const sign = element("span", { class: "marker" }, marker.endsWith(".") ? `${marker} ` : "• ");
  const item = line(indent ? "item nested" : "item", text, world);
  item.prepend(sign);
  return item;
}

/**
 * Quotes don't nest.
 * @param {string} text
 * @param {World} world
 */
function quote(text, world) {
  return element("blockquote", {}, ...blocks(text.replace(/^>/gm, "\\>"), world));
}

/** @param {Piece[]} hidden */
function spoiler(hidden) {
  return button(
    { class: "spoiler", title: "Spoiler" },
    (shown) => shown.classList.add("revealed"),
    ...hidden,
  );
}

/**
 * @param {World} world
 * @param {string | undefined} id
 */
function memberMention({ members, bot, crowd, me }, id) {
  return mention("@", [...members, bot, ...crowd], id, id === me.id);
}

/**
 * The composer listens for its clicks.
 * @param {string} path
 */
function commandMention(path) {
  const attributes = { type: "button", class: "mention", "data-command": path, "data-key": `use ${path}` };
  return element("button", attributes, `/${path}`);
}

/**
 * The page listens for its clicks.
 * @param {World} world
 * @param {string | undefined} id
 */
function channelMention(world, id) {
  const name = world.channels.find((each) => each.id === id)?.name;
  if (!name) return mention("#", [], id, false);
  const attributes = { type: "button", class: "mention", "data-mention": name, "data-goes-to": id };
  return element("button", { ...attributes, "data-key": `go ${id}` }, `#${name}`);
}

/**
 * @param {string} sign
 * @param {Named[]} known
 * @param {string | undefined} id
 * @param {boolean} isMine
 */
function mention(sign, known, id, isMine) {
  const name = known.find((each) => each.id === id)?.name ?? "unknown";
  return element("span", { class: isMine ? "mention mine" : "mention", "data-mention": name }, sign + name);
}
