// Seats by their names and colours.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { game, isPerson, playsHere } from "./session.js";

/** @param {number} seat @returns {string} */
export function seatName(seat) {
  return game.state.seats[seat]?.name || game.faces.seats[seat];
}

/** Who sits there: "you", or a bot's title. @param {number} seat */
export function seatRole(seat) {
  const { seats } = game.state;
  if (seats[seat]?.resigned) return "resigned";
  if (!isPerson(seat)) return seats[seat]?.title ?? "";
  if (playsHere(seat) && seats.filter((_, each) => playsHere(each)).length === 1) return "you";
  // The game's own sentences call a seat by its colour.
  return seats[seat].name && game.faces.seats[seat];
}

/** @param {number} seat */
export function seatBadge(seat) {
  return h("span", { class: `badge seat${seat}` }, icon(`seat${seat}`, seatName(seat)));
}
