// The whole table. Play, Review and the real table all draw it, and fill its dock.

import { startExplaining } from "../explain/explaining.js";
import { dialog, fill, find, h, renew } from "../shared/dom.js";
import { playerBoard } from "./board.js";
import { logicCard, thing, tileThing } from "./cards.js";
import { drawMap, mapElement } from "./map.js";
import { seatBadge, seatName } from "./names.js";
import { scoreTable } from "./score.js";
import { held, seatCards } from "./seats.js";
import { decider, game, playsHere, titleOf } from "./session.js";
import { sideBoard } from "./side.js";
import { makeRoomFor } from "./viewport.js";

/** @import { Child } from "../shared/dom.js" */

const seats = h("div", { class: "seats" });
/** Repeats the scores and one's own resources on a small screen, once the seats have scrolled away. */
const holdings = h("div", { class: "holdings", "aria-hidden": true, hidden: true });
const hand = h("div", { class: "hand own" });
const board = h("section", { class: "board own", "aria-label": "Player board" });
const side = h("section", { class: "side", "aria-label": "Side board" });

/** The parts that a screen fills, and the seat whose board is open. */
export const table = {
  prompt: h("p", { class: "prompt", "aria-live": "polite" }),
  controls: h("div", { class: "controls" }),
  options: h("div", { class: "options" }),
  detail: h("p", { class: "detail" }),
  hint: h("section", { class: "hint", "aria-label": "Hint" }),
  /** What the others have done since one's last turn, where the log is out of sight. */
  recent: h("section", { class: "recent", "aria-label": "Since your last turn" }),
  /** Lies over the map. */
  picker: h("section", { class: "picker" }),
  /** Lies over the side board, and leaves the map in view. */
  sheet: h("section", { class: "sheet", role: "dialog" }),
  aside: h("aside", {}, board, side),
  shown: 0,
  /** Called after the boards are drawn again. */
  onredraw: () => {},
};

/** @param {Child} below what follows the boards */
export function mountTable(below) {
  const { prompt, controls, options, detail, picker, sheet, aside } = table;
  const dock = h(
    "section",
    { class: "dock" },
    h("header", {}, prompt, controls),
    options,
    detail,
    hand,
    table.hint,
  );
  makeRoomFor(dock);
  new IntersectionObserver(
    (changes) =>
      holdings.toggleAttribute("hidden", (changes.at(-1)?.intersectionRatio ?? 0) >= 0.95),
    { threshold: 0.95 },
  ).observe(seats);
  const stage = h(
    "div",
    { class: "stage" },
    holdings,
    seats,
    h("div", { class: "middle" }, mapElement, picker),
    table.recent,
    dock,
  );
  fill(aside, board, side, below, sheet);
  const main = fill(find("main"), stage, aside);
  main.className = "table";
  startExplaining();
  document.title = `${titleOf(game.state.name)} · Nucleum`;
}

/** @param {Set<string>} [untold] see `drawMap` */
export function drawTable(untold) {
  drawMap(game.state.map, untold);
  const own = [decider(), ...game.state.seats.keys()].find(playsHere) ?? decider();
  holdings.className = `holdings seat${own}`;
  const scores = game.state.view.scores.map((score, seat) => h("b", {}, seatBadge(seat), score));
  renew(holdings, h("span", { class: "standings" }, h("small", {}, "score"), scores), held(own));
  showSeat(table.shown);
}

/** @param {number} seat */
function showSeat(seat) {
  const focused = seats.contains(document.activeElement);
  const player = game.state.view.players[seat];
  table.shown = seat;
  const cards = seatCards(seat, (other) => {
    showSeat(other);
    table.onredraw();
  });
  fill(seats, cards);
  if (focused) cards[seat].focus();
  renew(board, playerBoard(player));
  renew(side, sideBoard(seat));
  const played = player.played.map((name) =>
    h("div", { class: "played", title: "Played" }, tileThing(name)),
  );
  renew(hand, player.baron ? queue(player.baron.queue) : [player.pool.map(tileThing), played]);
  hand.setAttribute("aria-label", `${seatName(seat)}'s tiles`);
}

/** @param {string[]} names */
function queue(names) {
  const card = game.state.view.solo?.logic_card;
  const stopblock = thing(
    null,
    "stopblock",
    "The stopblock is the Baron's Special Directive, face down. When it reaches the front of the queue, the Baron recharges",
    "Stopblock",
  );
  return [
    names.map((name) => (name === game.faces.solo.stopblock ? stopblock : tileThing(name))),
    card && logicCard(card),
  ];
}

/** Empties what a screen fills. */
export function clearDock() {
  for (const part of [table.prompt, table.options, table.detail, table.picker, table.sheet])
    fill(part);
}

export function showScores() {
  dialog(game.state.view.is_over ? "Final score" : "The score if the game ended now", scoreTable());
}
