// Urban Buildings.

import { h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { choice, flag, group, number } from "./controls.js";
import { effectPicker } from "./effect-picker.js";
import { drawEffect, REWARDS } from "./effects.js";
import { listItems } from "./list-field.js";
import { TYPES, typeLook } from "./logic-card.js";

/** @import { Face, Form, Work } from "./editor.js" */

export function blankBuilding() {
  return { icons: [], cost: 0, need: 2, benefit: [], vp: 0, vp_per_building: false };
}

/** @param {Face} face */
export function drawBuilding({ icons, cost, need, benefit, vp, vp_per_building: each }) {
  const words = `${icons.join(" and ")}, needs ${need}, gives ${benefit.join(" and ") || "nothing"}`;
  const types = icons.map((/** @type {string} */ name) => icon(name));
  return h(
    "span",
    { class: "building", role: "img", "aria-label": words, title: words },
    h("span", {}, amount(need ?? "?", "energize"), h("span", {}, types.length ? types : "?")),
    h("span", {}, benefit.map(drawEffect)),
    h(
      "small",
      {},
      h("span", {}, cost > 0 && amount(`−${cost}`, "thaler")),
      vp > 0 && h("span", {}, amount(vp, "vp"), each && ["×", icon(icons[0])]),
    ),
  );
}

/** @param {boolean} neutral a player's Building has a cost, and its name gives its type @returns {Form} */
export function buildingForm(neutral) {
  return {
    picture: ({ face }) => drawBuilding(face),

    fields(work) {
      const { icons, cost, need, vp, vp_per_building: each } = work.face;
      const types = TYPES.map((type) =>
        choice(type, typeLook(type), icons[0] === type, () =>
          work.change({ icons: [type, ...icons.slice(1)] }),
        ),
      );
      /** @param {boolean} on */
      const govern = (on) => work.change({ icons: on ? [icons[0], "government"] : [icons[0]] });
      const numbers = group(
        "Numbers",
        number("Electricity", need, [1, 24], (value) => work.type({ need: value })),
        !neutral && number("Cost", cost, [0, 40], (value) => work.type({ cost: value })),
        number("VP on the back", vp, [0, 40], (value) => work.type({ vp: value })),
      );
      const flags = [
        icons[0] && icons[1] !== "park" && flag("Government", icons[1] === "government", govern),
        flag("VP for each Building of its type", each, (on) =>
          work.change({ vp_per_building: on }),
        ),
      ];
      return [neutral && group("Type", types), numbers, benefits(work), h("div", {}, flags)];
    },

    lacks: ({ icons, cost, need, vp }) =>
      (!icons.length && "Choose the type.") ||
      (need === null && "Electricity is a whole number from 1 to 24.") ||
      ((cost === null || vp === null) && "Cost and VP are whole numbers from 0 to 40."),
  };
}

/** A new kind of benefit is added, unless the owner has chosen one to change. @param {Work} work */
function benefits(work) {
  const look = (/** @type {string} */ label) => ({ label, face: drawEffect(label) });
  const { row, at, put } = listItems(work, "benefit", "Benefit", look, 8);
  /** @type {string[]} */
  const all = work.face.benefit;
  const title = at < 0 ? "Add a benefit" : `Change benefit ${at + 1} to`;
  const picker = effectPicker(work, title, REWARDS, all.at(at) ?? null, (text, newKind) => {
    if (newKind || at >= 0) put(text, at >= 0);
    else work.change({ benefit: all.with(-1, text) });
  });
  return [row, picker];
}
