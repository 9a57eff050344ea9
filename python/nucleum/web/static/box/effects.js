// The effects that can be tapped. A face holds an effect's text, as a component file does.

import { effectIcons } from "../shared/faces.js";

/** @import { Effect } from "../shared/faces.js" */
/** @typedef {{text: string, key: string}} Variant */
/** @typedef {{label: string, key: string, variants: Variant[]}} Family */

/** @type {Map<string, Effect>} */
const known = new Map();

/** Says how a text is drawn. @param {string} text @param {Effect} effect */
export function learn(text, effect) {
  known.set(text, effect);
}

/** An effect that has not been learnt is drawn as its words. @param {string} text */
export function effectOf(text) {
  return known.get(text) ?? { type: text };
}

/** @param {string} text */
export function drawEffect(text) {
  return effectIcons(effectOf(text), text);
}

/** @param {number} key @param {string} text @param {Effect} effect */
function variant(key, text, effect) {
  learn(text, effect);
  return { text, key: String(key) };
}

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, place) => place + 1);
}

/**
 * @param {string} label
 * @param {string} key
 * @param {string} type
 * @param {[string, object][]} modifiers their words and fields; their keys count from 1
 * @returns {Family}
 */
function action(label, key, type, modifiers = []) {
  const word = label.toLowerCase();
  const improved = modifiers.map(([words, fields], place) =>
    variant(place + 1, `${word} ${words}`, { type, ...fields }),
  );
  return { label, key, variants: [variant(0, word, { type }), ...improved] };
}

/** @type {Record<string, string>} */
const SINGULARS = { achievements: "achievement", workers: "worker" };

/**
 * @param {string} label
 * @param {string} key
 * @param {string} field
 * @param {string} plural
 * @param {number} most
 * @returns {Family}
 */
function gain(label, key, field, plural = label.toLowerCase(), most = 4) {
  const text = (/** @type {number} */ n) =>
    `${n} ${n > 1 ? plural : (SINGULARS[plural] ?? plural)}`;
  const variants = upTo(most).map((n) => variant(n, text(n), { type: "Gain", [field]: n }));
  return { label, key, variants };
}

/** @type {[string, object][]} */
const DISCOUNTS = upTo(2).map((n) => [`-${n} thaler`, { discount: n }]);
const ACHIEVEMENTS = gain("Achievements", "a", "achievements");
const INCOMES = [
  gain("Thaler income", "t", "thaler_income"),
  gain("Worker income", "k", "worker_income"),
  gain("VP income", "v", "vp_income"),
  gain("Any income", "n", "any_income"),
];

/** What the rulebooks say that a half of an Action tile can show. @type {Family[]} */
export const HALVES = [
  action("Urbanize", "u", "Urbanize", DISCOUNTS),
  action("Industrialize", "i", "Industrialize", [
    ["-1 worker", { worker_discount: 1 }],
    ["+1 uranium", { uranium: 1 }],
    ["-1 worker +1 uranium", { worker_discount: 1, uranium: 1 }],
  ]),
  action("Develop", "d", "Develop", DISCOUNTS),
  {
    label: "Contract",
    key: "c",
    variants: [
      variant(0, "contract", { type: "TakeContract" }),
      variant(2, "contract x2", { type: "TakeContract", double: true }),
    ],
  },
  action(
    "Energize",
    "e",
    "Energize",
    upTo(4).map((n) => [`+${n}`, { electricity: n }]),
  ),
  ...INCOMES,
  ACHIEVEMENTS,
  {
    label: "Pay for income",
    key: "y",
    variants: upTo(2).map((n) =>
      variant(n, `pay 1 thaler for ${n} any income`, {
        type: "Pay",
        thaler: 1,
        effect: { type: "Gain", any_income: n },
      }),
    ),
  },
  {
    label: "Worker or Thaler",
    key: "r",
    variants: [
      variant(1, "1 worker or 2 thaler", {
        type: "Choice",
        options: [
          { type: "Gain", workers: 1 },
          { type: "Gain", thaler: 2 },
        ],
      }),
    ],
  },
  action("Boat", "b", "PlaceBoat"),
];

/** What a Building or a Nucleum space gives. @type {Family[]} */
export const REWARDS = [
  gain("Thaler", "h", "thaler", "thaler", 5),
  gain("Workers", "w", "workers"),
  gain("Uranium", "u", "uranium"),
  gain("VP", "p", "vp", "vp", 5),
  ACHIEVEMENTS,
  ...INCOMES,
  {
    label: "Technology",
    key: "e",
    variants: upTo(3).map((n) => variant(n, `level ${n} technology`, { type: "Unlock", level: n })),
  },
  action("Tile", "i", "TakeTile", DISCOUNTS),
];
