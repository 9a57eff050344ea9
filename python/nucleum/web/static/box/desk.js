// The piece in the owner's hand: which one it is, its editor, and what saving it does.

import { button, confirmed, fill, h } from "../shared/dom.js";
import { editor } from "./editor.js";
import { keepingFocus } from "./focus.js";
import { KINDS } from "./kinds.js";
import { copiesOf, isEntered, nextPiece, onMap } from "./piles.js";
import { heading, remark } from "./remarks.js";

/** @import { Drafts } from "./drafts.js" */
/** @import { Face } from "./editor.js" */
/** @import { Edit, Outbox } from "./outbox.js" */
/** @import { Pile } from "./piles.js" */
/** @import { Ends } from "./routes.js" */
/** @typedef {{outbox: Outbox, drafts: Drafts, piles: () => Pile[], pile: () => Pile, draw: () => unknown}} Page */

export class Desk {
  /** The open piece; null for a new one. @type {string | null} */
  name = null;
  /** What it showed when it was opened. @type {Face | null} */
  seen = null;
  /** @type {ReturnType<typeof editor> | null} */
  editor = null;

  /** @param {HTMLElement} element @param {Page} page */
  constructor(element, page) {
    this.element = element;
    this.page = page;
  }

  /** Opens what comes after a piece, or the first thing to do in the pile. @param {string | null} after */
  next(after = null) {
    const pile = this.page.pile();
    const begun = pile.kind === "links" && this.page.drafts.get(pile.title, null);
    this.open(pile.unnamed || begun ? null : (nextPiece(pile, after)?.name ?? null));
  }

  /** @param {string | null} name */
  open(name) {
    const { drafts, piles, draw } = this.page;
    const pile = this.page.pile();
    const kind = KINDS[pile.kind];
    const piece = pile.pieces.find((one) => one.name === name);
    const draft = drafts.get(pile.title, name);
    const blank = (pile.unnamed || pile.kind === "links") && kind.blank?.(pile);
    const face = draft?.face ?? piece?.face ?? blank;
    this.name = name;
    this.seen = draft?.seen ?? piece?.face ?? null;
    const cities = onMap(piles(), pile, "cities")?.pieces.map((city) => city.name) ?? [];
    const form = kind.form({ pile, name: name ?? "", cities, join: (ends) => this.join(ends) });
    const own = piece && isEntered(piece) && pile.kind !== "lanes";
    const buttons = [
      pile.kind === "links" &&
        piece &&
        piece.status !== "absent" &&
        button("Not on my board", () => this.#send("remove")),
      own && button("Take back", () => this.#takeBack()),
      button(piece && pile.unnamed ? "Cancel" : "Start over", () => this.#drop()),
    ];
    this.editor = face
      ? editor(form, face, {
          buttons,
          onsave: () => this.#send("enter"),
          remark: (shown) => remark(piles(), this.page.pile(), name, shown),
          onchange: (changed) => {
            drafts.set(pile.title, name, { face: changed, seen: this.seen });
            // Nothing else on the page shows a new tile, card or Building before it is saved.
            if (name || !pile.unnamed) draw();
          },
        })
      : null;
    const done = h("p", {}, "All of these are entered. Choose one to change it.");
    keepingFocus(this.element, () =>
      fill(this.element, this.editor ? [heading(pile, piece), this.editor.element] : done),
    );
    draw();
  }

  /** Opens the link between two cities, or begins a new one. @param {Ends} ends */
  join(ends) {
    const { title, pieces } = this.page.pile();
    const link = pieces.find(({ face }) => ends.every((end) => face.ends.includes(end)));
    const spaces = this.page.drafts.get(title, null)?.face.spaces ?? [];
    this.page.drafts.set(title, null, link ? null : { face: { ends, spaces }, seen: null });
    // The owner is reading from the board, and a stand-in's spaces would only be in the way.
    if (link && ["stand-in", "absent"].includes(link.status)) {
      this.page.drafts.set(title, link.name, { face: { ends, spaces }, seen: link.face });
    }
    this.open(link?.name ?? null);
  }

  /** A city on the map becomes the first end of a link or lane, or else its second. @param {string} city */
  tapEnd(city) {
    const [first, second] = this.editor?.work.face.ends ?? [];
    const ends = first && !second && first !== city ? [first, city] : [city, null];
    if (this.page.pile().kind === "links") this.join(ends);
    else this.editor?.work.change({ ends });
  }

  /** Removes the stand-in links that are left, once the printed ones are all there. */
  async removeStandIns() {
    const { title, pieces } = this.page.pile();
    const left = pieces.filter(({ status }) => status === "stand-in");
    const text = `The ${left.length} links that you have not entered leave the map. Each can be put back.`;
    if (!(await confirmed("Are all your links entered?", text, "Remove them"))) return;
    for (const { name, face } of left) {
      this.page.outbox.add({ pile: title, verb: "remove", name, face, seen: face });
    }
    this.next();
  }

  async #takeBack() {
    const text = "What you entered for it leaves your file, and games use the built-in one again.";
    if (await confirmed("Take this one back?", text, "Take it back")) this.#send("take back");
  }

  #drop() {
    const pile = this.page.pile();
    this.page.drafts.set(pile.title, this.name, null);
    this.open(pile.unnamed ? null : this.name);
  }

  /** @param {Edit["verb"]} verb */
  #send(verb) {
    const { name, seen } = this;
    const pile = this.page.pile();
    const face = this.editor?.work.face ?? {};
    const copy = copiesOf(pile, face).filter((piece) => piece.name !== name).length + 1;
    this.page.outbox.add({ pile: pile.title, verb, name, face, seen, copy });
    this.page.drafts.set(pile.title, name, null);
    this.next(name);
    this.editor?.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
