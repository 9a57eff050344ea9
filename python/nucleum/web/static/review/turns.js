// The expert's verdicts on the turns, which arrive one at a time.

import { game } from "../game/session.js";
import { request } from "../shared/api.js";

/**
 * @typedef {object} Verdict
 * @property {number} turn
 * @property {number} seat
 * @property {number} start
 * @property {number} end
 * @property {number[]} win
 * @property {number[]} win_before
 * @property {number[]} margin
 * @property {string} difference between the results of the best turn and the one played
 * @property {number} lost
 * @property {number} luck
 * @property {import("../game/types.js").Line} best
 */

// A turn that lost less is not called costly, as the search itself errs by about as much.
const COSTLY = 2;

/** @param {string} effort @param {AbortSignal} signal @returns {AsyncGenerator<Verdict>} */
export async function* verdicts(effort, signal) {
  const response = await request("/api/review", { game: game.name, effort }, { signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Worst first. @param {Verdict[]} turns */
export function costliest(turns) {
  return turns
    .filter((turn) => turn.lost >= COSTLY)
    .toSorted((a, b) => b.lost - a.lost)
    .slice(0, 5);
}
