// How each kind of piece is drawn and entered.

import { blankBuilding, buildingForm, drawBuilding } from "./building.js";
import { cityForm, drawCity } from "./city.js";
import { blankCard, cardForm, drawCard } from "./logic-card.js";
import * as routes from "./routes.js";
import { blankTile, drawTile, tileForm } from "./tile-editor.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Face, Form } from "./editor.js" */
/** @import { Pile } from "./piles.js" */
/** @import { Ends } from "./routes.js" */
/** @typedef {{pile: Pile, name: string, cities: string[], join: (ends: Ends) => unknown}} Setting */
/**
 * @typedef {object} Kind
 * @property {string} noun
 * @property {(face: Face, name: string) => Child} draw
 * @property {(setting: Setting) => Form} form
 * @property {(pile: Pile) => Face} [blank] for a kind of which new ones are entered
 */

/** @type {Record<string, Kind>} */
export const KINDS = {
  tiles: {
    noun: "tile",
    draw: drawTile,
    form: () => tileForm,
    blank: (pile) => blankTile(pile.pieces[0].face.halves.length),
  },
  logic_cards: { noun: "card", draw: drawCard, form: () => cardForm, blank: blankCard },
  buildings: {
    noun: "Building",
    draw: drawBuilding,
    form: ({ pile }) => buildingForm(pile.unnamed),
    blank: blankBuilding,
  },
  cities: {
    noun: "city",
    draw: drawCity,
    form: ({ pile, name }) => {
      const unsure = pile.pieces.find((city) => city.name === name)?.unsure ?? [];
      return cityForm(name, !pile.table[1].startsWith("saxony"), unsure);
    },
  },
  links: {
    noun: "link",
    draw: routes.drawLink,
    form: ({ cities, join }) => routes.linkForm(cities, join),
    blank: routes.blankLink,
  },
  lanes: { noun: "lane", draw: routes.drawLane, form: ({ cities }) => routes.laneForm(cities) },
  inauguration: {
    noun: "reward",
    draw: routes.drawInauguration,
    form: ({ name }) => routes.inaugurationForm(name),
  },
  coal: {
    noun: "coal area",
    draw: routes.drawCoal,
    form: ({ name, cities }) => routes.coalForm(name, cities),
  },
};

/** What the owner needs to know to begin a pile. @param {Pile} pile */
export function guidance({ guidance: own, kind, unnamed }) {
  if (own) return own;
  if (unnamed) return "Enter them in any order.";
  if (kind === "cities") return "Compare each with yours. Sites go in reading order.";
  if (kind === "links") return "Confirm or remove each, or tap two cities to enter one.";
  return "Compare each with yours, and change what differs.";
}
