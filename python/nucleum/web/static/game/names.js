// Seats by their names and colours.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { game, isPerson } from "./session.js";

const COLORS = ["Blue", "Yellow", "Red", "Black"];

/** @param {number} seat */
export function seatName(seat) {
  const { players } = game.state.view;
  if (!players[seat].baron) return COLORS[seat];
  return players.length > 2 ? `${COLORS[seat]} Baron` : "Baron";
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

/** The engine calls seats by their numbers. @param {string} text */
export function withNames(text) {
  return text.replace(/\b[Ss]eat (\d)\b/g, (_, seat) => seatName(Number(seat)));
}
