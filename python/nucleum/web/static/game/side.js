// The side board: the market, the Contracts on offer, the Milestones and the end of the game.

import { h } from "../shared/dom.js";
import { amount, effectIcons } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { contract, thing, tileThing } from "./cards.js";
import { seatBadge, seatName } from "./names.js";
import { game } from "./session.js";

/** @typedef {(string | null)[]} Slots */

/** @param {number} seat whose progress the Contracts show */
export function sideBoard(seat) {
  const { board } = game.state.view;
  /** @type {Record<string, Slots>} */
  const { market, offer, purple } = board;
  const prices = game.faces.side_board.market_prices;
  const vacant = () => thing(null, "vacant", "Empty");
  return [
    heading("Market", `${board.tiles_left} left`),
    h(
      "div",
      { class: "market" },
      market.map((name, slot) =>
        h("div", {}, name ? tileThing(name) : vacant(), amount(prices[slot], "thaler")),
      ),
    ),
    heading("Contracts", `${board.silver_left} Silver and ${board.gold_left} Gold left`),
    h(
      "div",
      { class: "cards" },
      [...offer, ...purple].map((name) => (name ? contract(name, seat) : vacant())),
      ending(),
    ),
    h("div", { class: "ends" }, game.state.view.progress.end.map(endCondition)),
    milestones(),
  ];
}

/** @param {string} title @param {string} note */
function heading(title, note) {
  return h("header", {}, h("h3", {}, title), h("span", { class: "muted" }, note));
}

function ending() {
  const { board, progress, is_over } = game.state.view;
  const needed = game.faces.setup.end_conditions;
  const title = `${needed} of these end the game: ${progress.end.map(({ words }) => words).join("; ")}.`;
  const met = `End: ${board.end_conditions.length} met, ${needed} needed`;
  if (is_over) return thing(null, "ending last", title, h("b", {}, "The game is over"));
  if (board.turns_left === null)
    return thing(null, "ending", title, h("b", {}, met), h("span", {}, "of the conditions below"));
  const left = h("b", {}, `Turns after this one: ${board.turns_left}`);
  return thing(null, "ending last", title, left, h("span", {}, "for all seats together"));
}

/** @param {import("./types.js").EndProgress} condition */
function endCondition({ met, seat, words, text }) {
  const whose = seat === null ? "" : `${seatName(seat)} has `;
  const title = `End condition: ${words}. ${met ? "It is met" : whose + text}.`;
  return thing(
    null,
    met ? "end met" : "end",
    title,
    met && "✓ ",
    seat !== null && [seatBadge(seat), " "],
    text,
  );
}

function milestones() {
  const { board } = game.state.view;
  /** @type {{tiers: number[][], segments: {first: number, last: number, reward: any}[], bailout: any}} */
  const { tiers, segments, bailout } = game.faces.side_board;
  const rows = segments.map(({ first, last, reward }, index) => {
    const words = game.faces.milestones[board.milestones[index]]?.counts ?? "";
    const spaces = tiers.flatMap((tier, level) =>
      tier
        .filter((space) => space >= first && space <= last)
        .map((space) =>
          marker(space, level + 1, `×${level + 1}`, `${level + 1} VP each for ${words}`),
        ),
    );
    const gives = [
      board.segment_nucleums[index] && icon("nucleum", "a Nucleum"),
      reward && effectIcons(reward),
    ];
    return h("div", {}, h("span", { class: "scored", title: words }, words), gives, spaces);
  });
  const legend = "Rows are segments. Colours are tiers: one marker in each";
  const zero = marker(
    0,
    0,
    ["−3", icon("vp"), " ", effectIcons(bailout)],
    "a penalty of 3 VP at the end",
  );
  return [
    h("header", {}, h("h3", {}, "Milestones"), h("small", { class: "muted" }, legend), zero),
    h("div", { class: "milestones" }, rows.toReversed()),
  ];
}

/** @param {number} space @param {number} tier 0 for none @param {import("../shared/dom.js").Child} note @param {string} words */
function marker(space, tier, note, words) {
  const owners = game.state.view.players.flatMap(({ seat, markers }) =>
    markers.filter((each) => each === space).map(() => seatBadge(seat)),
  );
  const title = `Milestone space ${space}${tier ? `, in tier ${tier}` : ""}: ${words}`;
  return thing(
    `marker:${space}`,
    `milestone tier${tier}`,
    title,
    h("b", {}, space),
    h("small", {}, note),
    h("span", { class: "owners" }, owners),
  );
}
