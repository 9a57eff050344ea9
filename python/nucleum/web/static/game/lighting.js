// Shows offers: lit things, lit places on the map, and buttons.

import { button, fill, h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { effect, experiment, tile } from "./cards.js";
import { grey, greyHalves, ungrey } from "./greying.js";
import { pieceOf, reveal, setSpots } from "./map.js";
import { doneLabel } from "./prompts.js";
import { decider, game } from "./session.js";
import { table } from "./table.js";
import { actionWords, changeIcons, consequences } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Offer } from "./offers.js" */
/** @import { Preview, Refusal } from "./types.js" */

/** @type {AbortController | undefined} */
let listeners;

export function darken() {
  listeners?.abort();
  listeners = new AbortController();
  setSpots([]);
  ungrey();
  aimAt([]);
  for (const lit of document.querySelectorAll(".thing.choice, .thing.picked")) {
    lit.classList.remove("choice", "faint", "picked");
    for (const name of ["role", "tabindex", "data-actions"]) lit.removeAttribute(name);
    lit.querySelector(":scope > .price")?.remove();
  }
}

/** The element of a key, unless it would be on another seat's board. @param {string} key */
export function thingAt(key) {
  const found = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const others = found?.closest(".own") && table.shown !== decider();
  return found instanceof HTMLElement && !others ? found : null;
}

/**
 * @param {Map<string, Offer[]>} offers
 * @param {Refusal[]} refusals
 * @param {(offer: Offer) => boolean} isNext whether it answers the question that is being asked
 * @param {(key: string, offers: Offer[]) => void} onpick
 */
export function light(offers, refusals, isNext, onpick) {
  /** @type {[string, HTMLElement, Child][]} */
  const spots = [];
  for (const [key, here] of offers) {
    const onMap = key.startsWith("map:");
    const next = isNext(here[0]);
    const element = onMap
      ? next &&
        h("button", {
          type: "button",
          class: `spot for-${here[0].preview.action.kind}`,
          "data-key": key,
        })
      : thingAt(key);
    if (!element) continue;
    const best = bestOf(here);
    arm(element, here, () => onpick(key, here));
    element.classList.toggle("faint", !next);
    if (best.action.kind === "play") greyHalves(element, best.unusable);
    if (onMap) {
      element.setAttribute(
        "aria-label",
        spoken(here.length > 1 ? best.action.rail_space : placeOf(best), best),
      );
      spots.push([key.slice(4), element, spotLabel(best)]);
    } else if (
      next &&
      ["buy", "build", "mine", "turbine"].includes(best.action.kind) &&
      best.changes.length
    ) {
      showPrice(element, best);
    }
  }
  const isLit = (/** @type {string} */ key) =>
    key.startsWith("map:") ? spots.some(([id]) => key === `map:${id}`) : offers.has(key);
  const barred = grey(refusals, isLit, thingAt, listeners?.signal);
  setSpots(spots.length ? [...barred, ...spots] : []);
  if (spots.length) reveal(spots[0][0]);
}

/** In place of the printed cost, so that it covers nothing else. @param {HTMLElement} thing @param {Preview} preview */
function showPrice(thing, preview) {
  /** @type {Record<string, number>} */
  const paid = {};
  for (const { resource, amount } of payments(preview))
    paid[resource] = (paid[resource] ?? 0) - amount;
  const amounts = Object.entries(paid).map(([resource, size]) => amount(size, resource));
  const price = h("span", { class: "price" }, amounts.length ? amounts : "free");
  thing.insertBefore(price, thing.querySelector(":scope > .cost"));
}

/** @param {Preview} preview */
function placeOf({ confirms, forced_labels, action }) {
  return confirms ? forced_labels.join(". ") : action.sentence;
}

/** @param {string} name @param {Preview} preview */
function spoken(name, preview) {
  const told = [...consequences(preview, decider()).querySelectorAll("[aria-label]")];
  return [name, ...told.map((each) => each.getAttribute("aria-label"))].join(", ");
}

