// What is entered, what is known and what is left: for the whole box, and for one pile.

import { button, h } from "../shared/dom.js";
import { standInMark } from "../shared/faces.js";
import { KINDS } from "./kinds.js";
import { copiesOf, isEntered, progress } from "./piles.js";

/** @import { Piece, Pile, Status } from "./piles.js" */

/** @param {Pile[]} piles */
function sections(piles) {
  const names = [...new Set(piles.map((pile) => pile.section))];
  return names.map((name) => ({ name, own: piles.filter((pile) => pile.section === name) }));
}

/** @param {Pile[]} piles */
export function bar(...piles) {
  const { entered, known, unknown } = progress(...piles);
  const parts = Object.entries({ entered, known, unknown });
  const spans = parts.map(([name, n]) => h("span", { class: name, style: `flex: ${n}` }));
  return h("span", { class: "bar" }, spans);
}

/** @param {Pile[]} piles */
function count(...piles) {
  const { entered, all } = progress(...piles);
  return `${entered}/${all}`;
}

/** Links to the piles, and the same as a menu for phones. @param {Pile[]} piles @param {Pile} current */
export function pileMenu(piles, current) {
  /** @param {string} label @param {Pile[]} own @param {string} style */
  const link = (label, own, style) => {
    const here = style === "pile" && own[0].title === current.title && "page";
    const href = `#${encodeURIComponent(own[0].title)}`;
    const attributes = { href, class: style, "aria-current": here || null, "data-id": label };
    return h("a", attributes, h("span", {}, label), h("small", {}, count(...own)), bar(...own));
  };
  const links = sections(piles).map(({ name, own }) => [
    link(name, own, "section"),
    name === current.section && own.map((pile) => link(pile.label || pile.title, [pile], "pile")),
  ]);
  const groups = sections(piles).map(({ name, own }) => {
    const options = own.map((pile) => {
      const selected = pile.title === current.title;
      return h("option", { value: pile.title, selected }, `${pile.title} (${count(pile)})`);
    });
    return h("optgroup", { label: name }, options);
  });
  /** @returns {unknown} */
  const onchange = () => Object.assign(location, { hash: encodeURIComponent(menu.value) });
  const menu = h("select", { "aria-label": "Pile", "data-id": "menu", onchange }, groups);
  return [links, menu];
}

/** @param {Pile} pile @param {Piece} piece */
function duplicates(pile, piece) {
  const counts = isEntered(piece) || pile.kind === "cities";
  return counts ? copiesOf(pile, piece.face) : [];
}

/** @param {Pile} pile */
export function tally(pile) {
  const { entered, known, unknown, all } = progress(pile);
  const twice = pile.pieces.filter((piece) => duplicates(pile, piece).indexOf(piece) > 0).length;
  return [
    h("span", { class: "entered" }, `${entered} of ${all} entered`),
    known > 0 && h("span", { class: "known" }, `${known} known, to confirm`),
    unknown > 0 && h("span", { class: "unknown" }, `${unknown} not known`),
    twice > 0 && h("b", { class: "caution" }, `${twice} duplicate${twice > 1 ? "s" : ""}`),
  ];
}

/** @type {[string, Status[]][]} */
const SHELVES = [
  ["Entered from your box", ["saving", "yours"]],
  ["Known already: choose one to confirm or correct it", ["known"]],
  ["Partly known", ["partly known"]],
  ["Stand-ins, which games use until you enter yours", ["stand-in"]],
  ["Left off the map", ["absent"]],
];

/**
 * @param {Pile} pile
 * @param {string | null} opened
 * @param {(name: string) => boolean} begun whether a piece has changes that were not saved
 * @param {(name: string) => unknown} open
 */
export function shelves(pile, opened, begun, open) {
  /** @param {Piece} piece */
  function shown(piece) {
    const { name, face, status, unsure } = piece;
    const copies = duplicates(pile, piece).length;
    const notes = [
      pile.kind === "buildings" && !pile.unnamed && h("small", {}, name),
      copies > 1 && h("b", { class: "caution" }, pile.unnamed ? `${copies} alike` : "same number"),
      begun(name) && h("small", { class: "caution" }, "not saved yet"),
    ];
    const content = [KINDS[pile.kind].draw(face, name), standInMark(unsure), notes];
    return button(content, () => open(name), {
      class: "piece",
      disabled: status === "saving",
      "aria-pressed": name === opened,
      "data-id": name,
    });
  }
  return SHELVES.map(([title, statuses]) => {
    const pieces = statuses.flatMap((one) => pile.pieces.filter(({ status }) => status === one));
    const shelf = h("div", { class: `shelf ${pile.kind}` }, pieces.map(shown));
    return pieces.length > 0 && h("section", { "aria-label": title }, h("h3", {}, title), shelf);
  });
}
