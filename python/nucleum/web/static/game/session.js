// The one game that this page shows, as the server last told it.

import { api } from "../shared/api.js";

/** @import { Entry, Faces, State } from "./types.js" */

export const game = {
  name: new URLSearchParams(location.search).get("game") ?? "",
  state: /** @type {State} */ ({}),
  faces: /** @type {Faces} */ ({}),
  log: /** @type {Entry[]} */ ([]),
};

/**
 * @param {string} route under /api
 * @param {object} [fields]
 * @param {AbortSignal} [signal]
 */
export function ask(route, fields = {}, signal) {
  return api(`/api/${route}`, { game: game.name, ...fields }, { signal });
}

/** Takes a state as the present one, with its components and its part of the log. @param {State} state */
export async function adopt(state) {
  if (state.edition !== game.state.edition) game.faces = await ask("components");
  game.state = state;
  if (state.log) {
    const kept = state.since ? game.log.filter((entry) => entry.end <= state.since) : [];
    game.log = [...kept, ...state.log];
  }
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
  return seat !== null && game.state.seats[seat]?.spec === "human";
}
