// The form for a new game.

import { api } from "../shared/api.js";
import { fill, find, h } from "../shared/dom.js";
import { nameInput } from "./seating.js";
import { addressOf } from "./session.js";

/** @import { Child } from "../shared/dom.js" */
/** @typedef {Record<string, string>} Words */
/** @typedef {{players: Words, components: string[], about: {bots: Words, options: Words}}} Lobby */

export const EXPANSIONS = { australia: "Australia", eri: "Energy Research Institute" };
const SEATS = ["Blue", "Yellow", "Red", "Black"];

/** @param {Child} title @param {HTMLElement} control */
function labelled(title, control) {
  return h("label", {}, h("span", {}, title), control);
}

/** @param {string} name @param {string[][]} options values and titles @param {string} [chosen] */
export function select(name, options, chosen) {
  return h(
    "select",
    { name },
    options.map(([value, title]) => h("option", { value, selected: value === chosen }, title)),
  );
}

/** A field with a note below it, which screen readers say too. @param {HTMLElement} label @param {string} [words] */
function noted(label, words) {
  const control = label.querySelector("[name]");
  const id = `about-${control?.getAttribute("name")}`;
  control?.setAttribute("aria-describedby", id);
  return h("div", {}, label, h("p", { class: "note", id }, words));
}

/** @param {Lobby} lobby @param {boolean} real whether it is for a real table */
export function newGameForm({ players, components, about }, real) {
  /** @type {(name: string, title: string) => HTMLElement} */
  const checkbox = (name, title) =>
    noted(
      h("label", { class: "check" }, h("input", { type: "checkbox", name }), title),
      about.options[name],
    );
  const everyone = Object.entries(players);
  const rivals = [
    ["1", "The Baron"],
    ["2", "Two Barons"],
  ];
  const sitters = SEATS.map((_, seat) =>
    select(
      `seat${seat}`,
      seat > 1 ? [["", "Nobody"], ...everyone] : everyone,
      ["human", "level:3"][seat],
    ),
  );
  const names = SEATS.map((color) => nameInput(color));
  const seats = SEATS.map((color, seat) =>
    noted(labelled(color, h("span", { class: "seat-fields" }, sitters[seat], names[seat]))),
  );
  const files = [["", "Built-in values"], ...components.map((name) => [name, name])];
  const group = h(
    "div",
    { class: "stack" },
    seats,
    checkbox("auction", "Auction for the Experiments"),
  );
  const solo = checkbox("sly", "The Sly Baron, who is harder");
  const patrons = checkbox("patrons", "Patrons");
  const form = h(
    "form",
    { class: "card stack new-game", onchange: adapt, onsubmit: start },
    h("h2", {}, "New game"),
    noted(
      labelled("Against", select("barons", real ? rivals : [["", "Bots or people"], ...rivals])),
    ),
    group,
    solo,
    Object.entries(EXPANSIONS).map(([name, title]) => checkbox(name, title)),
    patrons,
    checkbox("beginner", "A first game: one more Worker"),
    noted(labelled("Components", select("components", files, "my-box.toml"))),
    labelled("Name", h("input", { name: "name", maxlength: 60, placeholder: "Today's date" })),
    h("button", { class: "primary" }, "Start"),
  );

  function adapt() {
    const data = new FormData(form);
    group.hidden = Boolean(data.get("barons"));
    solo.hidden = !data.get("barons");
    patrons.hidden = !data.has("eri");
    for (const [seat, name] of names.entries()) name.hidden = sitters[seat].value !== "human";
    const notes = {
      barons: about.options[data.get("barons") ? "barons" : "rivals"],
      components: about.options[data.get("components") ? "components" : "built_in"],
      ...Object.fromEntries(sitters.map(({ name, value }) => [name, about.bots[value]])),
    };
    for (const [name, words] of Object.entries(notes))
      form.querySelector(`#about-${name}`)?.replaceChildren(words ?? "");
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    const data = new FormData(form);
    const barons = Number(data.get("barons"));
    const taken = barons ? [] : [...SEATS.keys()].filter((seat) => sitters[seat].value);
    const { name } = await api("/api/new", {
      name: data.get("name"),
      seats: barons ? ["human"] : taken.map((seat) => sitters[seat].value),
      names: taken.map((seat) => (names[seat].hidden ? "" : names[seat].value)),
      barons,
      sly: barons > 0 && data.has("sly"),
      auction: !barons && data.has("auction"),
      expansions: Object.keys(EXPANSIONS).filter((key) => data.has(key)),
      patrons: data.has("eri") && data.has("patrons"),
      beginner: data.has("beginner"),
      components: data.get("components") || null,
      chance: real ? "explicit" : "sampled",
    });
    location.assign(addressOf(location.pathname, name));
  }

  adapt();
  return form;
}

/** In place of a game that cannot be opened. @param {Error} error */
export function showFault(error) {
  const back = h("a", { href: location.pathname }, "Back to the list of games");
  fill(
    find("main"),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, "This game cannot be opened"),
      h("p", {}, error.message),
      back,
    ),
  );
}
