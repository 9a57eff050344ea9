// Tells the rivals' and the Barons' moves one at a time.

import { button, fill, h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { instruction } from "./log.js";
import { drawMap, reveal, ring, showMap } from "./map.js";
import { seatName } from "./names.js";
import { game, isPerson } from "./session.js";
import { clearDock, table } from "./table.js";

/** @import { Entry } from "./types.js" */
/** @typedef {Entry & {place: number}} Beat what is shown at once, with its place in the log */

/** Milliseconds for an entry. @type {Record<string, number>} */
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

/**
 * What the log has gained that nobody at this screen did themselves.
 * @param {Entry[]} before the log as it was last shown
 * @returns {Beat[]}
 */
export function beatsSince(before) {
  return game.log.flatMap((entry, place) => {
    const old = before[place];
    const own = isPerson(entry.seat) && entry.kind !== "end_condition";
    const start = entry.kind === "setup" && entry.seat === null;
    if (own || start || old?.text === entry.text || isRoll(entry)) return [];
    const added = old && !isRoll(old) && old.kind === entry.kind ? addition(entry, old) : entry;
    return added.parts.length ? [{ ...added, place }] : [];
  });
}

/** A Baron's turn that waits for its Logic card has only the die, which the player entered. @param {Entry} entry */
function isRoll({ kind, parts }) {
  return kind === "tile" && parts.length === 1;
}

/** The clauses that an entry has gained; all of it, if it was reworded. @param {Entry} entry @param {Entry} old */
function addition(entry, old) {
  const told = old.parts.length;
  if (JSON.stringify(entry.parts[told - 1]) !== JSON.stringify(old.parts[told - 1])) return entry;
  return {
    ...entry,
    parts: entry.parts.slice(told + 1),
    changes: entry.changes.slice(old.changes.length),
    tracks: entry.tracks.slice(old.tracks.length),
    pieces: entry.pieces.slice(old.pieces.length),
    handling: entry.handling?.slice(old.handling?.length),
  };
}

/** The pieces that these beats are still to move. @param {Beat[]} beats */
export function untold(beats) {
  return new Set(beats.flatMap((beat) => beat.pieces));
}

/**
 * At a real table each beat is an instruction, which waits to be carried out.
 * @param {Beat[]} beats
 * @param {AbortSignal} signal ends the telling
 * @param {(beat: Beat) => void} ontold
 */
export async function tell(beats, signal, ontold) {
  const { explicit, map } = game.state;
  let skipping = false;
  for (const [place, beat] of beats.entries()) {
    if (signal.aborted) return;
    if (skipping || (!explicit && !PACES[pace()])) break;
    const rest = beats.slice(place + 1);
    const { pieces } = beat;
    drawMap(map, untold(rest));
    ring(pieces);
    reveal(pieces[0] ?? "");
    if (pieces.length) showMap("nearest");
    ontold(beat);
    clearDock();
    fill(table.prompt, explicit ? ["On your table. ", baronScores(rest)] : "Meanwhile…");
    skipping = await new Promise((resolve) => {
      const next = button(explicit ? "Done" : "Next", () => resolve(false), {
        class: "primary choice next",
      });
      const skip = !explicit && rest.length > 0 && button("Skip all", () => resolve(true));
      const told = h("div", { class: "told", "aria-live": "polite" }, instruction(beat));
      fill(table.options, told, next, skip);
      if (explicit) next.focus({ preventScroll: true });
      else setTimeout(() => resolve(false), PACES[pace()]);
      signal.addEventListener("abort", () => resolve(true));
    });
  }
}

/** Each Baron's VP on the track, as far as the beats are told. @param {Beat[]} rest */
export function baronScores(rest = []) {
  const later = rest.flatMap((beat) => beat.changes);
  return game.state.view.players
    .filter((player) => player.baron)
    .map(({ seat, vp }) => {
      const ahead = later.filter((change) => change.seat === seat && change.resource === "vp");
      const now = ahead.reduce((sum, change) => sum - change.amount, vp);
      return h("span", { class: "baron-score" }, `${seatName(seat)} has `, amount(now, "vp"), " ");
    });
}
