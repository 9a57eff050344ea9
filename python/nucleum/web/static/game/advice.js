// The expert's best turns in a rival's place, to compare with the turn that it played.

import { button, fill, h } from "../shared/dom.js";
import { showLines } from "./lines.js";
import { drawMap, ring, showMap } from "./map.js";
import { seatName } from "./names.js";
import { ask, game } from "./session.js";
import { table } from "./table.js";

/** @type {{element: HTMLElement, stop: AbortController} | null} */
let open = null;

// The lines draw on the map, which must be the real one again once anything replaces them.
new MutationObserver(() => open?.element.isConnected || closeAdvice()).observe(table.sheet, {
  childList: true,
});

/** @param {number} move */
export async function openAdvice(move) {
  closeAdvice();
  const past = game.log.find((entry) => entry.end > move);
  if (!past) return;
  const title = `The expert's best for ${seatName(past.seat ?? 0)} in turn ${past.turn + 1}`;
  const lines = h("div", { class: "stack" });
  const element = h(
    "div",
    { class: "stack" },
    h("header", {}, h("h2", {}, title), button("Close", closeAdvice)),
    h("p", { class: "muted" }, "The map shows that turn, with the result of the line you pick."),
    lines,
  );
  const stop = new AbortController();
  open = { element, stop };
  table.sheet.setAttribute("aria-label", title);
  fill(table.sheet, element);
  showMap();
  const { map, view } = await ask("look", { move }, stop.signal);
  await showLines(lines, { move }, stop.signal, { ...map, networks: view.networks });
}

/** False if none was open. */
export function closeAdvice() {
  if (!open) return false;
  open.stop.abort();
  open.element.remove();
  open = null;
  drawMap(game.state.map);
  ring([]);
  return true;
}
