// The side board: the market, the Contracts on offer, the Milestones and the end of the game.

import { h } from "../shared/dom.js";
import { amount, effectIcons } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { contract, thing, tileThing } from "./cards.js";
import { seatBadge } from "./names.js";
import { game } from "./session.js";

/** @typedef {(string | null)[]} Slots */

const ENDS = {
  tiles: ["Tiles", "The last Action tile is drawn"],
  contracts: ["Contracts", "The last Silver or Gold Contract is drawn"],
  recharges: ["Recharges", "Everyone has recharged three times"],
  technologies: ["Technologies", "Someone has unlocked every Technology"],
  vp: ["Flag", "Someone has reached the flag on the VP track"],
};

export function sideBoard() {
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
      [...offer, ...purple].map((name) => (name ? contract(name) : vacant())),
      ending(),
    ),
    milestones(),
  ];
}

/** @param {string} title @param {string} note */
function heading(title, note) {
  return h("header", {}, h("h3", {}, title), h("span", { class: "muted" }, note));
}

function ending() {
  const { board, solo } = game.state.view;
  const conditions = Object.entries(ENDS).filter(([key]) => !(solo && key === "recharges"));
  const met = conditions.filter(([key]) => board.end_conditions.includes(key));
  const needed = game.faces.setup.end_conditions;
  const all = conditions.map(([, [, words]]) => words).join("; ");
  const title = `${needed} of these end the game: ${all}.${solo ? " So does every Baron's third Recharge." : ""}`;
  return thing(
    null,
    board.turns_left === null ? "ending" : "ending last",
    title,
    h(
      "b",
      {},
      board.turns_left === null
        ? `End: ${met.length} of ${needed} met`
        : `${board.turns_left} more turns`,
    ),
    h(
      "span",
      {},
      met.map(([, [name]]) => `${name} ✓ `),
      `Flag at ${board.flag} VP`,
    ),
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
        .map((space) => marker(space, `×${level + 1}`, `${level + 1} VP each for ${words}`)),
    );
    const gives = [
      board.segment_nucleums[index] && icon("nucleum", "a Nucleum"),
      reward && effectIcons(reward),
    ];
    return h("div", {}, h("span", { class: "scored", title: words }, words), gives, spaces);
  });
  const zero = marker(
    0,
    ["−3", icon("vp"), " ", effectIcons(bailout)],
    "a penalty of 3 VP at the end",
  );
  return [
    h("header", {}, h("h3", {}, "Milestones"), zero),
    h("div", { class: "milestones" }, rows.toReversed()),
  ];
}

/** @param {number} space @param {import("../shared/dom.js").Child} note @param {string} words */
function marker(space, note, words) {
  const owners = game.state.view.players.flatMap(({ seat, markers }) =>
    markers.filter((each) => each === space).map(() => seatBadge(seat)),
  );
  const title = `Milestone space ${space}: ${words}`;
  return thing(
    `marker:${space}`,
    "milestone",
    title,
    h("b", {}, space),
    h("small", {}, note),
    h("span", { class: "owners" }, owners),
  );
}
