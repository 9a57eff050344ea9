// Learns of what other devices do. It asks again and again, so that nothing can be missed: a phone
// that slept, or a server that started anew, has no connection to mend.

import { Refusal } from "../shared/api.js";
import { fill, find, h } from "../shared/dom.js";
import { ask, game } from "./session.js";

/** @import { State } from "./types.js" */

const PERIOD_MS = 300;
/** A request that was under way when the network went may never end by itself. */
const PATIENCE_MS = { stamp: 3000, state: 15_000 };

/** The game as it stands, unless this page has it already. @returns {Promise<State | null>} */
export async function newerState() {
  const shown = game.state;
  const stamp = await ask("stamp", {}, AbortSignal.timeout(PATIENCE_MS.stamp));
  if (stamp === shown.stamp || game.state !== shown) return null;
  const state = await ask("state", {}, AbortSignal.timeout(PATIENCE_MS.state));
  return game.state === shown ? state : null;
}

/** Never ends. A state that `onchange` does not adopt comes again. @param {(state: State) => unknown} onchange */
export async function watch(onchange) {
  const notice = h("p", { class: "toast offline" });
  for (let failures = 0; ; ) {
    const shown = game.state;
    await new Promise((resolve) => setTimeout(resolve, failures > 1 ? 1000 : PERIOD_MS));
    // The answer to a click is as fresh, and should not wait behind this question.
    if (document.hidden || document.body.ariaBusy === "true" || game.state !== shown) continue;
    try {
      const state = await newerState();
      failures = 0;
      notice.remove();
      if (state) onchange(state);
    } catch (error) {
      const refused = error instanceof Refusal && error.status > 0;
      fill(notice, refused ? error.message : "No connection to the server. Trying again…");
      if (++failures === 2) find("#toasts").append(notice);
    }
  }
}
