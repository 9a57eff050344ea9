// Shows what cannot be chosen: greyed things, places and buttons, each with the engine's reason.

import { button, fill, h } from "../shared/dom.js";
import { reveal } from "./map.js";
import { keyOf } from "./offers.js";
import { table } from "./table.js";
import { actionWords } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Refusal } from "./types.js" */

/** The buttons of the dock that stay in sight when they cannot be used. */
const BUTTONS = ["do", "patron_do", "patron", "recharge_with", "move"];

export function ungrey() {
  for (const grey of document.querySelectorAll(".thing.refused")) {
    grey.classList.remove("refused");
    for (const name of ["role", "tabindex", "aria-disabled", "aria-description"])
      grey.removeAttribute(name);
  }
  for (const half of document.querySelectorAll(".half.unusable")) half.classList.remove("unusable");
}

/**
 * Greys the things and places that are not lit, and gives the places for `setSpots`.
 * @param {Refusal[]} refusals
 * @param {(key: string) => boolean} isLit
 * @param {(key: string) => HTMLElement | null} thingAt
 * @param {AbortSignal | undefined} signal removes the listeners
 */
export function grey(refusals, isLit, thingAt, signal) {
  /** @type {Map<string, [string, HTMLElement]>} */
  const spots = new Map();
  for (const refusal of refusals) {
    const key = keyOf(refusal);
    if (!key || isLit(key) || spots.has(key) || BUTTONS.includes(refusal.action.kind)) continue;
    if (key.startsWith("map:")) {
      // What stands on a place shows that it is taken, and has words of its own.
      if (refusal.kind !== "occupied") spots.set(key, greySpot(refusal));
      continue;
    }
    const thing = thingAt(key);
    if (!thing || thing.matches(".refused")) continue;
    explain(thing, refusal, thing.title, signal);
    Object.assign(thing, { tabIndex: 0, role: "button" });
  }
  return [...spots.values()];
}

/** @param {Refusal} refusal @returns {[string, HTMLElement]} */
export function greySpot(refusal) {
  const { piece, action } = refusal;
  const name = action.site ?? action.rail_space ?? action.lane ?? `${action.plant} plant`;
  const attributes = {
    class: "barred",
    tabindex: -1,
    "aria-label": name,
    "data-key": `map:${piece}`,
  };
  const spot = h("button", { type: "button", ...attributes });
  spot.addEventListener("focus", () => spot.matches(":focus-visible") && reveal(piece ?? ""));
  return [piece ?? "", explain(spot, refusal, name)];
}

/** The refusals that have no place on the table, as buttons. @param {Refusal[]} refusals */
export function greyButtons(refusals) {
  const shown = refusals.filter(
    ({ action, kind }) =>
      BUTTONS.includes(action.kind) && !["already", "wrong_moment"].includes(kind),
  );
  // Every city costs the same, so one button stands for all.
  const move = shown.find(({ action }) => action.kind === "move");
  return shown
    .filter((each) => each.action.kind !== "move" || each === move)
    .map((each) => greyButton(each === move ? "Move the Presence marker" : labelOf(each), each));
}

/** @param {Refusal} refusal @returns {Child} */
function labelOf({ action }) {
  return actionWords({ action, label: action.sentence.replace(/\.$/, "") });
}

/** @param {Child} label @param {Refusal} refusal @param {string} [kind] its classes */
export function greyButton(label, refusal, kind = "option") {
  const parts = [h("span", { class: "what" }, label), h("span", { class: "why" }, refusal.text)];
  return button(parts, () => {}, { class: `${kind} refused`, "aria-disabled": true });
}

/** Greys the halves of a tile that could not be used at once. @param {HTMLElement} tile @param {Refusal[]} unusable */
export function greyHalves(tile, unusable) {
  const halves = tile.querySelectorAll(".half");
  for (const half of unusable.flatMap((each) => each.halves ?? []))
    halves[half]?.classList.add("unusable");
}

/**
 * @param {HTMLElement} element
 * @param {Refusal} refusal
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
function explain(element, { text }, name, signal) {
  const tell = () =>
    fill(table.detail, h("b", { class: "why" }, `Not possible: ${text}.`), " ", name);
  element.classList.add("refused");
  element.setAttribute("aria-disabled", "true");
  element.setAttribute("aria-description", text);
  for (const event of ["pointerenter", "focus", "click"])
    element.addEventListener(event, tell, { signal });
  return element;
}
