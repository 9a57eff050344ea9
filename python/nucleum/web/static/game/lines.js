// The expert's best whole turns. Picking one shows it on the map.

import { button, fill, h } from "../shared/dom.js";
import { entryLine } from "./log.js";
import { drawMap, reveal, ring, showMap } from "./map.js";
import { ask, game } from "./session.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Entry, Line, MapPicture } from "./types.js" */

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * Fills an element with the best turns from a move, once the expert has them.
 * @param {HTMLElement} element
 * @param {{move: number, effort?: string}} request
 * @param {AbortSignal} signal
 * @param {MapPicture} [map] of that move
 */
export async function showLines(element, request, signal, map = game.state.map) {
  const stop = new AbortController();
  const cancel = button("Cancel", () => {
    stop.abort();
    fill(element);
  });
  fill(element, h("p", { class: "row thinking" }, "The expert is thinking…", cancel));
  const { lines } = await ask("analyze", request, AbortSignal.any([signal, stop.signal])).catch(
    (error) => {
      if (!signal.aborted) fill(element);
      throw error;
    },
  );
  drawLines(element, lines, request.move, map);
}

/**
 * @param {HTMLElement} element
 * @param {Line[]} lines
 * @param {number} move from which they start
 * @param {MapPicture} map of that move
 */
function drawLines(element, lines, move, map) {
  // An action that is under way at `move` has made some of its choices already.
  const played = game.log
    .filter((entry) => entry.end > move)
    .flatMap((entry) => entry.actions.slice(Math.max(0, move - entry.start)));
  const wasPlayed = (/** @type {Line} */ line) =>
    line.actions.every((action, place) => action === played[place]);
  /** @param {number} place */
  const toggle = (place) => {
    const again = buttons[place].ariaPressed === "true";
    for (const each of document.querySelectorAll(".line")) each.ariaPressed = "false";
    buttons[place].ariaPressed = String(!again);
    preview(again ? null : lines[place], map);
  };
  const buttons = lines.map((line, place) =>
    button(
      lineFace(line, wasPlayed(line)),
      () => {
        toggle(place);
        showMap();
      },
      { class: "line", "aria-pressed": false },
    ),
  );
  const note = (/** @type {string} */ words) => h("p", { class: "muted" }, words);
  const other = lines.length > 1 && played.length > 0 && !lines.some(wasPlayed);
  fill(
    element,
    other && note("The turn that was played is not among these."),
    buttons.length ? buttons : note("Nobody has a choice here."),
  );
  if (buttons.length) toggle(0);
}

/** @param {Line} line @param {boolean} played @returns {Child} */
export function lineFace(line, played) {
  const seat = line.log[0]?.seat ?? null;
  const head = [outlook(line), played && h("b", { class: "was-played" }, "Played")];
  return [h("span", { class: "row" }, head), numbered(line.log, seat, line.cut_short)];
}

/** How things stand after a turn. @param {{win: number, margin: number, error?: number}} line */
export function outlook({ win, margin, error = 0 }) {
  const lead = `${Math.abs(margin).toFixed(1)} VP ${margin < 0 ? "behind" : "ahead"}`;
  const doubt = error >= 0.05 ? `, ± ${error.toFixed(1)} by the draws` : "";
  return h(
    "span",
    { class: "value", title: `At the end, if all play well: ${lead}${doubt}` },
    h("b", {}, `${percent(win)} to win `),
    lead,
  );
}

/**
 * A turn with a number for each of the seat's own steps.
 * @param {Entry[]} entries
 * @param {number | null} seat
 * @param {boolean} [cutShort]
 */
export function numbered(entries, seat, cutShort = false) {
  let count = 0;
  const items = entries.map((entry) => {
    const own = entry.seat === seat && entry.kind !== "end_condition";
    return h("li", {}, h("b", {}, own && `${++count}.`), entryLine(entry));
  });
  const rest = cutShort && h("li", { class: "muted" }, h("b"), "The rest depends on the draw.");
  return h("ol", { class: "numbered" }, items, rest);
}

/** @param {Pick<Line, "log" | "pieces" | "networks"> | null} line @param {MapPicture} map */
export function preview(line, map) {
  const changed = line?.pieces ?? [];
  const kept = map.pieces.filter((piece) => changed.every(({ id }) => id !== piece.id));
  drawMap({ ...map, pieces: [...kept, ...changed], networks: line?.networks ?? map.networks });
  ring([...changed.map(({ id }) => id), ...(line?.log.flatMap((entry) => entry.pieces) ?? [])]);
  reveal(changed[0]?.id ?? "");
}
