// Each seat's chance to win over the game.

import { percent } from "../game/lines.js";
import { seatName } from "../game/names.js";
import { game } from "../game/session.js";
import { svg } from "../shared/dom.js";

/** @import { Verdict } from "./turns.js" */

const [WIDTH, HEIGHT, LEFT, EDGE, BOTTOM] = [540, 160, 36, 8, 20];

/**
 * @param {Verdict[]} turns
 * @param {Verdict[]} marked the costliest
 * @param {{last: number, now: number}} turn the number of turns, and the one on show
 * @param {(verdict: Verdict) => void} onpick
 */
export function chart(turns, marked, { last, now }, onpick) {
  const pitch = (WIDTH - LEFT - EDGE) / Math.max(last, 1);
  const x = (/** @type {number} */ turn) => LEFT + pitch * (turn + 0.5);
  const y = (/** @type {number} */ share) => EDGE + (HEIGHT - EDGE - BOTTOM) * (1 - share);
  const grid = [0, 0.5, 1].map((share) => [
    svg("line", { class: "grid", x1: LEFT, x2: WIDTH - EDGE, y1: y(share), y2: y(share) }),
    svg("text", { x: LEFT - 4, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ]);
  const ticks = Array.from({ length: Math.floor(last / 10) }, (_, ten) =>
    svg("text", { x: x(10 * ten + 9), y: HEIGHT - 5, "text-anchor": "middle" }, 10 * ten + 10),
  );
  const curves = game.state.view.players.map(({ seat }) =>
    svg("polyline", {
      class: `curve seat${seat}`,
      points: turns.map((each) => `${x(each.turn)},${y(each.win[seat])}`).join(" "),
    }),
  );
  const marks = marked.map((each) =>
    svg("circle", { class: "costly", cx: x(each.turn), cy: y(each.win[each.seat]), r: 5 }),
  );
  const columns = turns.map((each, place) => {
    const chances = each.win.map((share, seat) => `${seatName(seat)} ${percent(share)}`).join(", ");
    const width = pitch * ((turns[place + 1]?.turn ?? each.turn + 1) - each.turn);
    const box = { class: "column", x: x(each.turn - 0.5), y: 0, width, height: HEIGHT };
    return svg(
      "rect",
      { ...box, onclick: () => onpick(each) },
      svg("title", {}, `After turn ${each.turn + 1}: ${chances}`),
    );
  });
  const cursor = svg("line", { class: "cursor", x1: x(now), x2: x(now), y1: 0, y2: y(0) });
  const axis = svg("text", { x: LEFT, y: HEIGHT - 5 }, "Turn");
  const frame = {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": "The chance to win over the game",
  };
  return svg("svg", frame, grid, axis, ticks, cursor, curves, marks, columns);
}
