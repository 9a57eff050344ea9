// Steps as lines, and the log of them all.

import { button, h } from "../shared/dom.js";
import { seatBadge, seatName } from "./names.js";
import { actionWords, changeIcons, rich } from "./words.js";

/** @import { Step } from "./types.js" */

const SETUP = ["bid", "pass", "experiment", "move"];
/** The browser skips each page of so many steps that is out of sight. */
const PAGE = 30;

/** @param {Step} step @param {boolean} [named] whether to say who does it */
export function stepLine(step, named = false) {
  const { seat, action, kind } = step;
  const words = action ? actionWords(action, seat ?? 0) : rich(step.text);
  const chosen = kind === "choice" || kind === "forced";
  const who = seat !== null && [
    seatBadge(seat),
    " ",
    named && h("b", {}, seatName(seat), chosen ? ": " : " "),
  ];
  return h(
    "div",
    { class: "step" },
    who,
    words,
    " ",
    changeIcons(step.changes, seat),
    step.rule && h("span", { class: "reason" }, "Why: ", rich(step.rule)),
  );
}

/** The setup has the number of the first turn, so only its choices tell them apart. @param {Step} step */
function afterSetup({ turn, kind, action }) {
  return turn > 0 || (kind === "choice" && !SETUP.includes(action?.kind ?? ""));
}

/** Keeps a list of steps on the page, and adds only those that are new. */
export class Log {
  element = h("section", { class: "log", "aria-label": "Log", tabindex: 0 });
  /** @type {{step: Step, row: HTMLElement}[]} */
  #shown = [];

  /** @param {(step: Step) => [string, () => unknown] | false} link a button for a turn's first step */
  constructor(link) {
    this.link = link;
  }

  /** @param {Step[]} steps */
  show(steps) {
    while (this.#shown.length && this.#shown.at(-1)?.step !== steps[this.#shown.length - 1]) {
      this.#shown.pop()?.row.remove();
      if (this.#shown.length % PAGE === 0) this.element.lastElementChild?.remove();
    }
    const first = steps.findIndex(afterSetup);
    const titleAt = (/** @type {number} */ place) =>
      first < 0 || place < first ? "Setup" : `Turn ${steps[place].turn + 1}`;
    for (const step of steps.slice(this.#shown.length)) {
      const place = this.#shown.length;
      const opens = place === 0 || titleAt(place) !== titleAt(place - 1);
      const link = opens && titleAt(place) !== "Setup" && this.link(step);
      const heading =
        opens && h("h3", {}, titleAt(place), link && button(link[0], link[1], { class: "quiet" }));
      const row = h("div", { class: "entry" }, heading, stepLine(step));
      if (place % PAGE === 0) this.element.append(h("div", { class: "log-page" }));
      this.element.lastElementChild?.append(row);
      this.#shown.push({ step, row });
    }
    requestAnimationFrame(() => this.element.scrollTo(0, this.element.scrollHeight));
  }
}
