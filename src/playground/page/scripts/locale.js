// The language of a member's Discord client, which the bot's private replies and commands follow.

import { byId, element, fill } from "./dom.js";

const ENGLISH = "en-US";

/** @param {Member} member */
export function localeOf(member) {
  return sessionStorage.getItem(`locale ${member.id}`) ?? ENGLISH;
}

/**
 * The world with its commands as the member's client would show them.
 * @param {World} world
 * @returns {World}
 */
export function localised(world) {
  const locale = localeOf(world.me);
  /** @param {Described} described */
  const description = (described) => described.description_localizations?.[locale] ?? described.description;
  /** @param {CommandOption} option */
  const translated = (option) => ({
    ...option,
    description: description(option),
    choices: option.choices?.map((it) => ({ ...it, name: it.name_localizations?.[locale] ?? it.name })) ?? null,
  });
  const commands = world.commands.map((command) => ({
    ...command,
    description: description(command),
    options: command.options.map(translated),
  }));
  return { ...world, commands };
}

/**
 * Offers the locales in which the bot has described its commands.
 * @param {Chat} chat
 */
export function showLocales(chat) {
  const { me, commands } = chat.world;
  const picker = /** @type {HTMLSelectElement} */ (byId("locale"));
  const locales = [ENGLISH, ...Object.keys(commands[0]?.description_localizations ?? {})];
  /** @param {string} locale */
  const option = (locale) =>
    element("option", { value: locale }, new Intl.DisplayNames(locale, { type: "language" }).of(locale));
  if (picker.length !== locales.length) fill(picker, ...locales.map(option));
  picker.value = localeOf(me);
  picker.onchange = () => {
    sessionStorage.setItem(`locale ${me.id}`, picker.value);
    chat.switchMember(me.id);
  };
}
