// The controls that the forms are made of.

import { button, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Work } from "./editor.js" */

/** @typedef {{label: string, face?: Child, key?: string, bare?: boolean}} Look `bare` hides the label */

/** @param {string} title @param {Child[]} children */
export function group(title, ...children) {
  return h("fieldset", {}, h("legend", {}, title), h("div", { class: "choices" }, children));
}

/**
 * A button that can be chosen.
 * @param {string} id unique in its form, so that it keeps the focus when the form is drawn again
 * @param {Look} look
 * @param {boolean} chosen
 * @param {() => unknown} choose
 */
export function choice(id, { label, face, key, bare }, chosen, choose) {
  const content = [face, !bare && h("span", {}, label), key && h("kbd", {}, key.toUpperCase())];
  return button(content, choose, {
    class: "choice",
    title: label,
    "aria-label": label,
    "aria-pressed": chosen,
    "aria-keyshortcuts": key,
    "data-id": id,
    "data-key": key,
  });
}

/** Buttons for the values of a field. @param {Work} work @param {string} field @param {[any, Look][]} values */
export function oneOf(work, field, values) {
  return values.map(([value, look]) =>
    choice(`${field} ${value}`, look, work.face[field] === value, () =>
      work.change({ [field]: value }),
    ),
  );
}

/** @param {string} color */
export function swatch(color) {
  return h("span", { class: `swatch ${color}` }, color === "wild" && icon("wild"));
}

/** @type {[string, Look][]} */
export const COLORS = [
  ["green", "Green", "g"],
  ["white", "White", "w"],
  ["orange", "Orange", "o"],
  ["purple", "Purple", "p"],
  ["wild", "Wild", "x"],
].map(([color, label, key]) => [color, { label, key, face: swatch(color) }]);

/**
 * A whole number. What is typed out of range is kept as null, which a form reports as lacking.
 * @param {string} label
 * @param {number | null} value
 * @param {[number, number]} range
 * @param {(value: number | null) => unknown} set
 */
export function number(label, value, [min, max], set) {
  /** @returns {unknown} */
  const tell = () => set(input.validity.valid ? input.valueAsNumber : null);
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    required: true,
    min,
    max,
    value,
    "aria-label": label,
    "data-id": label,
    oninput: tell,
    onfocus: (event) => event.target.select(),
  });
  /** @param {string} sign @param {number} by @param {string} word */
  const step = (sign, by, word) =>
    button(
      sign,
      () => {
        input.stepUp(by);
        tell();
      },
      { tabindex: -1, "aria-label": `${label}: ${word}`, onmousedown: (e) => e.preventDefault() },
    );
  const stepper = h("span", {}, step("−", -1, "less"), input, step("+", 1, "more"));
  return h("span", { class: "number" }, h("span", {}, label), stepper);
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} set */
export function flag(label, on, set) {
  /** @returns {unknown} */
  const onchange = () => set(input.checked);
  const input = h("input", { type: "checkbox", checked: on, "data-id": label, onchange });
  return h("label", { class: "flag" }, input, label);
}
