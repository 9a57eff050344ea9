// What the page says about the piece that is being entered.

import { h } from "../shared/dom.js";
import { KINDS } from "./kinds.js";
import { copiesOf, identity } from "./piles.js";

/** @import { Face } from "./editor.js" */
/** @import { Piece, Pile, Status } from "./piles.js" */

/** @type {Record<Status, string>} */
const STATES = {
  yours: "You have entered this one.",
  saving: "You have entered this one.",
  known: "Known already, but not checked against a box.",
  "partly known": "Look closely at: ",
  "stand-in": "A stand-in: yours will probably differ.",
  absent: "Left off the map. Save it to put it back.",
};

/** @type {Record<string, string>} */
const FIELDS = {
  halves: "half",
  urban: "urban site",
  mining: "mining site",
  turbines: "Turbine space",
  color: "colour",
  nucleum_bonus: "Nucleum bonus",
  vp_income: "the steps",
  coal_mine: "Coal Mine",
};
/** @type {Record<string, string>} */
const PLURALS = { urban: "urban sites", mining: "mining sites", turbines: "Turbine spaces" };

const MARKET = ["Base tiles", "Advanced tiles", "Australia's tiles"];

/** @param {Pile} pile @param {Piece | undefined} piece */
export function heading(pile, piece) {
  const { noun } = KINDS[pile.kind];
  if (!piece) return h("h2", {}, `Your next ${noun}`);
  const unsure = piece.unsure.map((mark) => {
    const [field, place] = mark.split(/[[\]]/);
    const words = FIELDS[field] ?? field;
    return place ? `${words} ${Number(place) + 1}` : (PLURALS[field] ?? words);
  });
  const state =
    STATES[piece.status] + (piece.status === "partly known" ? `${unsure.join(", ")}.` : "");
  const named = !pile.unnamed && ["buildings", "cities", "coal"].includes(pile.kind);
  const title = pile.kind === "lanes" ? `Lane ${piece.face.number}` : `This ${noun}`;
  return h("div", {}, h("h2", {}, named ? piece.name : title), h("p", { class: "muted" }, state));
}

/** Says whether a face is new, known or a duplicate. @param {Pile[]} piles @param {Pile} pile @param {string | null} name @param {Face} face */
export function remark(piles, pile, name, face) {
  const { noun } = KINDS[pile.kind];
  const [copy] = copiesOf(pile, face).filter((piece) => piece.name !== name);
  const warn = (/** @type {string} */ text) => h("span", { class: "caution" }, text);
  if (copy && pile.kind === "cities")
    return warn(`${copy.name} has the number ${face.number} too.`);
  if (copy) return warn(`You have entered this ${noun} before. Save it only if you have another.`);
  const mixable = MARKET.includes(pile.title) ? MARKET : [];
  const other = piles.find(
    (one) => one.title !== pile.title && mixable.includes(one.title) && copiesOf(one, face).length,
  );
  if (other) return warn(`You have entered the same tile under ${other.title}.`);
  if (!pile.unnamed) return "Save it once it matches yours.";
  const same = pile.pieces.filter((piece) => identity(piece.face) === identity(face));
  if (same.some(({ status }) => status === "yours")) return "Change it, or take it back.";
  const known = same.some(({ status }) => status === "known");
  return known ? `This ${noun} is known already: saving confirms it.` : `A new ${noun}.`;
}
