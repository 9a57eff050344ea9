// Which entries of the engine's glossary explain a word, an icon or a thing on the table.

import { game } from "../game/session.js";

/** @typedef {{key: string, title: string, text: string, chapter: string, names: string[]}} Term */

/** The entries of the icons whose name is no key. @type {Record<string, string>} */
const ICONS = { bolt: "energize", presence: "espionage" };

/** What can explain itself, and the entry of its kind. The first that fits counts. */
const KINDS = {
  ".stand-in": "",
  ".contract.purple": "purple",
  ".thing.contract": "fulfill",
  ".thing.building": "building",
  ".thing.technology": "technology",
  ".thing.milestone": "marker",
  ".scored": "milestone",
  ".thing.track": "income",
  ".thing.end, .ending": "end",
  ".stopblock": "queue",
  ".logic": "logic_card",
  ".tile:not(:has(.edge))": "directive",
  ".tile": "tile",
  ".conversion": "conversion",
  ".pair": "industrialize",
  '[data-key^="space:"]': "contract",
  ".option.recharge": "recharge",
  ".option.play": "play",
  ".map .owner": "network",
  '[data-piece]:not([data-piece="ground"]), [data-key^="map:"]': "",
  ".thing:not(.bare), .option:not(.experiment), .held > *, .who > [title], .changes > *": "",
};

export const EXPLAINED = Object.keys(KINDS).join(", ");

/** @returns {Record<string, Term>} */
export function allTerms() {
  return game.faces.glossary.terms;
}

/** @type {WeakMap<object, {pattern: RegExp, keys: Map<string, string>}>} */
const finders = new WeakMap();

/** The terms in a text, and where they stand. @param {string} text */
export function mentions(text) {
  const terms = allTerms();
  if (!finders.has(terms)) {
    const keys = new Map(
      Object.values(terms).flatMap(({ key, names }) => names.map((n) => [n.toLowerCase(), key])),
    );
    const names = [...keys.keys()].toSorted((a, b) => b.length - a.length);
    const either = names.map((name) => name.replace(/[^\w ]/g, "\\$&")).join("|");
    finders.set(terms, { pattern: new RegExp(`\\b(${either})s?\\b`, "gi"), keys });
  }
  const { pattern, keys } = /** @type {any} */ (finders.get(terms));
  return [...text.matchAll(pattern)].map((found) => ({
    key: /** @type {string} */ (keys.get(found[1].toLowerCase())),
    start: found.index,
    end: found.index + found[0].length,
  }));
}

/** The piece of the map that a lit place lies on, or else the thing itself. @param {Element} thing */
export function beneath(thing) {
  const id = thing.getAttribute("data-key")?.match(/^map:(.*)/)?.[1];
  return (id && document.querySelector(`[data-piece="${CSS.escape(id)}"]`)) || thing;
}

/** The entry of an icon or of a tile's coloured end. @param {Element | null} element */
export function symbolKey(element) {
  if (element?.closest(".discount")) return "discount";
  const symbol = element?.closest("[data-icon], .edge, use");
  if (!symbol) return "";
  if (symbol.matches(".edge")) return "match";
  const name = symbol.getAttribute("data-icon") ?? symbol.getAttribute("href")?.slice(9) ?? "";
  const track = symbol.parentElement?.querySelector('[data-icon="income"] + [data-icon]');
  const income = track?.getAttribute("data-icon")?.replace("workers", "worker");
  return income ? `${income}_income` : (ICONS[name] ?? name);
}

/** The keys for a thing, the most telling first. @param {Element} thing @param {string} words its own */
export function keysOf(thing, words) {
  const kind = Object.entries(KINDS).find(([selector]) => thing.matches(selector))?.[1];
  const place = game.faces.glossary.pieces[thing.getAttribute("data-piece") ?? ""] ?? [];
  const symbols = [...thing.querySelectorAll("[data-icon], .edge, use")].map(symbolKey);
  const said = mentions(words || (thing.textContent ?? "")).map(({ key }) => key);
  const stands = ["rubble", "neutral"].filter((key) => said.includes(key));
  return [kind, ...stands, ...place, ...symbols, ...said];
}

/** The term whose word is at a point of the window, with the word's box. @param {number} x @param {number} y */
export function wordAt(x, y) {
  const parent = document.elementFromPoint(x, y);
  const texts = [...(parent?.childNodes ?? [])].filter((node) => node instanceof Text);
  for (const node of texts) {
    for (const { key, start, end } of mentions(node.data)) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      const box = [...range.getClientRects()].find(
        ({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom,
      );
      if (box) return { key, box };
    }
  }
  return null;
}
