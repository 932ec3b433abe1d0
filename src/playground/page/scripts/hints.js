// What could come next in a typed line: a command, an option, or an option's value.

import { check, choicesOf, isFile, parse, plain, read } from "./line.js";
import { send } from "./server.js";

/** @typedef {import("./line.js").Line} Line */
/** @typedef {import("./line.js").Part} Part */
/**
 * Taking a hint replaces the typed text with `line`.
 * @typedef {{ name: string, detail?: string, tags?: string[], line: string }} Hint
 */

/**
 * @param {Line | undefined} line
 * @param {number} caret
 */
export function partAt(line, caret) {
  return line?.parts.find(({ from, to }) => from <= caret && caret <= to);
}

/**
 * @param {Chat} chat
 * @param {string} text
 * @param {number} caret
 * @returns {Promise<Hint[]>}
 */
export async function hintsFor(chat, text, caret) {
  const line = parse(text, chat.world);
  if (!line || text.length <= line.pathEnd) return commandHints(text, chat.world);

  const part = partAt(line, caret);
  const options = caret === text.length && part?.text !== "" ? optionHints(text, line, chat.world) : [];
  const isFinished = part?.text && text.endsWith(" ") && caret === text.length;
  if (!part || (isFinished && !part.option.autocomplete)) return options;
  const values = await valueHints(chat, text, line, part);
  return [...values.filter((hint) => hint.line !== text), ...options];
}

/**
 * @param {string} text
 * @param {World} world
 */
function commandHints(text, world) {
  const wanted = plain(text.replace(/^\s*\/?\s*/, ""));
  /** @param {Command} command */
  const rank = ({ path, description }) =>
    [path.startsWith(wanted), path.includes(wanted), description.toLowerCase().includes(wanted)].indexOf(
      true,
    );
  return world.commands
    .filter((command) => rank(command) >= 0)
    .sort((one, other) => rank(one) - rank(other))
    .map(({ path, description, options }) => ({
      name: `/${path}`,
      detail: description,
      tags: options.map(({ name }) => name),
      line: withNextRequired(`/${path} `, world),
    }));
}

/**
 * The unused options whose names begin with the last word.
 * @param {string} text
 * @param {Line} line
 * @param {World} world
 */
function optionHints(text, { command }, world) {
  const before = text.slice(0, text.lastIndexOf(" ") + 1);
  const parts = parse(before, world)?.parts ?? [];
  if (parts.some((part) => read(part.option, part.text, world).needs)) return [];
  return command.options
    .filter((option) => option.name.startsWith(text.slice(before.length).toLowerCase()))
    .filter((option) => !isFile(option) && !parts.some((part) => part.option === option))
    .map(({ name, description, required }) => ({
      name: `${name}:`,
      detail: description,
      tags: required ? [] : ["optional"],
      line: `${before}${name}:`,
    }));
}

/**
 * @param {Chat} chat
 * @param {string} text
 * @param {Line} line
 * @param {Part} part
 */
async function valueHints(chat, text, line, part) {
  const { option } = part;
  /** @type {(name: string, written: Choice["value"]) => Hint} */
  const hint = (name, written) => {
    const completed = `${text.slice(0, part.start)}${option.name}:${written} ${text.slice(part.to + 1)}`;
    return { name, line: withNextRequired(completed, chat.world) };
  };
  if (option.autocomplete) {
    const values = { ...check(line, chat.world).values, [option.name]: part.text };
    const { choices } = await send(chat, {
      kind: "command",
      path: line.command.path,
      values,
      focus: option.name,
    });
    return (choices ?? []).map(({ name, value }) => hint(name, value));
  }
  const choices = choicesOf(option, chat.world) ?? [];
  return choices
    .filter(({ name }) => plain(name).includes(plain(part.text)))
    .map(({ name }) => hint(name, name));
}

/**
 * Adds the name of the next option that must be given, if there is one.
 * @param {string} text
 * @param {World} world
 */
export function withNextRequired(text, world) {
  const line = parse(text, world);
  if (!line || line.parts.some((part) => !part.text)) return text;
  const next = line.command.options.find(
    (each) => each.required && !isFile(each) && !line.parts.some(({ option }) => option === each),
  );
  return next ? `${text.trimEnd()} ${next.name}:` : text;
}
