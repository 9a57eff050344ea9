// Where on the table each choice is picked.

/** @import { Action, Preview, Refusal } from "./types.js" */
/**
 * A choice, and the actions that lead to it.
 * @typedef {{before: Level[], preview: Preview}} Offer
 */
/**
 * The choices after some actions that are not yet sent.
 * @typedef {{actions: number[], previews: Preview[], reasons?: Refusal[], key?: string | null}} Level
 */

/** The prefix of a thing's key, and the action's field that completes it. @type {Record<string, [string, string]>} */
const THINGS = {
  play: ["tile", "tile"],
  rail: ["tile", "tile"],
  buy: ["tile", "tile"],
  fulfill: ["contract", "contract"],
  take: ["contract", "contract"],
  build: ["building", "building"],
  mine: ["mine", "row"],
  store: ["mine", "row"],
  turbine: ["turbine", "row"],
  coal_mine: ["slot", "slot"],
  space: ["space", "space"],
  reward: ["space", "space"],
  unlock: ["technology", "technology"],
  marker: ["marker", "space"],
};

/**
 * The key of a thing or of a piece of the map; null for a button in the dock.
 * @param {{action: Action, piece: string | null, energizes?: boolean, confirms?: boolean}} choice
 */
export function keyOf({ action, piece, energizes, confirms }) {
  if (energizes) return null;
  if (confirms) return `map:${piece}`;
  const [prefix, field] = THINGS[action.kind] ?? [];
  if (prefix) return `${prefix}:${action[field]}`;
  return piece && `map:${piece}`;
}

/**
 * The offers by their keys. A later level's come first, and an earlier one's stay open, so that
 * the player can change their mind by picking something else.
 * @param {Level[]} levels
 * @param {Record<string, Preview[]>} shortcuts the first choices of the actions on offer
 */
export function offersByKey(levels, shortcuts) {
  /** @type {Map<string, Offer[]>} */
  const found = new Map();
  const via = Object.entries(shortcuts).map(([id, previews]) => [
    levels[0],
    { actions: [Number(id)], previews },
  ]);
  const paths = levels.map((_, depth) => levels.slice(0, depth + 1)).toReversed();
  for (const before of paths) {
    for (const preview of before.at(-1)?.previews ?? []) {
      const key = keyOf(preview);
      const others = found.get(key ?? "") ?? [];
      if (key && others.every((other) => other.before === before))
        found.set(key, [...others, { before, preview }]);
    }
  }
  // With two actions of one kind, only the player can say which one a Building is for.
  const direct = via.flatMap((before) =>
    before[1].previews.map((preview) => ({ before, preview })),
  );
  for (const offer of direct) {
    const key = keyOf(offer.preview);
    const alone = direct.every((other) => other === offer || keyOf(other.preview) !== key);
    if (key && alone && !found.has(key) && !key.startsWith("map:")) found.set(key, [offer]);
  }
  return found;
}

/** All the actions that picking an offer sends. @param {Offer} offer */
export function actionsOf({ before, preview }) {
  return [...(before.at(-1)?.actions ?? []), preview.action.id];
}
