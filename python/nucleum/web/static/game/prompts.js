// What the player is asked.

import { h } from "../shared/dom.js";
import { seatName } from "./names.js";
import { decider, game } from "./session.js";

/** @import { Preview } from "./types.js" */

/** By the kind of an offered action. The first that fits is asked. */
const PROMPTS = {
  recharge: "Pick a tile to play or to lay as a railway, or Recharge.",
  lay: "Pick a railway space. Any costs 1 Worker.",
  build: "Pick a Building from your board.",
  mine: "Pick a Mine or Turbine from your board.",
  turbine: "Pick a Turbine from your board.",
  coal_mine: "Pick a slot for the Coal Mine.",
  urban_site: "Pick a site on the map.",
  industry_site: "Pick a site on the map.",
  buy: "Pick a tile from the market.",
  take: "Pick a Contract from the offer.",
  space: "Pick a Contract space on your board.",
  reward: "Pick another Contract space, for its reward.",
  boat: "Pick a Shipping lane.",
  store: "Pick a Mine on your board for the Uranium.",
  store_as_worker: "There is no room for the Uranium.",
  advance: "Which income advances?",
  score: "Unlock a Technology on your board, or take VP.",
  marker: "Pick a space of the Milestone track.",
  nucleum: "Pick a power plant for the Nucleum.",
  experiment: "Pick your Experiment.",
  pass: "Bid VP for the first pick, or pass.",
  do: actionPrompt,
  patron_do: actionPrompt,
  play: "You may play another tile.",
  rail: "You may lay a tile as a railway.",
  power: "Energize.",
  power_on_board: "Energize.",
  plant: "Energize.",
  fulfill: "You may fulfill a Contract.",
  done: "Is there anything else?",
  unlock: "Unlock a Technology on your board.",
  move: "Pick a city for the Presence marker.",
  convert_worker: "You are short: convert to pay.",
  convert_uranium: "You are short: convert to pay.",
};

/** What each question begins with. */
export function addressee() {
  const last = game.state.last_turn && decider() === game.state.view.turn_player;
  return [
    h("b", {}, `${seatName(decider())}: `),
    last && [h("b", { class: "last-turn" }, "Your last turn."), " "],
  ];
}

/** @param {Preview[]} previews */
function actionPrompt(previews) {
  if (game.state.view.pending[0]?.effects?.length > 1) return "Take your actions, in any order.";
  const offered = previews.filter(({ action }) => action.kind === "do");
  return offered.length > 1 ? "Choose one of these." : "Take your action.";
}

/** @param {Preview[]} previews */
export function promptFor(previews) {
  const kinds = new Set(previews.map((preview) => preview.action.kind));
  if (previews[0]?.confirms) return "Only one place is possible.";
  if (kinds.has("buy") && kinds.has("done")) return "Take a second tile, or only the first.";
  if (kinds.has("do") && !kinds.has("done")) return "Choose.";
  const asked = Object.entries(PROMPTS).find(([kind]) => kinds.has(kind))?.[1] ?? "Choose.";
  return typeof asked === "string" ? asked : asked(previews);
}

/** What `done` means here. @param {Preview[]} previews */
export function doneLabel(previews) {
  const { pending, turn_player, current_player } = game.state.view;
  if (previews.some((preview) => preview.action.kind === "buy")) return "Only this tile";
  const last = pending.length <= 1 && current_player === turn_player;
  return last ? "End turn" : "Skip";
}
