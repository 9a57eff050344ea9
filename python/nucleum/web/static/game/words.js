// Actions and their consequences, in words and icons and without codes.

import { h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { effect, effectWords, tile, withTiles } from "./cards.js";
import { seatBadge, seatName } from "./names.js";
import { game } from "./session.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Change, Face, Preview, Refusal } from "./types.js" */

/** Each resource's name and icons. @type {Record<string, string[]>} */
export const RESOURCES = {
  thaler: ["Thaler", "thaler"],
  workers: ["Workers", "workers"],
  uranium: ["Uranium", "uranium"],
  achievements: ["Achievements", "achievements"],
  vp: ["VP", "vp"],
  thaler_income: ["Thaler income", "income", "thaler"],
  worker_income: ["Worker income", "income", "workers"],
  vp_income: ["VP income", "income", "vp"],
  technology_points: ["Technology points", "technology"],
  special_vp: ["Special VP", "vp"],
  potential: ["Potential tiles", "potential"],
  penalty: ["VP at the end", "vp"],
};

/** @param {number} number @param {number} [digits] */
export function signed(number, digits = 0) {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) === 0 ? size : `${number < 0 ? "−" : "+"}${size}`;
}

/** A component that the log mentions. @param {Face} mentioned @returns {Child} */
export function face({ kind, name, words }) {
  if (kind === "tile") return tile(name);
  const { contracts, technologies } = game.faces;
  const title = kind === "contract" ? contracts[name].words : withTiles(technologies[name]);
  return h("span", { title }, words);
}

/** @param {Pick<Preview, "action" | "label">} preview @returns {Child} */
export function actionWords({ action, label }) {
  switch (action.kind) {
    case "do":
    case "patron_do":
      return [
        action.kind === "do" ? "" : "With the Patron: ",
        h("span", { class: "lead", "aria-hidden": true }, effect(action.effect)),
        " ",
        effectWords(action.effect),
      ];
    case "play":
      return ["Play ", tile(action.tile)];
    case "rail":
      return ["Place ", tile(action.tile), " as a railway"];
    case "buy":
      return ["Take ", tile(action.tile)];
    case "advance":
      return ["Advance ", effectOfTracks(action.tracks)];
    case "experiment":
      return `Pick ${game.faces.experiments[action.experiment].title}`;
  }
  return label;
}

/** @param {string[]} tracks */
function effectOfTracks(tracks) {
  return [...new Set(tracks)].map((track) => {
    const steps = tracks.filter((each) => each === track).length;
    return h("span", { class: "amount" }, steps, icon("income"), icon(track, `${track} income`));
  });
}

/** Amounts as icons. A payment is not set off against a gain, and what was converted is told apart. @param {Change[]} changes @param {number | null} seat */
export function changeIcons(changes, seat) {
  /** @type {Map<string, Change>} */
  const totals = new Map();
  for (const change of changes.filter(({ cause }) => cause !== "conversion")) {
    const key = `${change.seat} ${change.resource} ${change.amount > 0}`;
    totals.set(key, { ...change, amount: change.amount + (totals.get(key)?.amount ?? 0) });
  }
  const shown = [...totals.values()].map((change) => {
    const [name, ...icons] = RESOURCES[change.resource];
    const whose = change.seat === seat ? "" : `${seatName(change.seat)}: `;
    const label = `${whose}${signed(change.amount)} ${name}`;
    return h(
      "span",
      {
        class: change.amount < 0 ? "loss" : "gain",
        role: "img",
        title: label,
        "aria-label": label,
      },
      whose && seatBadge(change.seat),
      amount(signed(change.amount), ...icons),
      change.resource === "penalty" && " at the end",
    );
  });
  return h("span", { class: "changes" }, shown, conversion(changes));
}

/** As "converting 1 Worker → 1 Thaler". @param {Change[]} changes */
function conversion(changes) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const { cause, resource, amount } of changes)
    if (cause === "conversion") totals[resource] = (totals[resource] ?? 0) + amount;
  const [given, got] = [-1, 1].map((sign) =>
    Object.entries(totals).flatMap(([name, n]) => (n * sign > 0 ? [{ name, n: n * sign }] : [])),
  );
  if (!given.length) return null;
  const [from, to] = [given, got].map((side) =>
    side
      .map(({ name, n }) => `${n} ${RESOURCES[name][0].replace(/s$/, n === 1 ? "" : "s")}`)
      .join(" and "),
  );
  const label = `converting ${from} into ${to}`;
  const icons = [given, got].map((side) => side.map(({ name, n }) => amount(n, name)));
  const told = { class: "conversion", role: "img", title: label, "aria-label": label };
  return h("span", told, "converting ", icons[0], " → ", icons[1]);
}

/** As "Urbanize: needs 2 more Thaler". @param {Refusal} refusal */
export function unusableWords({ action, text }) {
  return `${effectWords(action.effect)}: ${text}`;
}

/** All that a choice causes. @param {Preview} preview @param {number} seat */
export function consequences(preview, seat) {
  const notes = [
    preview.price,
    preview.converts && "you must convert to pay",
    preview.matches.length > 0 && ["matches ", preview.matches.map(effect)],
    preview.action.kind === "lay" && !preview.matches.length && "no match that you can use",
    ...preview.unusable.map((each) => h("span", { class: "why" }, unusableWords(each))),
    ...preview.follows,
  ];
  return h(
    "span",
    { class: "consequences" },
    changeIcons(preview.changes, seat),
    notes.filter(Boolean).map((note) => h("span", {}, note)),
    preview.wastes.length > 0 &&
      h("span", { class: "loss" }, "gives up ", preview.wastes.map(effect)),
  );
}
