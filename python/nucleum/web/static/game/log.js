// The entries of the game's log as lines, and the list of them all.

import { button, h } from "../shared/dom.js";
import { seatBadge, seatName } from "./names.js";
import { changeIcons, face } from "./words.js";

/** @import { Entry } from "./types.js" */

/** The browser skips each page of so many entries that is out of sight. */
const PAGE = 30;

/** @param {Entry} entry */
export function entryLine(entry) {
  return instruction({ ...entry, handling: [] });
}

/** With what to do at a real table. @param {Entry} entry */
export function instruction({ seat, parts, changes, tracks, rule, handling }) {
  return h(
    "div",
    { class: "step" },
    seat !== null && [seatBadge(seat), " ", h("b", {}, seatName(seat), " ")],
    parts.map((part) => (typeof part === "string" ? part : face(part))),
    " ",
    changeIcons([...changes, ...tracks], seat),
    !!handling?.length && h("span", { class: "handling" }, handling.join(" ")),
    rule && h("span", { class: "reason" }, "Why: ", rule),
  );
}

/** @param {Entry} entry */
function titleOf({ kind, turn }) {
  return kind === "setup" ? "Setup" : `Turn ${turn + 1}`;
}

/** Keeps a list of entries on the page, and adds only those that are new. */
export class Log {
  element = h("section", { class: "log", "aria-label": "Log", tabindex: 0 });
  /** @type {{entry: Entry, row: HTMLElement}[]} */
  #shown = [];

  /** @param {(entry: Entry) => [string, () => unknown] | false} link a button for a turn's first entry */
  constructor(link) {
    this.link = link;
  }

  /** @param {Entry[]} entries */
  show(entries) {
    while (this.#shown.length && this.#shown.at(-1)?.entry !== entries[this.#shown.length - 1]) {
      this.#shown.pop()?.row.remove();
      if (this.#shown.length % PAGE === 0) this.element.lastElementChild?.remove();
    }
    for (const entry of entries.slice(this.#shown.length)) {
      const [place, title] = [this.#shown.length, titleOf(entry)];
      const opens = place === 0 || title !== titleOf(entries[place - 1]);
      const link = opens && entry.kind !== "setup" && this.link(entry);
      const heading =
        opens && h("h3", {}, title, link && button(link[0], link[1], { class: "quiet" }));
      const row = h("div", { class: "entry" }, heading, entryLine(entry));
      if (place % PAGE === 0) this.element.append(h("div", { class: "log-page" }));
      this.element.lastElementChild?.append(row);
      this.#shown.push({ entry, row });
    }
    requestAnimationFrame(() => this.element.scrollTo(0, this.element.scrollHeight));
  }
}
