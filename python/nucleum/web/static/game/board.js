// A seat's board: income, Buildings, Mines, Turbines, Contracts and Technologies.

import { h } from "../shared/dom.js";
import { amount, effectIcons } from "../shared/faces.js";
import { icon } from "../shared/icons.js";
import { building, contract, printedCost, technology, thing } from "./cards.js";
import { seatBadge, seatName } from "./names.js";
import { game } from "./session.js";
import { RESOURCES } from "./words.js";

/** @import { Player } from "./types.js" */

/** @param {Player} player */
export function playerBoard(player) {
  const { seat, baron } = player;
  const face = game.faces.experiments[player.experiment ?? ""];
  const title = `${seatName(seat)}${face ? ` · ${face.title}` : ""}`;
  const head = h("header", {}, h("h2", {}, seatBadge(seat), " ", title), tokens(player));
  if (!face) return [head, h("div", { class: "cards" }, contracts(player))];
  /** @type {{buildings: string[], technologies: string[]}} */
  const { buildings, technologies } = face;
  const stock = h(
    "div",
    { class: "cards stock" },
    buildings.map((name) => building(name, stateOf(player, name))),
  );
  if (baron) {
    const extras = [...baron.specializations, baron.park && `Next Park: ${baron.park}`];
    return [head, stock, h("p", {}, extras.filter(Boolean).join(" · "))];
  }
  const powers = [
    face.ability && `Always: ${face.ability}`,
    face.patron && `Patron${player.patron_used ? " (used)" : ""}: ${face.patron}`,
  ];
  return [
    head,
    h(
      "div",
      { class: "income" },
      ["thaler", "workers", "vp"].map((track) => income(player, track)),
    ),
    stock,
    h(
      "div",
      { class: "industry" },
      player.rows.map((row) => industry(player, row, face.turbines[row - 1])),
    ),
    extraction(player),
    h("div", { class: "cards" }, contracts(player)),
    h(
      "div",
      { class: "technologies" },
      technologies.map((name) => technology(name, player.technologies.includes(name))),
    ),
    h("p", { class: "power" }, powers.filter(Boolean).join(" · ")),
  ];
}

/** @param {Player} player @param {string} name */
function stateOf(player, name) {
  /** @type {Player["buildings"]} */
  const neutral = game.state.view.board.neutral;
  // A spy's Buildings stand among the Neutral ones.
  const placed = [...player.buildings, ...neutral].find((each) => each.building === name);
  const energized = placed?.energized || player.energized_on_board.includes(name);
  return [placed && "built", energized && "energized"].filter(Boolean).join(" ");
}

/** @param {Player} player */
function tokens(player) {
  const { player_board, setup, map } = game.faces;
  const held = /** @type {const} */ (["technology_points", "special_vp", "potential"]);
  const boats = setup.boats - player.boats.length;
  const notes = [
    ...held.map((name) => player[name] > 0 && `${player[name]} ${RESOURCES[name][0]}`),
    player.bid > 0 && `bid ${player.bid}`,
    map.lanes.length > 0 && `${boats} Boat${boats === 1 ? "" : "s"} left`,
    `${player.fulfilled.length} fulfilled`,
    !player.baron &&
      `${player.played.length - player.followers} of ${player_board.tile_slots} tile slots used`,
  ];
  return h("span", { class: "muted" }, notes.filter(Boolean).join(" · "));
}

/** @param {Player} player @param {string} track */
function income(player, track) {
  const tracks = game.faces.player_board.income;
  /** @type {number[]} */
  const values = tracks[track];
  const extra = { thaler: tracks.thaler_track_vp, workers: tracks.worker_track_vp }[track];
  const steps = player.income[track];
  const unlocked = 2 * (player.played.length - player.followers) - 1;
  const cells = values.map((value, step) => {
    const kind = `${step <= steps ? "reached" : ""} ${step === steps ? "marker" : ""} ${step === unlocked ? "limit" : ""}`;
    return h("span", { class: kind }, value, extra?.[step] > 0 && h("sup", {}, `+${extra[step]}`));
  });
  const title = `${RESOURCES[track][0]} income, after ${steps} steps; small numbers are VP. The played tiles reach as far as the bar.`;
  return thing(null, `track seat${player.seat}`, title, amount("", "income", track), cells);
}

/** @param {Player} player @param {number} row @param {string} does what the Turbine does */
function industry(player, row, does) {
  const { cost, capacity, pair_reward } = game.faces.player_board.rows[row - 1];
  const mine = player.mines.find((each) => each.row === row);
  const turbine = player.turbines.find((each) => each.row === row);
  const price = `costs ${cost} Worker${cost === 1 ? "" : "s"}`;
  return h(
    "div",
    {},
    h("span", { class: "muted" }, `Row ${row}`),
    thing(
      `mine:${row}`,
      mine ? "plant owned" : "plant",
      `The Mine of row ${row}: ${mine ? `on ${mine.site}` : price}; holds ${capacity} Uranium`,
      icon("mine"),
      !mine && printedCost(cost, "workers"),
      amount(`${mine?.uranium ?? 0}/${capacity}`, "uranium"),
    ),
    thing(
      `turbine:${row}`,
      turbine ? "plant owned" : "plant",
      `The Turbine of row ${row}: ${turbine ? `on ${turbine.site}` : price}; ${does}`,
      icon("turbine"),
      !turbine && printedCost(cost, "workers"),
      h("span", { class: "does" }, does),
    ),
    h(
      "span",
      { class: "pair", title: "For both the Mine and the Turbine" },
      "both: ",
      effectIcons(pair_reward),
    ),
  );
}

/** The Extraction tile, with what each slot earns beside the others. @param {Player} player */
function extraction(player) {
  /** @type {{extraction_slots: number, borders: {slots: number[], reward: any}[]}} */
  const { extraction_slots, borders } = game.faces.player_board;
  const slots = Array.from({ length: extraction_slots }, (_, index) => {
    const slot = index + 1;
    const taken = player.coal_mines.find((mine) => mine.slot === slot);
    const beside = borders
      .filter((border) => border.slots.includes(slot))
      .map((border) =>
        h(
          "span",
          {},
          `+${border.slots.find((other) => other !== slot)}: `,
          effectIcons(border.reward),
        ),
      );
    const title = `Coal Mine slot ${slot}: ${taken?.site ?? "costs 1 Worker"}. Two neighbouring slots give the reward between them.`;
    return thing(
      `slot:${slot}`,
      taken ? "plant owned" : "plant",
      title,
      h("b", {}, icon("coal_mine"), slot),
      beside,
    );
  });
  return slots.length > 0 && h("div", { class: "cards" }, slots);
}

/** @param {Player} player */
function contracts(player) {
  return player.contracts.map((names, index) => {
    const reward = effectIcons(game.faces.player_board.contract_rewards[index]);
    const empty = h("span", {}, "Contract space ", reward);
    return thing(
      `space:${index + 1}`,
      names.length ? "bare" : "vacant",
      `Contract space ${index + 1}`,
      names.length ? names.map((name) => contract(name, player.seat)) : empty,
    );
  });
}
