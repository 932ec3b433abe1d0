// The button that moves the bot's clock a day on.

import { byId } from "./dom.js";
import { setDaysAhead } from "./time.js";

/** @param {Chat} chat */
export function offerSkip(chat) {
  const skip = byId("skip");
  skip.addEventListener("click", async () => {
    if (skip.ariaBusy) return;
    skip.ariaBusy = "true";
    await chat.perform({ kind: "skip" });
    skip.ariaBusy = null;
  });
}

/** @param {World} world */
export function showDay({ daysSkipped }) {
  setDaysAhead(daysSkipped ?? 0);
  byId("skip").hidden = daysSkipped === null;
  byId("day").textContent = daysSkipped ? `Day ${daysSkipped + 1}` : "";
}
