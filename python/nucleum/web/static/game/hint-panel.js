// Shows a hint: its numbered steps, and a mark on what to pick next.

import { button, fill, h } from "../shared/dom.js";
import { numbered, outlook } from "./lines.js";
import { table } from "./table.js";

/** @import { Hint } from "./types.js" */

/**
 * @param {Hint} hint
 * @param {{seat: number, step: number, note: string, place: number, count: number}} view
 *   whom it is for, its next step, why it is new, and its place among the hints that still fit
 * @param {{close: () => unknown, another: () => void, play: (last: number) => void}} on
 * @param {boolean} playable
 */
export function drawHint(hint, { seat, step, note, place, count }, on, playable) {
  const focused = [...table.hint.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
  const list = numbered(hint.log, seat, hint.cut_short);
  for (const [index, item] of [...list.children].entries()) {
    item.classList.toggle("taken", index < step);
    if (index === step) item.ariaCurrent = "step";
  }
  const buttons = [
    button("Play step", () => on.play(step), { class: "primary", disabled: !playable }),
    button("Play all", () => on.play(Infinity), { disabled: !playable }),
    button("Another", on.another, { disabled: count < 2, title: "Show the next best turn" }),
    closeButton(on.close),
  ];
  const remark = [
    place > 0 ? `Number ${place + 1} of the ${count} best turns.` : note,
    hint.choices.some((choice) => choice.seat !== seat) && " A rival's steps are only expected.",
  ];
  const body = h("div", { class: "hint-steps" }, h("p", { class: "muted" }, remark), list);
  fillHint(h("header", {}, h("h2", {}, "Hint"), outlook(hint), buttons), body);
  buttons[focused]?.focus({ preventScroll: true });
  const next = list.children[step];
  if (next instanceof HTMLElement && step > 0) body.scrollTop = next.offsetTop - 12;
}

/** @param {boolean} now false while somebody else decides @param {() => unknown} close */
export function drawThinking(now, close) {
  const words = now ? "The expert is thinking…" : "It goes on at your next choice.";
  const status = h("span", { class: "value" }, words);
  fillHint(h("header", {}, h("h2", {}, "Hint"), status, closeButton(close)));
}

/** With no parts, it closes. @param {...HTMLElement} parts */
export function fillHint(...parts) {
  fill(table.hint, parts);
  // A selector with :has() would be checked again at every change of the table.
  table.aside.classList.toggle("under-hint", parts.length > 0);
}

/** @param {() => unknown} close */
function closeButton(close) {
  return button("×", close, { class: "quiet", "aria-label": "Close the hint" });
}

/**
 * Marks the one thing to click next.
 * @param {number[]} planned the choices that the hint has left
 * @param {number[]} unsent those that the player has picked, or that Energize has filled in
 */
export function lightNext(planned, unsent) {
  for (const old of document.querySelectorAll(".hinted")) old.classList.remove("hinted");
  if (!planned.length) return;
  const astray = unsent.findIndex((action, index) => action !== planned[index]);
  const next = planned[astray < 0 ? unsent.length : astray];
  const offer = `.choice[data-actions~="${next}"]`;
  // A tile is picked as for a railway before it is played, and an earlier question stays open.
  const ways =
    astray < 0
      ? [".sheet .primary.choice", `.option${offer}`, offer, ".presence"]
      : [`.sheet [data-action="${next}"]`, `.play${offer}`, `.faint${offer}`, ".cancel"];
  const found = ways.map((selector) => document.querySelector(selector)).find(Boolean);
  found?.classList.add("hinted");
}
