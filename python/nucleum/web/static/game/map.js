// The map: the server's pieces, and over them networks, routes and the places that can be picked.

import { button, fill, h, renew, svg } from "../shared/dom.js";
import { standInMark } from "../shared/faces.js";
import { seatName } from "./names.js";
import { game } from "./session.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { MapPicture, Piece, Route } from "./types.js" */

const [ground, networks, cities, routes, pieces, rings] = Array.from({ length: 6 }, () => svg("g"));
const picture = svg(
  "svg",
  { role: "img", "aria-label": "The map" },
  ground,
  networks,
  cities,
  routes,
  pieces,
  rings,
);
const marks = h("div", { class: "layer" });
const spots = h("div", { class: "layer" });
const sheet = h("div", { class: "map" }, picture, marks, spots);
const zoom = button("Zoom", () => setZoom(!isZoomed()), { class: "zoom" });
const frame = h("div", { class: "map-frame" }, sheet);

export const mapElement = h("div", { class: "map-area" }, frame, zoom);

/** @type {Map<string, {piece: Piece, group: SVGGElement}>} */
const drawn = new Map();
let size = { width: 1, height: 1 };

new ResizeObserver(fit).observe(mapElement);

/** In pixels, since Chromium lays out a picture of relative size anew at any change of the page. */
function fit() {
  const { clientWidth, clientHeight } = mapElement;
  const ratio = size.width / size.height;
  const width = isZoomed()
    ? Math.max(900, 1.5 * clientWidth)
    : Math.min(clientWidth, clientHeight * ratio);
  sheet.style.setProperty("--map-width", `${width}px`);
  sheet.style.setProperty("--map-height", `${width / ratio}px`);
}

function isZoomed() {
  return frame.classList.contains("zoomed");
}

/** @param {string} name */
export function pieceId(name) {
  return name.split(/\s+/).join("_");
}

/** @param {string} id */
export function pieceOf(id) {
  return drawn.get(id)?.piece;
}

/**
 * Redraws the pieces that differ.
 * @param {MapPicture} map
 * @param {Set<string>} [held] pieces that stay as they are, because their move is not told yet
 */
export function drawMap(map, held = new Set()) {
  // Setting the same box again would lay out every text of the map anew.
  if (map.width !== size.width || map.height !== size.height) {
    size = { width: map.width, height: map.height };
    picture.setAttribute("viewBox", `0 0 ${map.width} ${map.height}`);
    fit();
  }
  const wanted = new Set(map.pieces.map((piece) => piece.id));
  for (const [id, { group }] of drawn) {
    if (!wanted.has(id)) drawn.delete(id) && group.remove();
  }
  const isCity = new Set(
    game.faces.map.cities.map((/** @type {any} */ city) => pieceId(city.name)),
  );
  for (const piece of map.pieces) {
    const old = drawn.get(piece.id);
    if (old && (held.has(piece.id) || JSON.stringify(old.piece) === JSON.stringify(piece)))
      continue;
    const group = groupOf(piece);
    if (old) old.group.replaceWith(group);
    else (piece.id === "ground" ? ground : isCity.has(piece.id) ? cities : pieces).append(group);
    drawn.set(piece.id, { piece, group });
  }
  if (!held.size) drawNetworks(map.networks ?? game.state.view.networks);
  if (!marks.childElementCount) fill(marks, standInMarks());
}

/** Rings pieces, in place of those ringed before. @param {string[]} ids */
export function ring(ids) {
  const found = [...new Set(ids)].flatMap((id) => pieceOf(id) ?? []);
  renew(
    rings,
    found.map((piece) => outline(piece, 3, { class: "ring" })),
  );
}

/** @param {Route[]} ways */
export function drawRoutes(ways) {
  const lines = ways.map((way) => {
    const stops = way.pieces.flatMap((id) => pieceOf(id) ?? []);
    const points = stops
      .map((piece) => `${piece.x + piece.width / 2},${piece.y + piece.height / 2}`)
      .join(" ");
    return svg(
      "g",
      { class: `route ${way.carries}-route` },
      svg("polyline", { points }),
      svg("polyline", { points }),
    );
  });
  fill(routes, lines);
}

