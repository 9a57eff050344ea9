// Effects and Action tiles, drawn as icons.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/**
 * A declaration of `nucleum.rules` as msgspec encodes it, such as {type: "Gain", thaler: 2}.
 * @typedef {{type: string, [field: string]: any}} Effect
 */
/**
 * @typedef {object} Tile
 * @property {(Effect | null)[]} effects one for each half; null draws an empty half
 * @property {(string | null)[]} [colors]
 * @property {boolean} [chaining]
 * @property {string} [words] the tooltip, and what screen readers say
 * @property {unknown} [stand_in] anything true, or a list with entries, marks the tile
 */

/** @type {Record<string, string>} */
const ACTIONS = {
  Urbanize: "urbanize",
  Industrialize: "industrialize",
  Develop: "develop",
  TakeContract: "contract",
  Energize: "energize",
  TakeTile: "tile",
  PlaceBoat: "boat",
  PlaceRailway: "railway",
};

/** The icons of each field of a Gain. @type {Record<string, string[]>} */
const GAINS = {
  thaler: ["thaler"],
  workers: ["workers"],
  uranium: ["uranium"],
  achievements: ["achievements"],
  vp: ["vp"],
  thaler_income: ["income", "thaler"],
  worker_income: ["income", "workers"],
  vp_income: ["income", "vp"],
  any_income: ["income"],
  potential: ["potential"],
};

/** How each field of an action is drawn. @type {Record<string, (value: any) => Child>} */
const MODIFIERS = {
  discount: (n) => discount(n, "thaler"),
  worker_discount: (n) => discount(n, "workers"),
  electricity: (n) => amount(`+${n}`),
  uranium: (n) => amount(`+${n}`, "uranium"),
  remote: (n) => amount(`${n} remote`, "uranium"),
  double: () => amount("×2"),
  icon: (name) => icon(name),
  railway: () => icon("railway"),
};

/** A number and its icons, kept on one line. @param {Child} number @param {string[]} names */
export function amount(number, ...names) {
  return h(
    "span",
    { class: "amount" },
    number,
    names.map((name) => icon(name)),
  );
}

/** @param {Effect} effect @param {string} [words] the tooltip, and what screen readers say */
export function effectIcons(effect, words) {
  return h("span", { class: "effect", ...told(words) }, parts(effect));
}

/** An Action tile. Its size follows the font size. @param {Tile} tile */
export function tileFace(tile) {
  const halves = tile.effects.map((effect, side) => {
    const color = tile.colors?.[side];
    const mark = color === "wild" ? icon("wild") : color?.[0]?.toUpperCase();
    const edge = color && h("span", { class: `edge ${color}` }, mark);
    return h(
      "span",
      { class: "half" },
      edge,
      effect ? effectIcons(effect) : h("span", { class: "effect" }, "?"),
    );
  });
  const chain = tile.chaining && h("span", { class: "chain" }, icon("chaining"));
  return h(
    "span",
    { class: "tile", ...told(tile.words) },
    halves,
    chain,
    standInMark(tile.stand_in),
  );
}

/** The mark of a value that is not the printed one, or nothing. @param {unknown} standIn */
export function standInMark(standIn) {
  if (Array.isArray(standIn) ? !standIn.length : !standIn) return null;
  const title = "A stand-in: the printed value is not known. Enter yours in My box.";
  return h("span", { class: "stand-in", title }, "≈");
}

/** @param {string} [words] */
function told(words) {
  return words ? { role: "img", title: words, "aria-label": words } : {};
}

/** @param {string} text */
function note(text) {
  return h("small", {}, text);
}

/** With a minus sign it would look like a payment. @param {number} size @param {string} resource */
function discount(size, resource) {
  return h("span", { class: "amount discount" }, size, icon(resource), note("off"));
}

/** @param {Effect[]} effects @param {string} word @returns {Child} */
function joined(effects, word) {
  return effects.map((effect, place) => [place > 0 && note(word), parts(effect)]);
}

/** @param {Effect} effect @returns {Child} */
function parts(effect) {
  const { type, ...fields } = effect;
  const given = Object.entries(fields).filter(([, value]) => value);
  switch (type) {
    case "Gain":
      return given.map(([field, n]) => amount(n, ...(GAINS[field] ?? [])));
    case "Unlock":
      return amount(`L${effect.level}`, "technology");
    case "CopyTechnology":
      return [note("copy"), amount(`L${effect.level}`, "technology")];
    case "ForEach":
      return [parts(effect.gain), note(`× ${spaced(effect.count.type)}`)];
    case "GainTiles":
      return amount(`+${effect.tiles.length}`, "tile");
    case "Pay":
      return [amount(effect.thaler, "thaler"), note("→"), parts(effect.effect)];
    case "May":
      return [note("may"), parts(effect.effect)];
    case "Choice":
      return choice(effect.options);
    case "Sequence":
      return joined(effect.parts, "+");
  }
  const name = ACTIONS[type];
  return [
    name ? h("span", { class: "action" }, icon(name)) : note(spaced(type)),
    given.map(([field, value]) => MODIFIERS[field]?.(value) ?? note(field.replace("_", " "))),
  ];
}

/** A choice among many actions names their shared discount once. @param {Effect[]} options */
function choice(options) {
  const discounts = new Set(options.map((option) => option.discount).filter(Boolean));
  if (options.length < 3 || discounts.size > 1 || options.some(({ type }) => !ACTIONS[type])) {
    return joined(options, "/");
  }
  const actions = options.map(({ discount, ...rest }) => parts(rest));
  return [h("span", { class: "any" }, actions), [...discounts].map((n) => discount(n, "thaler"))];
}

/** "TakeTile" as "take tile". @param {string} name */
function spaced(name) {
  return name.replace(/\B[A-Z]/g, " $&").toLowerCase();
}
