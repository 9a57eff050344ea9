// The Baron's Logic cards.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { choice, group, oneOf } from "./controls.js";

/** @import { Face, Form } from "./editor.js" */

export const TYPES = ["residence", "factory", "laboratory"];

/** @param {string} type */
export function typeLook(type) {
  return { label: type[0].toUpperCase() + type.slice(1), key: type[0], face: icon(type) };
}

export function blankCard() {
  return { tiebreak: null, urbanize: [], industrialize: null };
}

/** @param {Face} face */
export function drawCard({ tiebreak, urbanize, industrialize }) {
  const order = [0, 1, 2].map((place) => [
    place > 0 && h("small", {}, "›"),
    urbanize[place] ? icon(urbanize[place]) : "?",
  ]);
  const words = [tiebreak, urbanize.join(", "), industrialize].filter(Boolean).join(" | ");
  return h(
    "span",
    { class: "logic-card", role: "img", "aria-label": words || "An empty card", title: words },
    h("span", {}, tiebreak ? [tiebreak === "highest" ? "▲" : "▼", h("small", {}, tiebreak)] : "?"),
    h("span", {}, order),
    h("span", {}, industrialize ? industry(industrialize) : "?"),
  );
}

/** @param {string} piece */
function industry(piece) {
  if (piece !== "fewest built") return icon(piece);
  return h("span", { class: "amount" }, h("small", {}, "fewer"), icon("mine"), icon("turbine"));
}

/** @type {Form} */
export const cardForm = {
  picture: ({ face }) => drawCard(face),

  fields(work) {
    /** @type {string[]} */
    const order = work.face.urbanize;
    const types = TYPES.map((type) =>
      choice(type, typeLook(type), order.includes(type), () => {
        // The second choice settles the third, and one more starts again.
        const second = order.length === 1 && order[0] !== type;
        work.change({ urbanize: second ? [...new Set([...order, type, ...TYPES])] : [type] });
      }),
    );
    const tiebreaks = oneOf(work, "tiebreak", [
      ["highest", { label: "Highest", key: "h", face: "▲" }],
      ["lowest", { label: "Lowest", key: "o", face: "▼" }],
    ]);
    const pieces = oneOf(work, "industrialize", [
      ["mine", { label: "Mine", key: "m", face: industry("mine") }],
      ["turbine", { label: "Turbine", key: "t", face: industry("turbine") }],
      ["fewest built", { label: "Fewest built", key: "e", face: industry("fewest built") }],
    ]);
    return [
      group("The tiebreaker", tiebreaks),
      group("Urbanize: tap the first, then the second", types),
      group("Industrialize", pieces),
    ];
  },

  lacks: ({ tiebreak, urbanize, industrialize }) =>
    (!tiebreak && "Choose the tiebreaker.") ||
    (urbanize.length < 3 && `Choose the ${urbanize.length ? "second" : "first"} Building.`) ||
    (!industrialize && "Choose what Industrialize builds."),
};
