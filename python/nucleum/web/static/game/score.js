// The score by its sources. Each row opens to show how it arises.

import { button, fill, h } from "../shared/dom.js";
import { seatBadge, seatName } from "./names.js";
import { ask, game } from "./session.js";
import { signed } from "./words.js";

/** @typedef {{row: string, vp: number, text: string}} Source */

const SOURCES = {
  track: "VP track",
  milestones: "Milestones",
  penalty: "Markers on 0",
  goals: "Goals",
  leftovers: "Leftovers",
  buildings: "Energized Buildings",
  income: "Income tracks",
  special: "Special VP",
  auction: "Auction",
};

export function scoreTable() {
  const { breakdown, players, moves } = game.state.view;
  const used = Object.entries(SOURCES).filter(([key]) => breakdown.some((score) => score[key]));
  /** @type {Promise<Source[][]> | undefined} */
  let sources;
  const cells = (/** @type {string} */ key) => breakdown.map((score) => h("td", {}, score[key]));
  const rows = used.map(([key, title]) => {
    const how = h("td", { colspan: players.length + 1 });
    const below = h("tr", { class: "how", hidden: true }, how);
    const toggle = async () => {
      opener.ariaExpanded = String(!below.toggleAttribute("hidden"));
      sources ??= ask("score", { moves });
      fill(
        how,
        (await sources).map((own, seat) => partsOf(own, key, seat)),
      );
    };
    const opener = button(title, toggle, { class: "quiet", "aria-expanded": false });
    return [h("tr", {}, h("th", {}, opener), cells(key)), below];
  });
  const names = players.map(({ seat }) =>
    h("th", {}, seatBadge(seat), " ", h("span", { class: "name" }, seatName(seat))),
  );
  return h(
    "table",
    { class: "scores" },
    used.length > 0 && h("caption", { class: "muted" }, "Pick a row to see how it arises."),
    h("tr", {}, h("td"), names),
    rows,
    h("tr", {}, h("th", {}, "Total"), cells("total")),
  );
}

/** @param {Source[]} sources @param {string} key @param {number} seat */
function partsOf(sources, key, seat) {
  const parts = sources.filter(({ row }) => row === key);
  return (
    parts.length > 0 && [
      h("h3", {}, seatBadge(seat), " ", seatName(seat)),
      parts.map(({ text, vp }) => h("p", {}, h("span", {}, text), h("b", {}, signed(vp)))),
    ]
  );
}
