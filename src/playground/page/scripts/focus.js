// Keeping the keyboard's place while a part of the page is drawn again.

import { byId } from "./dom.js";

/**
 * A `data-key` for a control. It leaves out numbers, because a count changes from one drawing to the next.
 * @param {string | undefined} kind
 * @param {string | undefined} label
 */
export function controlKey(kind, label) {
  return `${kind} ${label?.replace(/\d+/g, "#")}`;
}

/**
 * Notes where the focus is. The function that this returns puts it back, if a redraw has dropped it: on the
 * control with the same `data-key`, or else on its message, a neighbour of that, or the command box.
 * It never picks another control, which the next Enter would press unread.
 */
export function rememberFocus() {
  const focused = document.activeElement;
  const message = focused?.closest("article");
  const keyed = focused?.closest("[data-key]");
  const selector = `[data-key="${CSS.escape(keyed?.getAttribute("data-key") ?? "")}"]`;
  const rank = [...(message ?? document).querySelectorAll(selector)].findIndex((each) => each === keyed);
  const nearby = [message, message?.nextElementSibling, message?.previousElementSibling];

  return () => {
    if (!focused || focused.isConnected) return;
    const [home, ...neighbours] = nearby.map((each) => each && document.getElementById(each.id));
    const twin = (message ? home : document)?.querySelectorAll(selector)[rank];
    const control = twin && (twin.matches("button") ? twin : twin.querySelector("button"));
    const places = [control, home, ...neighbours, byId("input")];
    const place = places.find((each) => each && !each.matches(":disabled"));
    if (place instanceof HTMLElement) place.focus({ preventScroll: true });
  };
}
