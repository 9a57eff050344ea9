// The folder's games, to search, sort and keep.

import { api } from "../shared/api.js";
import { button, fill, h, toast } from "../shared/dom.js";
import { gameDialog } from "./keeping.js";
import { EXPANSIONS, select } from "./lobby.js";
import { addressOf, titleOf } from "./session.js";

/** @import { Child } from "../shared/dom.js" */
/** @typedef {{name: string, person: boolean, score: number, won: boolean, resigned: boolean}} Entrant */
/**
 * @typedef {object} Summary
 * @property {string} name
 * @property {number} saved
 * @property {string | null} fault
 * @property {string[]} expansions
 * @property {string} stage
 * @property {number} turn
 * @property {Entrant[]} seats
 */

const PAGE = 30;
const SORTS = {
  newest: "Newest first",
  oldest: "Oldest first",
  name: "By name",
  opponents: "By opponents",
  winner: "By winner",
  score: "By best score",
};
const WHEN = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} title
 * @param {string} screen where a game opens
 * @param {"sampled" | "explicit" | null} chance that of the games to list
 * @param {Child} [above]
 */
export function gameList(title, screen, chance, above) {
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
  const sort = select("sort", Object.entries(SORTS), localStorage.getItem("sort") ?? "");
  const deleted = h("input", { type: "checkbox" });
  const rows = h("div", { class: "stack" }, h("p", { class: "muted" }, "Reading the folder…"));
  let [limit, loading] = [PAGE, new AbortController()];
  sort.ariaLabel = "Order";
  search.maxLength = 200;

  async function load() {
    loading.abort();
    loading = new AbortController();
    const bin = deleted.checked;
    const query = { chance, deleted: bin, search: search.value, sort: sort.value, limit };
    /** @type {{games: Summary[], more: boolean}} */
    const { games, more } = await api("/api/games", query, { signal: loading.signal });
    const none = search.value ? "No game matches." : bin ? "No deleted games." : "None yet.";
    fill(
      rows,
      games.length ? games.map(bin ? deletedRow : row) : h("p", { class: "muted" }, none),
      more && button("Show more", showMore),
    );
  }

  function showMore() {
    limit *= 3;
    return load();
  }

  function oninput() {
    localStorage.setItem("sort", sort.value);
    limit = PAGE;
    return load();
  }

  /** @param {string} name */
  async function restore(name) {
    toast(`${titleOf((await api("/api/restore", { game: name })).name)} is restored.`);
    await load();
  }

  /** @param {string} name among the deleted games */
  function ondelete(name) {
    toast(["The game is deleted. ", button("Restore", () => restore(name))]);
    return load();
  }

  /** @param {Summary} game */
  function row(game) {
    const href = !game.fault && addressOf(screen, game.name);
    const more = button("⋯", () => gameDialog(game.name, { onrename: load, ondelete }), {
      "aria-label": `More for ${titleOf(game.name)}`,
    });
    return h(
      "div",
      { class: "fields" },
      h(href ? "a" : "div", { class: "game", href }, face(game)),
      more,
    );
  }

  /** @param {Summary} game */
  function deletedRow(game) {
    const back = button("Restore", () => restore(game.name));
    return h("div", { class: "fields" }, h("div", { class: "game" }, face(game)), back);
  }

  load();
  const bin = h("label", { class: "check" }, deleted, "Deleted");
  const controls = h("div", { class: "fields", oninput }, search, sort, bin);
  return h("section", { class: "card stack" }, h("h2", {}, title), above, controls, rows);
}

/** @param {Summary} game */
function face({ name, saved, fault, expansions, stage, turn, seats }) {
  const title = h("b", {}, titleOf(name));
  if (fault) return [title, h("span", { class: "muted" }, `Cannot be opened: ${fault}`)];
  const winners = seats.filter(({ won }) => won).map((seat) => seat.name);
  const state = { setup: "Setting up", play: `Turn ${turn + 1}` }[stage];
  const result = winners.length ? `${winners.join(" and ")} won` : "Finished";
  const boxes = Object.entries(EXPANSIONS).filter(([key]) => expansions.includes(key));
  const about = [state ?? result, ...boxes.map(([, box]) => box), WHEN.format(saved * 1000)];
  const entrants = seats.map(({ name, score, won, resigned }, seat) =>
    h(
      "span",
      { class: `entrant seat${seat}${won ? " won" : ""}` },
      h("bdi", {}, name),
      stage !== "setup" && `: ${score}`,
      resigned && " (resigned)",
    ),
  );
  return [
    title,
    h("span", { class: "entrants" }, entrants),
    h("span", { class: "muted" }, about.join(" · ")),
  ];
}