/** @param {Offer[]} offers */
function bestOf(offers) {
  return offers
    .map((offer) => offer.preview)
    .reduce((a, b) => (b.matches.length > a.matches.length ? b : a));
}

/** @param {Preview} preview */
function payments({ changes, action }) {
  const paid = changes.filter((change) => change.amount < 0 && change.cause !== "conversion");
  // The prompt names the Worker that every railway costs.
  return paid.filter((change) => !(action.kind === "lay" && change.resource === "workers"));
}

/** @param {Preview} preview */
function spotLabel(preview) {
  const paid = payments(preview);
  return (
    paid.length + preview.matches.length > 0 && [
      preview.matches.map(effect),
      changeIcons(paid, decider()),
    ]
  );
}

/** @param {HTMLElement} element @param {Offer[]} offers @param {() => void} onpick */
function arm(element, offers, onpick) {
  const signal = listeners?.signal;
  const tell = () => describe(bestOf(offers), element.title);
  element.classList.add("choice");
  element.dataset.actions = offers.map((offer) => offer.preview.action.id).join(" ");
  element.addEventListener("pointerenter", tell, { signal });
  element.addEventListener("focus", tell, { signal });
  element.addEventListener(
    "click",
    (event) => {
      // A Contract lies inside its space, and both may be lit.
      if (event.target instanceof Element && event.target.closest(".choice") === element) onpick();
    },
    { signal },
  );
  if (element instanceof HTMLButtonElement) return;
  element.tabIndex = 0;
  element.role = "button";
}

/** @param {Preview} preview @param {string} title */
function describe(preview, title) {
  const seat = decider();
  aimAt(preview.markers);
  const forced = preview.forced_labels.map((label) => ` Then: ${label}.`);
  fill(table.detail, title || actionWords(preview), " ", consequences(preview, seat), forced);
}

/** Shows where the marker of a Recharge could go. @param {number[]} spaces */
function aimAt(spaces) {
  for (const aimed of document.querySelectorAll(".aimed")) aimed.classList.remove("aimed");
  for (const space of spaces) thingAt(`marker:${space}`)?.classList.add("aimed");
}

/** @param {Offer} offer @param {() => void} onpick */
export function optionButton(offer, onpick) {
  const { preview } = offer;
  const { action } = preview;
  const told =
    !preview.energizes &&
    consequences(action.kind === "done" ? { ...preview, wastes: [] } : preview, decider());
  const main = preview.confirms
    ? " main confirm"
    : ["do", "play"].includes(action.kind)
      ? " main"
      : "";
  const made = button([labelOf(offer), told], () => {}, { class: `option ${action.kind}${main}` });
  arm(made, [offer], onpick);
  return made;
}

/** @param {Offer} offer @returns {Child} */
function labelOf({ preview, before }) {
  const { action, piece } = preview;
  const level = before[before.length - 1];
  if (preview.confirms) return placeOf(preview);
  switch (action.kind) {
    case "done":
      return doneLabel(level.previews);
    case "bid":
      return action.amount;
    case "experiment":
      return experiment(action.experiment);
    case "play":
      return "Play it for its actions";
    case "fulfill":
      return `Fulfill the Contract for ${game.faces.contracts[action.contract].needs_words}`;
    case "lay": {
      const name = game.state.view.action?.tile ?? level.key?.replace("tile:", "");
      const link = game.faces.map.links.find((/** @type {any} */ each) =>
        each.spaces.some((/** @type {any} */ space) => space.name === action.rail_space),
      );
      // The tile is shown the way round that it will lie on the screen.
      const mirrored = Math.abs(pieceOf(piece ?? "")?.angle ?? 0) > 90;
      const [left, right] = mirrored ? link.between.toReversed() : link.between;
      return h("span", { class: "way" }, left, tile(name, action.reversed !== mirrored), right);
    }
  }
  return h("span", {}, actionWords(preview));
}
