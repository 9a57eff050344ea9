// The card that explains one thing: its own words, one entry of the glossary, and the way to more.

import { button, fill, h } from "../shared/dom.js";
import { allTerms, mentions } from "./terms.js";

/** @import { Child } from "../shared/dom.js" */
/**
 * @typedef {object} Subject
 * @property {DOMRect} box where it is
 * @property {string} words what there is to say of this very thing
 * @property {(string | undefined)[]} keys of entries; those that this game lacks are skipped
 */

const MOST_TERMS = 7;
const GAP = 8;

export const card = h("div", { class: "explanation", popover: "manual", role: "status" });
/** Shows the card's next entry. */
export let turnCard = () => {};

export function isCardOpen() {
  return card.matches(":popover-open");
}

export function closeCard() {
  if (isCardOpen()) card.hidePopover();
}

/**
 * A mouse goes through the card, so that it is never in the way. A finger does not, so that it
 * cannot pick what the card hides.
 * @param {Subject} subject
 * @param {"mouse" | "touch" | "keyboard"} by
 * @param {number} [shown] which of the entries
 */
export function openCard(subject, by, shown = 0) {
  const terms = [...new Set(subject.keys)]
    .flatMap((key) => allTerms()[key ?? ""] ?? [])
    .slice(0, MOST_TERMS);
  const term = terms[shown];
  if (!term && !subject.words) return closeCard();
  turnCard = () => openCard(subject, by, (shown + 1) % (terms.length || 1));
  const tabs = terms.map(({ title }, place) =>
    button(title, () => openCard(subject, by, place), {
      "aria-pressed": place === shown,
      tabindex: -1,
    }),
  );
  const keys = `${terms.length > 1 ? "E: next term · " : ""}Arrows: other things · Esc: close`;
  card.dataset.by = by;
  fill(
    card,
    subject.words && h("p", { class: "own-words" }, subject.words),
    term && h("p", {}, h("b", {}, `${term.title}: `), term.text),
    by !== "mouse" && terms.length > 1 && h("div", { class: "row" }, tabs),
    by === "keyboard" && h("p", { class: "muted" }, keys),
  );
  // All that lies outside a modal dialog is inert.
  const home = document.querySelector("dialog[open]") ?? document.body;
  if (card.parentNode !== home) home.append(card);
  if (!isCardOpen()) card.showPopover();
  place(subject.box);
}

/** Above the box if there is room, as a hand covers what is below. @param {DOMRect} box */
function place({ left, width, top, bottom }) {
  const { clientWidth, clientHeight } = document.documentElement;
  const [wide, high] = [card.offsetWidth, card.offsetHeight];
  const above = top - GAP - high;
  const y = above >= 0 ? above : Math.max(0, Math.min(bottom + GAP, clientHeight - high));
  const x = Math.max(GAP, Math.min(left + (width - wide) / 2, clientWidth - wide - GAP));
  card.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

/** A text in which the first mention of each term is underlined, and takes the focus. @param {string} text */
export function linked(text) {
  const plain = text.replace(/\s+/g, " ");
  /** @type {Child[]} */
  const parts = [];
  let told = 0;
  const seen = new Set();
  for (const { key, start, end } of mentions(plain)) {
    if (seen.has(key)) continue;
    const term = h(
      "span",
      { class: "term", "data-term": key, tabindex: 0 },
      plain.slice(start, end),
    );
    parts.push(plain.slice(told, start), term);
    seen.add(key);
    told = end;
  }
  return [parts, plain.slice(told)];
}
