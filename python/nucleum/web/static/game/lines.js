// The expert's best whole turns. Picking one shows it on the map.

import { button, fill, h } from "../shared/dom.js";
import { stepLine } from "./log.js";
import { drawMap, reveal, ring } from "./map.js";
import { ask, game } from "./session.js";
import { signed } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Line, MapPicture } from "./types.js" */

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
  drawLines(element, lines, map);
}

/** @param {HTMLElement} element @param {Line[]} lines @param {MapPicture} map before them */
export function drawLines(element, lines, map) {
  const buttons = lines.map((line) => {
    const made = button(
      lineFace(line),
      () => {
        const again = made.ariaPressed === "true";
        for (const other of buttons) other.ariaPressed = String(other === made && !again);
        preview(again ? null : line, map);
      },
      { class: "line", "aria-pressed": false },
    );
    return made;
  });
  fill(element, buttons.length ? buttons : h("p", { class: "muted" }, "Nobody has a choice here."));
  buttons[0]?.click();
}

/** @param {Line} line @returns {Child} */
function lineFace({ win, margin, error, steps }) {
  return [
    h(
      "span",
      { class: "value" },
      h("b", {}, `${percent(win)} to win`),
      `${signed(margin, 1)} ± ${error.toFixed(1)} VP`,
    ),
    h(
      "span",
      { class: "steps" },
      steps.map((step) => stepLine({ ...step, changes: [] })),
    ),
  ];
}

/** @param {Line | null} line @param {MapPicture} map */
function preview(line, map) {
  const changed = line?.pieces ?? [];
  const kept = map.pieces.filter((piece) => changed.every(({ id }) => id !== piece.id));
  drawMap({ ...map, pieces: [...kept, ...changed] });
  ring([...changed.map(({ id }) => id), ...(line?.steps.flatMap((step) => step.pieces) ?? [])]);
  reveal(changed[0]?.id ?? "");
}
