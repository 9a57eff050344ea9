// The turn that was played beside the best one. Picking either shows it on the map.

import { lineFace, numbered, outlook, percent, preview } from "../game/lines.js";
import { showMap } from "../game/map.js";
import { seatName } from "../game/names.js";
import { ask, game } from "../game/session.js";
import { signed } from "../game/words.js";
import { button, h } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Entry, State } from "../game/types.js" */
/** @import { Verdict } from "./turns.js" */

const ESTIMATES =
  "Chances and VP are estimates for the end of the game, and assume expert play by every seat from here on. They come from separate searches, so they need not add up.";

/**
 * @param {Entry[]} entries of the turn on show
 * @param {Verdict | undefined} verdict none until the expert has come so far
 * @param {AbortSignal} signal
 * @returns {Child}
 */
export function comparison(entries, verdict, signal) {
  const { map, view } = game.state;
  const seat = view.turn_player;
  const showPlayed = async () => {
    /** @type {State} */
    const later = await ask("look", { move: entries.at(-1)?.end }, signal);
    const touched = entries.flatMap((entry) => entry.pieces);
    const pieces = later.map.pieces.filter(({ id }) => touched.includes(id));
    return { log: entries, pieces, networks: later.view.networks };
  };
  const after = verdict && { win: verdict.win[seat], margin: verdict.margin[seat] };
  const sides = [
    side("Played", [after && outlook(after), numbered(entries, seat)], showPlayed),
    verdict && side("Best", lineFace(verdict.best, false), async () => verdict.best),
  ];

  /** @param {string} title @param {Child} face @param {() => Promise<Parameters<typeof preview>[0]>} line */
  function side(title, face, line) {
    const toggle = async () => {
      const again = made.ariaPressed === "true";
      for (const each of document.querySelectorAll(".line")) each.ariaPressed = "false";
      made.ariaPressed = String(!again);
      const shown = again ? null : await line();
      if (again || made.ariaPressed === "true") preview(shown, map);
      showMap();
    };
    const made = button([h("h3", {}, title), face], toggle, {
      class: `line ${title.toLowerCase()}-turn`,
      "aria-pressed": false,
    });
    return made;
  }

  const waiting = !verdict && h("p", { class: "muted" }, "The expert has not judged this turn.");
  return [
    verdict && summary(verdict),
    !!verdict?.difference && h("p", { class: "difference" }, verdict.difference),
    h("div", { class: "comparison" }, sides, waiting),
    verdict && h("p", { class: "muted" }, ESTIMATES),
  ];
}

/** @param {Verdict} verdict */
function summary({ seat, win, win_before, lost, luck }) {
  return h(
    "p",
    { id: "verdict" },
    `${seatName(seat)}'s chance to win: `,
    h("b", {}, `${percent(win_before[seat])} before, ${percent(win[seat])} after`),
    `. Lost ${lost.toFixed(1)} VP by choice · luck ${signed(luck, 1)}`,
  );
}
