// A city with its sites and power plant.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { COLORS, flag, group, number, oneOf } from "./controls.js";
import { effectPicker } from "./effect-picker.js";
import { drawEffect, REWARDS } from "./effects.js";
import { listField } from "./list-field.js";
import { TYPES } from "./logic-card.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Look } from "./controls.js" */
/** @import { Face, Form, Work } from "./editor.js" */

const ICONS = [...TYPES, "government"];
const PAIRS = ICONS.flatMap((one, place) => ICONS.slice(place + 1).map((two) => `${one}+${two}`));

/** @param {string} shape @param {string} text such as "red+1" @param {string} noun @returns {Look} */
export function siteLook(shape, text, noun) {
  const [, color, bonus, four] = text.match(/^(black|red)(\+\d+)?(\/4)?$/) ?? [];
  const icons = color ? [] : text.split("+");
  const shown = [icons.map((name) => icon(name)), bonus, four && "4"];
  const more = `${bonus ? ` with ${bonus} Uranium` : ""}${four ? " for four players" : ""}`;
  return {
    label: `${color ?? icons.join(" or ")} ${noun}${more}`,
    face: h("span", { class: `site ${shape}${color === "red" ? " red" : ""}` }, shown),
  };
}

/** @type {Record<string, (text: string) => Look>} */
const SITES = {
  urban: (text) => siteLook("square", text, "urban site"),
  mining: (text) => siteLook("hexagon", text, "mining site"),
  turbines: (text) => siteLook("circle", text, "Turbine space"),
};

/** @param {Face} face @param {string} name */
export function drawCity(face, name) {
  /** @param {string} field @returns {Look[]} */
  const looks = (field) => face[field].map(SITES[field]);
  const sites = (/** @type {string} */ field) => looks(field).map((look) => look.face);
  const words = [
    name,
    face.color,
    ...Object.keys(SITES)
      .flatMap(looks)
      .map(({ label }) => label),
  ];
  const plant = face.plant !== "none" && [
    icon("plant"),
    face.plant !== "coal" && icon("nucleum"),
    face.nucleum_bonus !== "nothing" && drawEffect(face.nucleum_bonus),
    sites("turbines"),
  ];
  const double = face.vp_multiplier > 1 && ` ×${face.vp_multiplier}`;
  return h(
    "span",
    { class: "city", role: "img", "aria-label": words.join(", ") },
    h("b", { class: face.color }, `${face.number ?? "?"} ${name}`, double),
    h("span", {}, sites("urban"), sites("mining"), face.coal_mine && icon("coal_mine")),
    plant && h("span", {}, plant),
  );
}

/** @param {string} name @param {boolean} australia @param {string[]} unsure @returns {Form} */
export function cityForm(name, australia, unsure) {
  return {
    picture: ({ face }) => drawCity(face, name),
    fields: (work) => [
      group("Colour", oneOf(work, "color", COLORS)),
      listField(work, "urban", "Urban sites", SITES.urban, [...ICONS, "red", ...PAIRS], 12),
      listField(
        work,
        "mining",
        "Mining sites",
        SITES.mining,
        ["black", "red", "black+1", "red+1"],
        8,
      ),
      australia && flag("Coal Mine", work.face.coal_mine, (on) => work.change({ coal_mine: on })),
      plantFields(work, unsure.includes("nucleum_bonus")),
      rareFields(work, australia),
    ],
    lacks: (face) =>
      (face.number === null && "The city's number is from 0 to 99.") ||
      (face.at.includes(null) && "A position is from 0 to 100."),
  };
}

/** @param {Work} work @param {boolean} doubtful whether the Nucleum bonus is a stand-in */
function plantFields(work, doubtful) {
  work.cursor.bonus ??= doubtful;
  const { plant, nucleum_bonus: bonus } = work.face;
  /** What a plant of another kind cannot have goes with the old one. @param {Face} [fields] */
  const change = (fields) =>
    work.change({
      ...fields,
      ...(fields?.plant === "nucleum" ? {} : { nucleum_bonus: "nothing" }),
      ...(fields?.plant === "none" ? { turbines: [] } : {}),
    });
  const plants = oneOf({ ...work, change }, "plant", [
    ["none", { label: "None" }],
    ["coal", { label: "Coal only", face: icon("plant") }],
    ["nucleum", { label: "Nucleum space", face: icon("nucleum") }],
    ["experimental", { label: "Printed Nucleum", face: icon("nucleum") }],
  ]);
  const spaces = ["black", "red", "black/4", "red/4"];
  const set = (/** @type {string} */ text) => work.change({ nucleum_bonus: text });
  return [
    group("Power plant", plants),
    plant !== "none" && listField(work, "turbines", "Turbine spaces", SITES.turbines, spaces, 8),
    plant === "nucleum" &&
      folded(
        work,
        "bonus",
        ["Nucleum bonus: ", bonus],
        effectPicker(work, "Placing a Nucleum gives", REWARDS, bonus, set, false),
      ),
  ];
}

/** @param {Work} work @param {boolean} australia */
function rareFields(work, australia) {
  const { at, region, vp_multiplier: times } = work.face;
  /** @param {string} label @param {number} axis */
  const position = (label, axis) =>
    number(label, at[axis], [0, 100], (value) => work.type({ at: work.face.at.with(axis, value) }));
  return folded(work, "rare", "Number, position and scoring", [
    h(
      "div",
      { class: "choices" },
      number("Number", work.face.number, [0, 99], (value) => work.type({ number: value })),
      position("% from the left", 0),
      position("% from the top", 1),
    ),
    flag("Buildings score double", times > 1, (on) => work.change({ vp_multiplier: on ? 2 : 1 })),
    australia &&
      flag("In Tasmania", region === "Tasmania", (on) =>
        work.change({ region: on ? "Tasmania" : "" }),
      ),
  ]);
}

/** @param {Work} work @param {string} id @param {Child} title @param {Child} content */
function folded(work, id, title, content) {
  /** @returns {unknown} */
  const ontoggle = () => Object.assign(work.cursor, { [id]: part.open });
  const summary = h("summary", { "data-id": id }, title);
  const part = h("details", { open: work.cursor[id] ?? false, ontoggle }, summary, content);
  return part;
}
