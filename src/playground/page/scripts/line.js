// Reading a typed line, such as `/candy host players:Ann 5, Bob 4`.

const STRING = 3;
const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
const ROLE = 8;
const MENTIONABLE = 9;
const NUMBER = 10;
const ATTACHMENT = 11;

/**
 * An option in the line. Its name begins at `start`, and its text runs from `from` to `to`.
 * @typedef {{ option: CommandOption, text: string, start: number, from: number, to: number }} Part
 * A line's command ends at `pathEnd`.
 * @typedef {{ command: Command, pathEnd: number, parts: Part[], stray: string }} Line
 */

/**
 * A place where an option's name and a colon stand.
 * @typedef {Omit<Part, "text" | "to">} Head
 */

/**
 * An option's text runs up to the next option's name, so it needs no quotes.
 * @param {string} text
 * @param {World} world
 * @returns {Line | undefined}
 */
export function parse(text, world) {
  const command = world.commands.find(({ path }) => pathPattern(path).test(text));
  if (!command) return undefined;
  const pathEnd = text.length - text.replace(pathPattern(command.path), "").length;
  const afterPath = pathEnd + 1;

  /** @type {Head[]} */
  const heads = [];
  const unused = () => command.options.filter((option) => !heads.some((head) => head.option === option));
  const candidates = candidateHeads(text, command, world);
  for (const { fit, ...head } of candidates) {
    if (!unused().includes(head.option)) continue;
    // In `text:a side effect: hiccups effect:lose`, the first `effect:` is a part of the text.
    const before = heads.at(-1) ?? { option: command.options[0], from: afterPath };
    const isInText = takesAnyText(before.option) && text.slice(before.from, head.start).trim() !== "";
    const fitsBetterLater = candidates.some(
      (later) => later.option === head.option && later.start > head.start && later.fit > fit,
    );
    if (!(isInText && fitsBetterLater)) heads.push(head);
  }
  // Text before any name belongs to the first option that is not named.
  const unnamed = text.slice(afterPath, heads[0]?.start).trim();
  const [first] = unused();
  if (unnamed && first) heads.unshift({ option: first, start: afterPath, from: afterPath });

  const parts = heads.map((head, index) => {
    const to = (heads[index + 1]?.start ?? text.length + 1) - 1;
    return { ...head, to, text: text.slice(head.from, to).trim() };
  });
  return { command, pathEnd, parts, stray: first ? "" : unnamed };
}

/**
 * Every place where one of the command's options is named, and how well it fits as that option's start.
 * A value that the option takes counts most. Next counts a colon with no space after it, unlike one in a sentence.
 * @param {string} text
 * @param {Command} command
 * @param {World} world
 */
function candidateHeads(text, command, world) {
  const heads = [...text.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap(({ 0: label, 1: name, index }) => {
    const option = command.options.find((each) => each.name === name?.toLowerCase());
    return option ? [{ option, start: index, from: index + label.length }] : [];
  });
  return heads.map((head, index) => {
    const value = text.slice(head.from, heads[index + 1]?.start);
    const isValid = value.trim() !== "" && !read(head.option, value.trim(), world).needs;
    return { ...head, fit: (isValid ? 2 : 0) + (/^\s/.test(value) ? 0 : 1) };
  });
}

/** @param {CommandOption | undefined} option */
function takesAnyText(option) {
  return option?.type === STRING && !option.choices?.length;
}

/**
 * Forgives the capitals and the extra spaces that a phone's keyboard adds.
 * @param {string} path
 */
function pathPattern(path) {
  return new RegExp(`^\\s*/\\s*${path.replaceAll(" ", "\\s+")}(?!\\S)`, "i");
}

/**
 * Such an option is not typed. Its file is chosen when the line is sent.
 * @param {CommandOption} option
 */
export function isFile(option) {
  return option.type === ATTACHMENT;
}

/**
 * The only values that an option takes, if it has such a list.
 * @param {CommandOption} option
 * @param {World} world
 * @returns {Choice[] | undefined}
 */
export function choicesOf(option, world) {
  /** @type {(sign: string, all: Named[]) => Choice[]} */
  const listed = (sign, all) => all.map(({ id, name }) => ({ name: sign + name, value: id }));
  switch (option.type) {
    case BOOLEAN:
      return [true, false].map((value) => ({ name: String(value), value }));
    case USER:
      return listed("@", [...world.members, world.bot]);
    case CHANNEL:
      return listed("#", world.channels);
    case ROLE:
      return listed("@", world.roles);
    case MENTIONABLE:
      return listed("@", [...world.members, ...world.roles]);
    default:
      return option.choices?.length ? option.choices : undefined;
  }
}

/**
 * For comparing names, whatever their case, their spacing and their `@` or `#`.
 * @param {Choice["value"]} name
 */
export function plain(name) {
  return String(name).replace(/^[@#]/, "").replace(/\s+/g, " ").toLowerCase();
}

/**
 * The values that can be sent, and the first reason why Discord's client would not send the line.
 * @param {Line} line
 * @param {World} world
 */
export function check({ command, parts, stray }, world) {
  /** @type {Values} */
  const values = {};
  let problem = stray && `/${command.path} has no option for “${stray}”.`;
  for (const option of command.options.filter((each) => !isFile(each))) {
    const text = parts.find((part) => part.option === option)?.text;
    const { value, needs } = text
      ? read(option, text, world)
      : { needs: option.required ? "a value" : undefined };
    if (value !== undefined) values[option.name] = value;
    if (needs) problem ||= `The option ${option.name} needs ${needs}.`;
  }
  return { values, problem };
}

/**
 * @param {CommandOption} option
 * @param {string} text
 * @param {World} world
 * @returns {{ value?: Choice["value"], needs?: string }}
 */
export function read(option, text, world) {
  const choices = choicesOf(option, world);
  if (choices) {
    const chosen = choices.find(({ name, value }) => [plain(name), plain(value)].includes(plain(text)));
    return chosen ?? { needs: `one of: ${choices.map(({ name }) => name).join(", ")}` };
  }
  if (option.type === INTEGER || option.type === NUMBER) {
    const value = Number(text);
    if (option.type === INTEGER && !Number.isSafeInteger(value)) return { needs: "a whole number" };
    if (!Number.isFinite(value)) return { needs: "a number" };
    const bound = brokenBound(value, option.min_value, option.max_value);
    return bound ? { needs: `a number of ${bound}` } : { value };
  }
  const bound = brokenBound([...text].length, option.min_length, option.max_length);
  return bound ? { needs: `${bound} characters` } : { value: text };
}

/**
 * @param {number} value
 * @param {number | null | undefined} least
 * @param {number | null | undefined} most
 */
function brokenBound(value, least, most) {
  if (value < (least ?? -Infinity)) return `at least ${least}`;
  if (value > (most ?? Infinity)) return `at most ${most}`;
  return undefined;
}
