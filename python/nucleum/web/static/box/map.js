// A sketch of one side of the board, as it has been entered so far.

import { svg } from "../shared/dom.js";
import { isEntered } from "./piles.js";

/** @import { Piece } from "./piles.js" */
/** @typedef {{cities: Piece[], links: Piece[], lanes: Piece[]}} World */

/**
 * The lists beside it offer the keyboard all that can be tapped here.
 * @param {World} world
 * @param {string[]} lit the names of the cities and the link to stand out
 * @param {(kind: string, name: string) => unknown} tap
 */
export function drawMap({ cities, links, lanes }, lit, tap) {
  const at = new Map(
    cities.map(({ name, face }) => [name, [30 + face.at[0] * 5.8, 16 + face.at[1] * 5.7]]),
  );

  /** @param {string} kind @param {Piece} piece @param {(SVGElement | false)[]} shapes */
  function part(kind, piece, ...shapes) {
    const state = isEntered(piece) ? "yours" : piece.status === "known" ? "known" : "unknown";
    const classes = `${kind} ${state}${lit.includes(piece.name) ? " lit" : ""}`;
    const onclick = () => tap(kind, piece.name);
    return svg("g", { class: classes, "data-name": piece.name, onclick }, shapes);
  }

  /** @param {string} kind @param {Piece} piece */
  function route(kind, piece) {
    const [from, to] = piece.face.ends.map((/** @type {string} */ end) => at.get(end));
    if (!from || !to || piece.status === "absent") return null;
    const line = { x1: from[0], y1: from[1], x2: to[0], y2: to[1] };
    const middle = `translate(${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2})`;
    const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    /** @type {string[]} */
    const spaces = piece.face.spaces ?? [];
    const rails = spaces.map((space, place) => {
      const box = { x: (place - spaces.length / 2) * 14 + 1, y: -4, width: 12, height: 8, rx: 1 };
      return svg("rect", { ...box, class: space.replace("+1", " uranium") });
    });
    return part(
      kind,
      piece,
      svg("line", { ...line, class: "reach" }),
      svg("line", line),
      svg("g", { transform: `${middle} rotate(${turn})` }, rails),
      kind === "lanes" && svg("text", { transform: middle, y: 5 }, piece.face.number),
    );
  }

  const towns = cities.map((city) => {
    const [x, y] = at.get(city.name) ?? [0, 0];
    return part(
      "cities",
      city,
      svg("circle", { cx: x, cy: y, r: 22, class: "reach" }),
      svg("circle", { cx: x, cy: y, r: 12, style: `fill: var(--${city.face.color})` }),
      svg("text", { x, y: y + 4, class: "digits" }, city.face.number),
      svg("text", { x, y: y + 26 }, `${isEntered(city) ? "✓" : ""}${city.name}`),
    );
  });
  return svg(
    "svg",
    { class: "map", viewBox: "0 0 640 600", role: "img", "aria-label": "The map so far" },
    lanes.map((lane) => route("lanes", lane)),
    links.map((link) => route("links", link)),
    towns,
  );
}
