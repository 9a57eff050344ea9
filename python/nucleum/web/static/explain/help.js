// Help: how to use the table, and this game's rules from the engine's glossary.

import { isOwner } from "../game/session.js";
import { dialog, fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { explainsOnHover } from "./explaining.js";
import { allTerms } from "./terms.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Term } from "./terms.js" */

const TABLE = [
  "Pink outlines what you can pick. What you cannot is greyed, and says why.",
  "To learn what a word, an icon or a piece is, point at it, hold a finger on it, or press E.",
  "A coloured band round a city shows whose network it is in.",
  "≈ marks a stand-in: a value of our own, where the printed one is not known.",
];
const KEYS = [
  ["← → ↑ ↓", "Go round all that you can pick. Tab works too"],
  ["Enter, Space", "Pick it"],
  ["E", "Explain it. The arrows then go to anything on the table"],
  ["W", "Why not: go round all that is greyed, and read its reason"],
  ["Esc", "Drop the last choice of an action that is not yet whole"],
  ["U", "Undo"],
  ["H", "Hint: the expert's best turns"],
  ["S", "The score by its sources"],
];
/** The entries that the table shows as an icon of the same name. */
const ICONS = `thaler workers uranium achievements vp income potential technology urbanize
industrialize develop contract energize tile railway coal recharge chaining residence factory
laboratory government park mine turbine coal_mine plant nucleum boat rubble wild`.split(/\s/);

export function showHelp() {
  const terms = Object.values(allTerms());
  const body = h("div", { class: "stack" });
  const search = h("input", {
    type: "search",
    placeholder: "Search the rules",
    "aria-label": "Search the rules",
    oninput: (event) => draw(event.target.value.trim().toLowerCase()),
  });

  /** @param {string} asked */
  function draw(asked) {
    if (!asked) return fill(body, overview(terms));
    const has = (/** @type {string} */ text) => text.toLowerCase().includes(asked);
    const named = terms.filter(({ title, names }) => [title, ...names].some(has));
    const found = [...new Set([...named, ...terms.filter(({ text }) => has(text))])];
    return fill(body, found.length ? found.map(entry) : h("p", {}, "No rule has that word."));
  }

  draw("");
  const learn = isOwner() && h("a", { class: "button", href: "/learn" }, "Lessons");
  dialog("Help", h("div", { class: "fields" }, search, learn), body).classList.add("help");
}

/** @param {Term[]} terms */
function overview(terms) {
  const { goal, turn } = allTerms();
  const chapters = [...new Set(terms.map(({ chapter }) => chapter))].map((heading) =>
    section(heading, terms.filter(({ chapter }) => chapter === heading).map(entry)),
  );
  const hover = h("input", {
    type: "checkbox",
    checked: explainsOnHover(),
    onchange: (event) => localStorage.setItem("explain", event.target.checked ? "on" : "off"),
  });
  const keys = KEYS.filter(([key]) => isOwner() || key !== "H").map(([key, does]) =>
    h("p", {}, h("b", {}, `${key}: `), does),
  );
  return [
    [goal, turn].map(entry),
    h("h3", {}, "This screen"),
    h(
      "ul",
      {},
      TABLE.map((line) => h("li", {}, line)),
    ),
    h("label", { class: "check" }, hover, "Explain what the mouse rests on"),
    section("Keys", keys),
    h("h3", {}, "The rules of this game"),
    section("Icons", iconEntries()),
    chapters,
  ];
}

export function iconEntries() {
  return ICONS.flatMap((key) => allTerms()[key] ?? []).map(entry);
}

/** @param {string} heading @param {Child} content */
function section(heading, content) {
  return h("details", {}, h("summary", {}, heading), h("div", { class: "stack" }, content));
}

/** @param {Term} term */
function entry({ key, title, text }) {
  return h("p", {}, ICONS.includes(key) && [icon(key), " "], h("b", {}, `${title}: `), text);
}
