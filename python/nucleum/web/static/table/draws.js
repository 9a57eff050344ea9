// Asks what was rolled or drawn at the real table.

import { building, contract, tile } from "../game/cards.js";
import { baronScores } from "../game/playback.js";
import { game } from "../game/session.js";
import { table } from "../game/table.js";
import { button, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { addTile } from "./new-tile.js";
import { logicPicker, tilePicker } from "./pickers.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Action } from "../game/types.js" */

/** By the outcome's kind, or for a Baron's lot by its job. @type {Record<string, string>} */
const QUESTIONS = {
  roll: "Roll the Baron's die.",
  draw_logic: "Draw a Logic card, and tap what it shows.",
  draw_tile: "Draw an Action tile for the market. Which is it?",
  draw_contract: "Draw a Contract. Which is it?",
  draw_milestone: "Draw a Milestone tile for the lowest empty segment. What does it score?",
  draw_card: "Draw a Setup card. Which is it?",
  draw_building: "Draw a Neutral Building that fits. Which is it?",
  rubble: "Which mining site gets the Rubble?",
  draw_experiment: "Draw an Experiment. Which is it?",
  draw_specialization: "Draw a Specialization card. Which is it?",
  draw_area: "The coal areas are equal. Draw lots between them.",
  unbox_tile: "Draw an advanced tile from the box for the Baron. Which is it?",
  shuffle: "Shuffle the Baron's tiles into a queue. Tap them from the front.",
  first_building: "Draw a Setup card for the Baron's first Building. Which is it?",
  start_in: "These Buildings are equal. Draw lots for the Baron's first.",
  next_park: "Which Park is on top of the Baron's stack?",
};

/** @type {import("../game/sitting.js").AskDraw} */
export function askDraw(change, run) {
  const { outcomes } = game.state;
  const { kind } = outcomes[0];
  const enter = (/** @type {number | string} */ action) =>
    run(() => change("apply", { actions: [action] }));
  const face = (/** @type {Action} */ outcome) =>
    button(faceOf(outcome), () => enter(outcome.id), {
      class: `option choice ${kind}`,
      "data-actions": outcome.id,
    });
  const lacking =
    kind === "draw_tile" &&
    button("My tile is not here", () => addTile((fields) => change("tile", fields)));
  const lot = button(kind === "roll" ? "Roll for me" : "Draw for me", () =>
    enter(atRandom(outcomes)),
  );
  fill(table.prompt, h("b", {}, question(outcomes[0])), " ", baronScores());
  fill(table.options, kind === "roll" && outcomes.map(face), lacking, lot);
  if (kind === "draw_logic")
    fill(
      table.picker,
      logicPicker((card) => enter(`draw logic ${card}`)),
    );
  else if (kind === "draw_tile") fill(table.picker, tilePicker(outcomes, face));
  else if (kind !== "roll") fill(table.picker, h("div", { class: "faces" }, outcomes.map(face)));
}

/** @param {Action} outcome */
function question(outcome) {
  const { pending, phase, board } = game.state.view;
  const step = pending[0] ?? {};
  if (outcome.kind === "draw_contract") {
    const { deck } = game.faces.contracts[outcome.contract];
    const article = deck === "initial" ? "your" : "a";
    const group = deck === "purple" ? ` of group ${board.purple.indexOf(null) + 1}` : "";
    return `Draw ${article} ${deck[0].toUpperCase()}${deck.slice(1)} Contract${group}. Which is it?`;
  }
  if (step.step === "neutral_building")
    return `Draw a Neutral Building that fits ${step.city}. Which is it?`;
  if (step.step === "draw_railway")
    return "Draw the top Action tile for your railway. Which is it?";
  if (outcome.kind === "draw_tile" && phase === "setup" && !step.step)
    return "Fill the market from the right. Which tile is next?";
  return QUESTIONS[step.job] ?? QUESTIONS[outcome.kind];
}

/** @param {Action} outcome @returns {Child} */
function faceOf(outcome) {
  switch (outcome.kind) {
    case "roll":
      return h("span", { class: "die" }, outcome.amount);
    case "draw_tile":
      return tile(outcome.tile);
    case "draw_contract":
      return contract(outcome.contract);
    case "draw_building":
      return building(outcome.building);
    case "draw_milestone":
      return game.faces.milestones[outcome.milestone].counts;
    case "draw_experiment":
      return `${outcome.experiment} · ${game.faces.experiments[outcome.experiment].title}`;
    case "draw_card":
      return setupCard(outcome.card);
  }
  return outcome.site ?? outcome.area ?? outcome.card;
}

/** @param {string} name */
function setupCard(name) {
  const card = game.faces.map.setup_cards.find((/** @type {any} */ each) => each.name === name);
  const rows = [
    ["residence", card.neutral ?? "none"],
    ["nucleum", card.nucleum],
    ["rubble", card.urban_rubble.join(", ")],
    ["mine", card.mining_rubble.join(", ")],
  ];
  return h(
    "span",
    { class: "setup-card" },
    rows.map(([shape, cities]) => h("span", {}, icon(shape, shape), " ", cities)),
  );
}

/** @param {Action[]} outcomes */
function atRandom(outcomes) {
  let ticket = Math.random();
  for (const outcome of outcomes) {
    ticket -= outcome.probability;
    if (ticket < 0) return outcome.id;
  }
  return outcomes[0].id;
}
