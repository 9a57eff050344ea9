// A field that is a short list, such as a city's sites: tap a face to add it, or an item to change it.

import { button, h } from "../shared/dom.js";
import { choice } from "./controls.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Look } from "./controls.js" */
/** @import { Work } from "./editor.js" */

/**
 * The items, and what changes them. Without a chosen item, `put` adds one.
 * @param {Work} work
 * @param {string} field
 * @param {string} title
 * @param {(item: string) => Look} look
 * @param {number} most
 */
export function listItems(work, field, title, look, most) {
  /** @type {string[]} */
  const items = work.face[field];
  /** @type {number} */
  const at = work.cursor[field] ?? -1;
  /** @param {number} place @param {string[]} [changed] */
  function turnTo(place, changed) {
    work.cursor[field] = place;
    work.change(changed && { [field]: changed });
  }
  const chips = items.map((item, place) => {
    const { label, face } = look(item);
    const told = { label: `${title} ${place + 1}: ${label}`, face, bare: true };
    return choice(`${field} ${place}`, told, place === at, () => turnTo(place === at ? -1 : place));
  });
  const word = at < 0 ? "Clear" : "Remove";
  const remove = button(word, () => turnTo(-1, at < 0 ? [] : items.toSpliced(at, 1)), {
    class: "quiet",
    "aria-label": `${word}: ${title}`,
    "data-id": `${field} remove`,
  });
  const row = h("div", { class: "items" }, h("b", {}, title), chips, items.length > 0 && remove);
  /** @param {string} item @param {boolean} [stay] whether it remains the chosen one */
  function put(item, stay = false) {
    const place = at < 0 ? Math.min(items.length, most - 1) : at;
    turnTo(stay ? place : -1, items.toSpliced(place, 1, item));
  }
  return { row, at, put };
}

/**
 * @param {Work} work
 * @param {string} field
 * @param {string} title
 * @param {(item: string) => Look} look
 * @param {string[]} options
 * @param {number} most
 * @returns {Child}
 */
export function listField(work, field, title, look, options, most) {
  const { row, at, put } = listItems(work, field, title, look, most);
  const verb = at < 0 ? "Add" : "Change to";
  const palette = options.map((item) => {
    const told = { ...look(item), label: `${verb} ${look(item).label}`, bare: true };
    return choice(`${field} ${item}`, told, false, () => put(item));
  });
  const adding = h("div", { class: "palette" }, h("span", { class: "muted" }, verb), palette);
  return h("div", { class: "list", role: "group", "aria-label": title }, row, adding);
}
