// Enters one Action tile by its face. A page that uses it also links editor.css.

import { button, h } from "../shared/dom.js";
import { tileFace } from "../shared/faces.js";
import { COLORS, choice, group } from "./controls.js";
import { editor } from "./editor.js";
import { effectPicker } from "./effect-picker.js";
import { effectOf, HALVES } from "./effects.js";

/** @import { EditorOptions, Face, Form, Work } from "./editor.js" */

const SIDES = ["left", "right"];

/**
 * `onsave` gets `{halves, colors}` as a component file has them, such as
 * `{halves: ["energize +1", "develop"], colors: ["purple", "wild"]}`.
 * Put `element` on the page and focus it, and the keys work.
 * @param {EditorOptions & {face?: Face}} options
 */
export function tileEditor(options) {
  return editor(tileForm, options.face ?? blankTile(), options);
}

/** @param {number} halves 1 for a Chaining tile, which has no colours */
export function blankTile(halves = 2) {
  return { halves: Array(halves).fill(null), colors: halves > 1 ? [null, null] : [] };
}

/** @param {Face} face */
export function drawTile({ halves, colors }) {
  /** @type {(string | null)[]} */
  const texts = halves;
  return tileFace({
    effects: texts.map((text) => (text ? effectOf(text) : null)),
    colors,
    chaining: !colors.length,
    words: texts.map((text, side) => [colors[side], text].filter(Boolean).join(" ")).join(" | "),
  });
}

/** @type {Form} */
export const tileForm = {
  picture(work) {
    /** @type {(string | null)[]} */
    const halves = work.face.halves;
    const buttons = halves.map((text, side) =>
      button(h("span", {}, text ?? `${SIDES[side]} half`), () => turnTo(work, side), {
        "aria-label": `The ${SIDES[side]} half`,
        "aria-pressed": side === sideOf(work),
        "data-id": SIDES[side],
      }),
    );
    return h("div", { class: "big-tile" }, drawTile(work.face), h("div", {}, buttons));
  },

  fields(work) {
    const side = sideOf(work);
    const { halves, colors } = work.face;
    const where = halves.length > 1 ? `The ${SIDES[side]} half` : "The tile";
    const edges = COLORS.map(([color, look]) =>
      choice(color, look, colors[side] === color, () => {
        if (halves[side] && !(halves[1 - side] && colors[1 - side])) work.cursor.side = 1 - side;
        work.change({ colors: colors.with(side, color) });
      }),
    );
    return [
      effectPicker(work, `${where} shows`, HALVES, halves[side], (text) =>
        work.change({ halves: halves.with(side, text) }),
      ),
      colors.length > 0 && group(`Its ${SIDES[side]} edge`, edges),
    ];
  },

  lacks(face) {
    const side = firstGap(face);
    if (side < 0) return false;
    return `Choose the ${face.halves[side] ? "colour" : "action"} of the ${SIDES[side]} half.`;
  },

  press(work, key) {
    const { halves, colors } = work.face;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      turnTo(work, key === "ArrowLeft" ? 0 : halves.length - 1);
    } else if (key === "Backspace") {
      const side = halves[sideOf(work)] || colors[sideOf(work)] ? sideOf(work) : 0;
      work.cursor.side = side;
      if (colors[side]) work.change({ colors: colors.with(side, null) });
      else work.change({ halves: halves.with(side, null) });
    } else return false;
    return true;
  },
};

/** The first half that lacks its action or colour, or -1. @param {Face} face */
function firstGap({ halves, colors }) {
  return [0, 1].findIndex((side) => halves[side] === null || colors[side] === null);
}

/** @param {Work} work @returns {number} */
function sideOf(work) {
  work.cursor.side ??= Math.max(0, firstGap(work.face));
  return work.cursor.side;
}

/** @param {Work} work @param {number} side */
function turnTo(work, side) {
  work.cursor.side = side;
  work.change();
}
