// Finding one face among many.

import { game } from "../game/session.js";
import { button, fill, h } from "../shared/dom.js";
import { standInMark } from "../shared/faces.js";
import { icon } from "../shared/icons.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Action } from "../game/types.js" */

/** An icon, and the word of a tile's description that it stands for. */
const FILTERS = {
  urbanize: "Urbanize",
  industrialize: "Industrialize",
  develop: "Develop",
  contract: "Contract",
  energize: "Energize",
  achievements: "Achievement",
  income: "income",
};
const ORDERS = [
  "residence factory laboratory",
  "residence laboratory factory",
  "factory residence laboratory",
  "factory laboratory residence",
  "laboratory residence factory",
  "laboratory factory residence",
];

/** Tiles, which taps on their actions narrow down. @param {Action[]} outcomes @param {(outcome: Action) => HTMLElement} face */
export function tilePicker(outcomes, face) {
  const wordsOf = (/** @type {Action} */ outcome) => game.faces.tiles[outcome.tile].words;
  const sorted = outcomes.toSorted((a, b) => wordsOf(a).localeCompare(wordsOf(b)));
  const faces = sorted.map(face);
  const filters = Object.entries(FILTERS).map(([name, word]) => {
    const made = button(
      [icon(name), ` ${word}`],
      () => {
        made.ariaPressed = String(made.ariaPressed !== "true");
        const wanted = filters
          .filter((each) => each.ariaPressed === "true")
          .map((each) => each.value);
        for (const [place, outcome] of sorted.entries()) {
          faces[place].hidden = !wanted.every((each) => wordsOf(outcome).includes(each));
        }
      },
      { "aria-pressed": false, value: word },
    );
    return made;
  });
  return [
    outcomes.length > 8 && h("div", { class: "row" }, "It shows: ", filters),
    h("div", { class: "faces" }, faces),
  ];
}

/** Any of the 36 faces in three taps, since most of our deck is stand-ins. @param {(card: string) => void} onpick */
export function logicPicker(onpick) {
  /** @type {[string, [string, Child][]][]} */
  const parts = [
    ["City number", ["highest", "lowest"].map((word) => [word, word])],
    [
      "Buildings, in order",
      ORDERS.map((order) => [order, order.split(" ").map((type) => icon(type))]),
    ],
    [
      "Industry",
      [
        ["mine", [icon("mine"), " Mine"]],
        ["turbine", [icon("turbine"), " Turbine"]],
        ["fewest", "Fewest built"],
      ],
    ],
  ];
  const chosen = ["", "", ""];
  const rows = parts.map(([title, options], part) => {
    const buttons = options.map(([value, label]) =>
      button(
        label,
        () => {
          chosen[part] = value;
          for (const each of buttons) each.ariaPressed = String(each.value === value);
          if (chosen.every(Boolean)) onpick(chosen.join(" "));
        },
        {
          class: "option choice",
          value,
          "aria-label": value,
          "aria-pressed": false,
        },
      ),
    );
    return h(
      "div",
      { class: "field", role: "group", "aria-label": title },
      h("h3", {}, title),
      h("div", { class: "row" }, buttons),
    );
  });
  const note = game.faces.solo.logic_stand_ins > 0 && [
    standInMark(true),
    " “Draw for me” uses a deck with stand-ins.",
  ];
  return fill(h("div", { class: "stack logic-picker" }), rows, h("p", { class: "muted" }, note));
}
