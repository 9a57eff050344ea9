// What lies between cities: links, Shipping lanes, the reward for a finished link, and coal areas.

import { h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { siteLook } from "./city.js";
import { flag, group, number, oneOf } from "./controls.js";
import { listField } from "./list-field.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Face, Form } from "./editor.js" */
/** @typedef {(string | null)[]} Ends */

const SPACES = ["black", "red", "black+1", "red+1"];

/** @param {string} text */
function spaceLook(text) {
  const look = siteLook("rail", text, "space");
  return { ...look, key: { black: "b", red: "r" }[text] };
}

export function blankLink() {
  return { ends: [null, null], spaces: [] };
}

/** @param {Ends} ends @param {Child} middle @param {string} words */
function between([first, second], middle, words) {
  const label = `${first ?? "?"} to ${second ?? "?"}: ${words}`;
  return h(
    "span",
    { class: "route", role: "img", "aria-label": label },
    h("b", {}, first ?? "?"),
    h("span", {}, middle),
    h("b", {}, second ?? "?"),
  );
}

/** @param {Face} face */
export function drawLink({ ends, spaces }) {
  const drawn = spaces.map((/** @type {string} */ space) => spaceLook(space).face);
  return between(ends, drawn, spaces.join(", "));
}

/** @param {Face} face */
export function drawLane({ ends, number }) {
  return between(ends, amount(number, "boat"), `lane ${number}`);
}

/** @param {Ends} ends @param {string[]} cities @param {(ends: Ends) => unknown} set */
function endFields(ends, cities, set) {
  const menus = ["From", "To"].map((label, side) => {
    const options = ["", ...cities.toSorted()].map((city) =>
      h("option", { selected: city === ends[side], disabled: city === ends[1 - side] }, city),
    );
    /** @returns {unknown} */
    const onchange = () => set(ends.with(side, menu.value || null));
    const menu = h("select", { "aria-label": label, "data-id": label, onchange }, options);
    return h("label", {}, `${label} `, menu);
  });
  return group("Its cities: tap them on the map, or choose them here", menus);
}

/** @param {Face} face */
function lacksEnds({ ends }) {
  return ends.includes(null) && `Choose ${ends[0] ? "the other city" : "its two cities"}.`;
}

/** @param {string[]} cities @param {(ends: Ends) => unknown} join opens the link between them @returns {Form} */
export function linkForm(cities, join) {
  return {
    picture: ({ face }) => drawLink(face),
    fields: (work) => [
      endFields(work.face.ends, cities, join),
      listField(work, "spaces", "Railway spaces", spaceLook, SPACES, 3),
    ],
    lacks: (face) =>
      lacksEnds(face) || (!face.spaces.length && `Add its spaces, from ${face.ends[0]} on.`),
  };
}

/** @param {string[]} cities @returns {Form} */
export function laneForm(cities) {
  return {
    picture: ({ face }) => drawLane(face),
    fields: (work) => endFields(work.face.ends, cities, (ends) => work.change({ ends })),
    lacks: lacksEnds,
  };
}

/** @param {Face} face @param {string} length */
export function drawInauguration({ vp_income: steps, per }, length) {
  const reward = h("span", {}, amount(steps ?? "?", "income", "vp"), ` for each ${per}`);
  return h("span", { class: "city" }, h("b", {}, `Links of ${length} spaces`), reward);
}

/** @param {string} length @returns {Form} */
export function inaugurationForm(length) {
  return {
    picture: ({ face }) => drawInauguration(face, length),
    fields: (work) => [
      number("Steps of VP income", work.face.vp_income, [0, 40], (value) =>
        work.type({ vp_income: value }),
      ),
      group(
        "They are gained",
        oneOf(work, "per", [
          ["tile", { label: "For each tile" }],
          ["player", { label: "Once by each player" }],
        ]),
      ),
    ],
    lacks: (face) => face.vp_income === null && "The steps are a whole number from 0 to 40.",
  };
}

/** @param {Face} face @param {string} area */
export function drawCoal({ wagons, cities }, area) {
  const supply = h("span", {}, icon("coal"), `${wagons ?? "?"} wagons, to ${cities.join(" and ")}`);
  return h("span", { class: "city" }, h("b", {}, area), supply);
}

/** @param {string} area @param {string[]} cities @returns {Form} */
export function coalForm(area, cities) {
  return {
    picture: ({ face }) => drawCoal(face, area),
    fields(work) {
      /** @type {string[]} */
      const linked = work.face.cities;
      const flags = cities
        .toSorted()
        .map((city) =>
          flag(city, linked.includes(city), (on) =>
            work.change({ cities: on ? [...linked, city] : linked.filter((one) => one !== city) }),
          ),
        );
      return [
        number("Wagons", work.face.wagons, [0, 15], (value) => work.type({ wagons: value })),
        group("Its long-distance rails end in", flags),
      ];
    },
    lacks: (face) =>
      (face.wagons === null && "The wagons are a whole number from 0 to 15.") ||
      (!face.cities.length && "Choose a city."),
  };
}
