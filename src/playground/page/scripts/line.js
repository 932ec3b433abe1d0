// Reading a typed line, such as `/candy host players:Ann 5, Bob 4`.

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
 * An option's text runs up to the next option's name, so it needs no quotes.
 * @param {string} text
 * @param {Command[]} commands
 * @returns {Line | undefined}
 */
export function parse(text, commands) {
  const command = commands.find(({ path }) => pathPattern(path).test(text));
  if (!command) return undefined;
  const pathEnd = text.length - text.replace(pathPattern(command.path), "").length;
  const afterPath = pathEnd + 1;

  /** @type {Omit<Part, "text" | "to">[]} */
  const heads = [];
  const unused = () => command.options.filter((option) => !heads.some((head) => head.option === option));
  for (const { 0: label, 1: name, index } of text.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = unused().find((each) => each.name === name?.toLowerCase());
    if (option) heads.push({ option, start: index, from: index + label.length });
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
