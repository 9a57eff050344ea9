// The faces of tiles, Contracts, Buildings and cards.

import { h } from "../shared/dom.js";
import { amount, effectIcons, standInMark, tileFace } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { game } from "./session.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Effect } from "../shared/faces.js" */

const NUMERALS = ["", "I", "II", "III", "IV"];

/**
 * Something on the table that a choice can name by its `key`.
 * @param {string | null} key
 * @param {string} kind its classes
 * @param {string} title all that there is to say of it
 * @param {Child[]} children
 */
export function thing(key, kind, title, ...children) {
  return h("div", { class: `thing ${kind}`, "data-key": key, title }, children);
}

/** @param {string} name @param {boolean} [reversed] */
export function tile(name, reversed = false) {
  const face = game.faces.tiles[name];
  if (!reversed) return tileFace(face);
  return tileFace({
    ...face,
    effects: face.effects.toReversed(),
    colors: face.colors.toReversed(),
  });
}

/** @param {string} name */
export function tileThing(name) {
  return thing(`tile:${name}`, "bare", game.faces.tiles[name].words, tile(name));
}

/** An effect that the engine names by its text. @param {string} text */
export function effect(text) {
  const known = game.faces.effects[text];
  return known ? effectIcons(known.effect, known.words) : text;
}

/** @param {string} text @returns {string} */
export function effectWords(text) {
  return game.faces.effects[text] ? withTiles(game.faces.effects[text]) : text;
}

/** An effect's or a Technology's words, with what its special tiles show. @param {{words: string, tiles: string[]}} face */
export function withTiles({ words, tiles }) {
  const faces = tiles.map((name) => game.faces.tiles[name].words);
  return faces.length ? `${words}: ${faces.join("; ")}` : words;
}

/** @param {Effect[]} effects */
export function rewards(effects) {
  return h(
    "span",
    { class: "rewards" },
    effects.map((each) => effectIcons(each)),
  );
}

/** @param {string} name @param {number} [seat] whose progress it shows */
export function contract(name, seat) {
  const face = game.faces.contracts[name];
  const deck = face.deck[0].toUpperCase() + face.deck.slice(1);
  const { players, progress } = game.state.view;
  const count = seat === undefined || players[seat].baron ? null : progress.contracts[seat][name];
  const title = `${deck} Contract: ${face.words}${count ? `. So far ${count.text}` : ""}`;
  const met = count && count.have >= count.need;
  const sofar = count && h("b", { class: met ? "count met" : "count" }, count.text);
  const needs = h("span", { class: "needs" }, face.needs_words);
  return thing(
    `contract:${name}`,
    `contract ${face.deck}`,
    title,
    needs,
    h("span", { class: "foot" }, rewards(face.reward), sofar),
  );
}

/** While its thing is lit, the price to pay takes its place. @param {number} cost @param {string} resource */
export function printedCost(cost, resource) {
  return h("span", { class: "cost" }, amount(cost, resource));
}

/** @param {string} name @param {string} [state] "built", "energized" or both */
export function building(name, state = "") {
  const face = game.faces.buildings[name];
  /** @type {string[]} */
  const icons = face.icons;
  const cost = face.level ? `costs ${face.cost} Thaler; ` : "";
  return thing(
    `building:${name}`,
    `building ${state}`,
    `${face.level ? name : "Neutral Building"}${state && ` (${state})`}: ${cost}${face.words}`,
    h(
      "b",
      {},
      icons.map((each) => icon(each)),
      NUMERALS[face.level],
      standInMark(face.stand_in),
    ),
    face.level > 0 && printedCost(face.cost, "thaler"),
    amount(face.need, "energize"),
    h(
      "span",
      { class: "gives" },
      rewards(face.benefit),
      face.vp > 0 && amount(`${face.vp}${face.vp_per_building ? "×" : ""}`, "vp"),
    ),
  );
}

/** @param {string} name @param {boolean} [unlocked] */
export function technology(name, unlocked = false) {
  const { level, words } = game.faces.technologies[name];
  return thing(
    `technology:${name}`,
    `technology${unlocked ? " owned" : ""}`,
    `Technology of level ${level}${unlocked ? ", unlocked" : ""}: ${withTiles(game.faces.technologies[name])}`,
    h("b", {}, unlocked ? "✓" : `L${level}`),
    h("span", {}, words),
  );
}

/** @param {string} name */
export function experiment(name) {
  const face = game.faces.experiments[name];
  /** @type {{tiles: string[], technologies: string[]}} */
  const { tiles, technologies } = face;
  const own = tiles.filter((each) => game.faces.tiles[each].colors.length);
  /** @type {{characters: Record<string, string>, simplest: string[]}} */
  const { characters, simplest } = game.faces.glossary;
  const offered = (game.state.previews ?? []).map(({ action }) => action.experiment);
  const simple = simplest.find((each) => offered.includes(each)) === name;
  const advice = simple && h("span", { class: "recommended" }, "Best for a first game");
  return h(
    "div",
    { class: "experiment" },
    h("b", {}, `${name} · ${face.title} `, advice),
    h("p", { class: "character" }, characters[name]),
    h(
      "div",
      { class: "row" },
      own.map((each) => tile(each)),
    ),
    h("p", {}, icon("turbine", "Turbine"), " ", face.turbine),
    face.ability && h("p", {}, "Always: ", face.ability),
    face.patron && h("p", {}, "Patron: ", face.patron),
    h(
      "ul",
      {},
      technologies.map((each) => {
        const { level, words } = game.faces.technologies[each];
        return h("li", {}, h("b", {}, `L${level} `), words);
      }),
    ),
  );
}

/** @param {string} face as "highest factory laboratory residence fewest" */
export function logicCard(face) {
  /** @type {{tiebreak: string, urbanize: string[], industrialize: string}} */
  const { tiebreak, urbanize, industrialize: piece } = game.faces.solo.logic_faces[face];
  const named = (/** @type {string} */ word) => word[0].toUpperCase() + word.slice(1);
  const built = piece === "fewest" ? "Mine or Turbine, whichever it has fewer of" : named(piece);
  const title = `The Baron's Logic card for this turn. In a tie it picks the city with the ${tiebreak} number. It urbanizes in the order ${urbanize.map(named).join(", ")}. It industrializes with a ${built}.`;
  return h(
    "span",
    { class: "logic", title },
    h("b", {}, "Logic card"),
    `${tiebreak} city number`,
    h(
      "span",
      {},
      urbanize.map((type) => icon(type, type)),
    ),
    piece === "fewest" ? ["fewer of ", icon("mine"), icon("turbine")] : icon(piece, piece),
  );
}
