// On a phone, the sidebar slides over the chat.

import { byId } from "./dom.js";

export function offerDrawer() {
  byId("menu").addEventListener("click", () => setOpen(true));
  byId("backdrop").addEventListener("click", () => setOpen(false));
  byId("channels").addEventListener("click", () => setOpen(false));
  byId("members").addEventListener("click", () => setOpen(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  // A window that has grown has no drawer to close.
  addEventListener("resize", () => byId("menu").offsetParent || setOpen(false));
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  if (byId("chat").inert === isOpen) return;
  byId("chat").inert = isOpen;
  document.body.classList.toggle("drawer-open", isOpen);
  byId("menu").ariaExpanded = String(isOpen);
  const next = isOpen ? byId("channels").querySelector("[aria-current]") : byId("menu");
  if (next instanceof HTMLElement) next.focus();
}
