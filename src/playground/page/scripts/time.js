// Timestamps in Discord's styles. Relative ones count along.

import { element } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} With the seconds in each. */
const UNITS = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

let locale = "en-US";
let daysAhead = 0;

/**
 * Discord's client writes times in its own language, whatever the message's is.
 * @param {string} clientLocale
 */
export function setTimeLocale(clientLocale) {
  locale = clientLocale;
}

/**
 * Relative times count from the bot's clock, which skipped days put ahead of this computer's.
 * @param {number} days
 */
export function setDaysAhead(days) {
  daysAhead = days;
}

/** @param {number} milliseconds */
function relative(milliseconds) {
  const seconds = (milliseconds - Date.now()) / 1000 - daysAhead * 86_400;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

/**
 * @param {number} milliseconds
 * @param {string} style
 */
export function timestamp(milliseconds, style) {
  const date = new Date(milliseconds);
  const isRelative = style === "R";
  const attributes = {
    datetime: date.toJSON(),
    title: date.toLocaleString(locale, STYLES.F),
    "data-relative": isRelative,
    "aria-live": "off",
  };
  return element(
    "time",
    attributes,
    isRelative ? relative(milliseconds) : date.toLocaleString(locale, STYLES[style]),
  );
}

export function keepTimesFresh() {
  setInterval(() => {
    for (const time of document.querySelectorAll("time[data-relative]")) {
      const text = relative(Date.parse(time.getAttribute("datetime") ?? ""));
      if (time.textContent !== text) time.textContent = text;
    }
  }, 1000);
}
