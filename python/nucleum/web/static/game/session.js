// The one game that this page shows, as the server last told it.

import { api } from "../shared/api.js";
import { isSeatPage } from "../shared/secret.js";

/** @import { Entry, Faces, State } from "./types.js" */

export const game = {
  /** Empty for a seat's link, which names its game itself. */
  name: isSeatPage ? "" : (new URLSearchParams(location.search).get("game") ?? ""),
  state: /** @type {State} */ ({}),
  faces: /** @type {Faces} */ ({}),
  log: /** @type {Entry[]} */ ([]),
  /** The seats with a link that the owner has chosen to play here too. @type {Set<number>} */
  borrowed: new Set(),
};

/** Where the game is asked for, and what names it there. A lesson has routes of its own. */
export const source = { base: "/api", fields: /** @type {object | null} */ (null) };

/**
 * @param {string} route under the source's base
 * @param {object} [fields]
 * @param {AbortSignal} [signal]
 */
export function ask(route, fields = {}, signal) {
  return api(
    `${source.base}/${route}`,
    { game: game.name, ...source.fields, ...fields },
    { signal },
  );
}

/** Takes a state as the present one, with its components and its part of the log. @param {State} state */
export async function adopt(state) {
  if (state.edition !== game.state.edition) game.faces = await ask("components");
  const renamed = state.seats.some(({ name }, seat) => name !== game.state.seats?.[seat]?.name);
  game.state = state;
  if (!state.log) return;
  const known = renamed ? game.log.map((entry) => ({ ...entry })) : game.log;
  // An entry that stays the same object keeps its line on the page.
  const differs = state.log.findIndex(
    ({ text, end }, place) => text !== known[place]?.text || end !== known[place]?.end,
  );
  const same = differs < 0 ? state.log.length : differs;
  game.log = state.since
    ? [...known.filter((entry) => entry.end <= state.since), ...state.log]
    : [...known.slice(0, same), ...state.log.slice(same)];
}

/** @param {string} name of a game's file */
export function titleOf(name) {
  return name.replace(/\.json$/i, "");
}

/** @param {string} screen @param {string} name @param {number} [move] */
export function addressOf(screen, name, move) {
  return `${screen}?${new URLSearchParams({ game: name })}${move === undefined ? "" : `#${move}`}`;
}

/** The seat that decides, or else the one whose turn it is. */
export function decider() {
  const { current_player, turn_player } = game.state.view;
  return typeof current_player === "number" ? current_player : turn_player;
}

/** @param {number | null} seat */
export function isPerson(seat) {
  const sitter = game.state.seats[seat ?? -1];
  return sitter?.spec === "human" && !sitter.resigned;
}

export function isOwner() {
  return !isSeatPage;
}

/** Whether this seat's person sits at this screen. @param {number | null} seat */
export function playsHere(seat) {
  if (seat === null || !isPerson(seat)) return false;
  if (isSeatPage) return seat === game.state.seat;
  return !game.state.linked?.includes(seat) || game.borrowed.has(seat);
}
