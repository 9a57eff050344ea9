// Tells the rivals' and the Barons' moves one at a time.

import { button, fill, h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { stepLine } from "./log.js";
import { drawMap, reveal, ring, showMap } from "./map.js";
import { seatName } from "./names.js";
import { game, isPerson } from "./session.js";
import { clearDock, table } from "./table.js";

/** @import { Step } from "./types.js" */

/** Milliseconds for a step. @type {Record<string, number>} */
const PACES = { Slow: 3000, Normal: 1400, Fast: 500, Instant: 0 };

export function paceSelect() {
  const options = Object.keys(PACES).map((name) =>
    h("option", { value: name, selected: name === pace() }, `Rivals: ${name.toLowerCase()}`),
  );
  return h(
    "select",
    {
      "aria-label": "The pace of the rivals' moves",
      onchange: (event) => localStorage.setItem("pace", event.target.value),
    },
    options,
  );
}

function pace() {
  return localStorage.getItem("pace") ?? "Normal";
}

/** The steps in the groups that are told together. @param {Step[]} steps */
export function beatsOf(steps) {
  /** @type {Step[][]} */
  const beats = [];
  const own = (/** @type {Step} */ step) => isPerson(step.seat) && step.action;
  // At a real table the player has just entered the die or the card.
  for (const step of steps.filter(
    (each) => !own(each) && !(game.state.explicit && each.kind === "draw"),
  )) {
    const last = beats.at(-1)?.at(-1);
    if (last?.seat === step.seat && last.action && (step.action || last.kind === "draw"))
      beats.at(-1)?.push(step);
    else beats.push([step]);
  }
  return beats;
}

/** The pieces that these beats are still to move. @param {Step[][]} beats */
export function untold(beats) {
  return new Set(beats.flat().flatMap((step) => step.pieces));
}

/**
 * At a real table each beat is an instruction, which waits to be carried out.
 * @param {Step[][]} beats
 * @param {AbortSignal} signal ends the telling
 * @param {(last: Step) => void} ontold
 */
export async function tell(beats, signal, ontold) {
  const { explicit, map } = game.state;
  let skipping = false;
  for (const [place, beat] of beats.entries()) {
    if (signal.aborted) return;
    if (skipping || (!explicit && !PACES[pace()])) break;
    const rest = beats.slice(place + 1);
    const pieces = beat.flatMap((step) => step.pieces);
    drawMap(map, untold(rest));
    ring(pieces);
    reveal(pieces[0] ?? "");
    if (pieces.length) showMap();
    ontold(beat[beat.length - 1]);
    clearDock();
    fill(table.prompt, explicit ? ["On your table. ", baronScores(rest)] : "Meanwhile…");
    skipping = await new Promise((resolve) => {
      const next = button(explicit ? "Done" : "Next", () => resolve(false), {
        class: "primary choice next",
      });
      const skip = !explicit && rest.length > 0 && button("Skip all", () => resolve(true));
      const told = h(
        "div",
        { class: "told", "aria-live": "polite" },
        beat.map((step, line) => stepLine(step, line === 0)),
      );
      fill(table.options, told, next, skip);
      if (explicit) next.focus({ preventScroll: true });
      else setTimeout(() => resolve(false), PACES[pace()] * (1 + 0.25 * (beat.length - 1)));
      signal.addEventListener("abort", () => resolve(true));
    });
  }
}

/** Each Baron's VP on the track, as far as the steps are told. @param {Step[][]} rest */
export function baronScores(rest = []) {
  const later = rest.flat().flatMap((step) => step.changes);
  return game.state.view.players
    .filter((player) => player.baron)
    .map(({ seat, vp }) => {
      const ahead = later.filter((change) => change.seat === seat && change.resource === "vp");
      const now = ahead.reduce((sum, change) => sum - change.amount, vp);
      return h("span", { class: "baron-score" }, `${seatName(seat)} has `, amount(now, "vp"), " ");
    });
}
