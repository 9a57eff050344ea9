// Draws a part of the page again without taking the keyboard's place in it away.

import { fill, h } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */

/**
 * Gives the focus to the new element that has the same `data-id`, or else to the part.
 * @param {HTMLElement} part
 * @param {() => unknown} draw
 */
export function keepingFocus(part, draw) {
  const focused = part.contains(document.activeElement) && document.activeElement;
  draw();
  if (!(focused instanceof HTMLElement) || focused.isConnected) return;
  const id = CSS.escape(focused.dataset.id ?? "");
  const again = part.querySelector(`[data-id="${id}"]:not(:disabled)`);
  (again instanceof HTMLElement ? again : part).focus({ preventScroll: true });
}

/**
 * Leaves a part alone if it would look the same, so that a click under way is not lost.
 * @param {HTMLElement} part
 * @param {Child[]} children
 */
export function refill(part, ...children) {
  const fresh = h("div", {}, children);
  if (fresh.innerHTML === part.innerHTML) return;
  keepingFocus(part, () => fill(part, [...fresh.childNodes]));
}
