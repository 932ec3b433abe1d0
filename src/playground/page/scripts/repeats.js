// A double click, or an Enter that is held down, acts once.

import { targetOf } from "./dom.js";

/** Clicks that go on for longer are meant, as when a host steps through rounds. */
const DOUBLE_CLICK_MS = 500;

/** This listens on the whole page, because the first click can scroll something else under the second. */
export function ignoreRepeats() {
  let actedAt = -Infinity;

  /** @param {MouseEvent} event */
  const onMouse = (event) => {
    if (event.detail > 1 && event.timeStamp - actedAt < DOUBLE_CLICK_MS) swallow(event);
    else if (event.type === "click" && targetOf(event, "button, [role=option]")) actedAt = event.timeStamp;
  };
  addEventListener("mousedown", onMouse, { capture: true });
  addEventListener("click", onMouse, { capture: true });
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && !targetOf(event, "dialog textarea") && swallow(event),
    { capture: true },
  );
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