/** Elements that lie exactly on pieces. @param {[string, HTMLElement, Child?][]} lit an id, its element and a label */
export function setSpots(lit) {
  const placed = lit.map(([id, element, label]) => {
    const piece = pieceOf(id);
    return (
      piece && [
        lay(element, piece, piece.angle),
        label && lay(h("div", { class: "spot-label" }, h("span", {}, label)), piece, 0),
      ]
    );
  });
  fill(spots, placed);
  if (lit.length) zoomOnPhone();
}

export function zoomOnPhone() {
  if (matchMedia("(max-width: 700px)").matches) setZoom(true);
}

/** @param {boolean} on */
function setZoom(on) {
  frame.classList.toggle("zoomed", on);
  zoom.textContent = on ? "Whole map" : "Zoom";
  fit();
}

/** Whether the page is one column that scrolls, under a dock that stays. */
export function isSmall() {
  return matchMedia("(max-width: 1100px)").matches;
}

/** On a small screen the map may be scrolled away, or lie under a sheet. @param {ScrollLogicalPosition} [block] */
export function showMap(block = "start") {
  if (isSmall()) mapElement.scrollIntoView({ block });
}

/** Scrolls a zoomed map to a piece. @param {string} id */
export function reveal(id) {
  const piece = pieceOf(id);
  if (!piece || !isZoomed()) return;
  const scale = sheet.clientWidth / size.width;
  frame.scrollTo(piece.x * scale - frame.clientWidth / 2, piece.y * scale - frame.clientHeight / 2);
}

/** @param {HTMLElement} element @param {Piece} piece @param {number} angle */
function lay(element, { x, y, width, height }, angle) {
  const [across, down] = [100 / size.width, 100 / size.height];
  element.style.cssText = `left:${x * across}%;top:${y * down}%;width:${width * across}%;height:${height * down}%;rotate:${angle}deg`;
  return element;
}

/** @param {Piece} piece */
function transformOf({ x, y, width, height, angle }) {
  return `translate(${x} ${y}) rotate(${angle} ${width / 2} ${height / 2})`;
}

/** @param {Piece} piece */
function groupOf(piece) {
  const group = svg("g", { transform: transformOf(piece), "data-piece": piece.id });
  // The server has escaped every name in this markup.
  group.innerHTML = piece.markup;
  return group;
}

/** @param {Piece} piece @param {number} margin @param {Record<string, string>} more */
function outline(piece, margin, more) {
  const [width, height] = [piece.width + 2 * margin, piece.height + 2 * margin];
  return svg("rect", {
    x: -margin,
    y: -margin,
    width,
    height,
    rx: 6 + margin,
    transform: transformOf(piece),
    ...more,
  });
}

/** A band in its owner's colour round each city of a network, and the owner's shape on top. @param {string[][][]} bySeat */
function drawNetworks(bySeat) {
  /** @type {Map<string, number>} */
  const depths = new Map();
  const [bands, shapes] = [svg("g"), svg("g")];
  for (const [seat, own] of bySeat.entries()) {
    for (const [number, network] of own.entries()) {
      const title = `${seatName(seat)}'s network ${number + 1} of ${own.length}: ${network.join(", ")}`;
      for (const city of network) {
        const piece = pieceOf(pieceId(city));
        const depth = depths.get(city) ?? 0;
        if (!piece) continue;
        depths.set(city, depth + 1);
        const transform = `translate(${piece.x + piece.width - 12 - 18 * depth} ${piece.y - 9})`;
        const shape = svg("use", { href: `#nucleum-seat${seat}`, transform });
        bands.append(outline(piece, 2 + 2.6 * depth, { class: `band seat${seat}` }));
        shapes.append(
          svg(
            "g",
            { class: `owner seat${seat}`, "data-city": city },
            svg("title", {}, title),
            shape,
          ),
        );
      }
    }
  }
  renew(networks, bands, shapes);
}

function standInMarks() {
  const unsure = Object.keys(game.faces.map_stand_ins);
  // Marks on nearly everything would hide the map, and say less than one sentence.
  if (unsure.length > game.faces.map.cities.length) {
    return h("p", { class: "map-note" }, standInMark(true), " Most of this map is a stand-in");
  }
  return unsure.map((name) => {
    const piece = pieceOf(pieceId(name)) ?? pieceOf(pieceId(`${name} 1`));
    return piece && lay(h("div", { class: "map-stand-in" }, standInMark(true)), piece, piece.angle);
  });
}
