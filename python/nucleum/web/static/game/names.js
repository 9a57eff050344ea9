// Seats by their names and colours.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { game, isPerson } from "./session.js";

/** @param {number} seat @returns {string} */
export function seatName(seat) {
  return game.faces.seats[seat];
}

/** Who sits there: "you", or a bot's title. @param {number} seat */
export function seatRole(seat) {
  const { seats } = game.state;
  if (!isPerson(seat)) return seats[seat]?.title ?? "";
  return seats.filter(({ spec }) => spec === "human").length > 1 ? "" : "you";
}

/** @param {number} seat */
export function seatBadge(seat) {
  return h("span", { class: `badge seat${seat}` }, icon(`seat${seat}`, seatName(seat)));
}
