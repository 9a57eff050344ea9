// Energize as one dialog. It opens with the cheapest fuel, and each change is priced at once.

import { button, fill, h } from "../shared/dom.js";
import { building } from "./cards.js";
import { greyButton, greySpot } from "./greying.js";
import { darken } from "./lighting.js";
import { drawRoutes, pieceId, reveal, setSpots } from "./map.js";
import { seatName } from "./names.js";
import { addressee } from "./prompts.js";
import { ask, decider, game } from "./session.js";
import { table } from "./table.js";
import { changeIcons, consequences } from "./words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Action, Preview, Refusal, Route } from "./types.js" */
/** @typedef {{chosen: Action, options: Action[], keep: number, refused: Refusal[]}} Field */
/** @typedef {{actions: number[], fields: Field[], preview: Preview, routes: Route[], options: any[], electricity: {text: string}}} Plan */
/**
 * @typedef {object} Handlers
 * @property {(work: () => Promise<unknown>) => void} run
 * @property {(actions: number[]) => void} [ondraw]
 * @property {() => void} oncancel
 * @property {(actions: number[], preview: Preview) => Promise<unknown>} onconfirm
 */

/** What each kind of amount counts, and its plural if that differs. @type {Record<string, string[]>} */
const UNITS = {
  import: ["coal"],
  burn: ["Uranium"],
  fee: ["Turbine", "Turbines"],
  enrich: ["Worker", "Workers"],
};

/** The map gives these reasons, and the dialog leaves their Buildings out. */
const PLAIN_TO_SEE = ["already", "rivals_building"];

/** @param {number[]} actions the choices that are fixed @param {Handlers} handlers */
export async function energizeDialog(actions, handlers) {
  /** @type {Plan} */
  const plan = await ask("energize", { version: game.state.version, actions });
  const seat = decider();
  /** @type {(field: Field, option: Action) => void} */
  const change = (field, option) =>
    handlers.run(async () => {
      await energizeDialog([...plan.actions.slice(0, field.keep), option.id], handlers);
      const again = table.sheet.querySelector(`[data-action="${option.id}"]`);
      if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    });
  const paid = plan.preview.changes.filter((each) => each.cause === "energize" && each.amount < 0);
  const converted = plan.preview.changes.filter((each) => each.cause === "conversion");
  const rest = {
    ...plan.preview,
    converts: false,
    changes: plan.preview.changes.filter((each) => ![...paid, ...converted].includes(each)),
  };
  const converting = plan.preview.converts
    ? "You are short of that, and will be asked what to convert."
    : converted.length > 0 && ["You are short of that, and pay by ", changeIcons(converted, seat)];
  const confirm = button(
    "Energize",
    () => handlers.run(() => handlers.onconfirm(plan.actions, plan.preview)),
    {
      class: "primary choice",
    },
  );
  darken();
  fill(table.prompt, addressee(), "Energize. The cheapest fuel is filled in.");
  fill(table.options);
  fill(table.detail);
  table.sheet.setAttribute("aria-label", "Energize");
  const more = h("p", { class: "more" }, "More choices below ▾");
  fill(
    table.sheet,
    h("h2", { class: "energizing" }, "Energize"),
    plan.fields.map((field) => fieldRow(field, plan, change)),
    h(
      "footer",
      { class: "summary" },
      more,
      h("p", { class: "balance" }, h("b", {}, "Electricity: "), plan.electricity.text),
      h(
        "p",
        { class: "total" },
        h("b", {}, "You pay: "),
        paid.length ? changeIcons(paid, seat) : "nothing",
      ),
      converting && h("p", { class: "converting" }, converting),
      h("p", {}, h("b", {}, "You get: "), consequences(rest, seat)),
      h("div", { class: "row" }, confirm, button("Cancel", handlers.oncancel, { class: "cancel" })),
    ),
  );
  const cue = () => {
    const { scrollTop, scrollHeight, clientHeight } = table.sheet;
    more.hidden = scrollHeight - scrollTop - clientHeight < 12;
  };
  table.sheet.onscroll = cue;
  requestAnimationFrame(cue);
  drawRoutes(plan.routes);
  const lit = plan.fields.flatMap((field) => spotsOf(field, change));
  const refused = new Map(
    plan.fields.toReversed().flatMap((field) => field.refused.map((each) => [each.piece, each])),
  );
  const barred = [...refused.values()].filter(
    ({ piece }) => piece && lit.every(([id]) => id !== piece),
  );
  setSpots([...barred.map(greySpot), ...lit]);
  reveal(plan.routes.at(-1)?.pieces.at(-1) ?? "");
  handlers.ondraw?.(plan.actions);
}

/** The Buildings and plants can be picked on the map too. @param {Field} field @param {(field: Field, option: Action) => void} change */
function spotsOf(field, change) {
  return (field.options.length ? field.options : [field.chosen]).flatMap((option) => {
    const name = option.site ?? (option.plant && `${option.plant} plant`);
    const picked = option.id === field.chosen.id;
    const spot = button("", () => picked || change(field, option), {
      class: picked ? "spot picked" : "spot",
      tabindex: -1,
      "aria-label": name,
    });
    return name ? [/** @type {[string, HTMLElement]} */ ([pieceId(name), spot])] : [];
  });
}

/** @param {Field} field @param {Plan} plan @param {(field: Field, option: Action) => void} change */
function fieldRow(field, plan, change) {
  const { chosen } = field;
  if (!field.options.length && chosen.amount === 0) return null;
  const options = field.options.length ? field.options : [chosen];
  // A second Building is offered in the same decision as the plant.
  const titles = [...new Set(options.map((option) => titleOf(option)))];
  return titles.map((title) =>
    h(
      "div",
      { class: "field", role: "group", "aria-label": title },
      h("h3", {}, title === "Building" && field !== firstTarget(plan) ? "Second Building" : title),
      h(
        "div",
        { class: "row" },
        options
          .filter((option) => titleOf(option) === title)
          .map((option) =>
            button(faceOf(option, plan), () => field.options.length && change(field, option), {
              "aria-pressed": option.id === chosen.id,
              "data-action": option.id,
            }),
          ),
        refusedButtons(field, title),
      ),
    ),
  );
}

/** One greyed button for each reason. @param {Field} field @param {string} title */
function refusedButtons(field, title) {
  const shown = field.refused.filter(
    ({ action, kind }) => titleOf(action) === title && !PLAIN_TO_SEE.includes(kind),
  );
  return [...new Set(shown.map(({ text }) => text))].map((text) => {
    const alike = shown.filter((each) => each.text === text);
    return greyButton(alike.map(({ action }) => nameOf(action)).join(", "), alike[0], "");
  });
}

/** @param {Plan} plan */
function firstTarget(plan) {
  return plan.fields.find((field) => field.chosen.kind.startsWith("power"));
}

/** @param {Action} action */
function rivalOf(action) {
  return seatName((decider() + action.opponent) % game.state.view.players.length);
}

/** @param {Action} action @returns {string} */
function titleOf(action) {
  /** @type {Record<string, () => string>} */
  const titles = {
    copy: () => "Copy the Turbine of",
    plant: () => "Power plant",
    burn: () => `Uranium from the Mine of row ${action.row}`,
    fee: () => `${rivalOf(action)}'s Turbines, for a fee`,
    import: () => `Coal from ${action.area}`,
    enrich: () => `Workers as Uranium for the Mine of row ${action.row}`,
  };
  return titles[action.kind]?.() ?? "Building";
}

/** @param {Action} action */
function nameOf(action) {
  if (action.kind === "copy") return rivalOf(action);
  if (action.plant) return action.plant;
  if (!action.site) return `${action.building} on your board`;
  const name = buildingOf(action);
  if (!name) return action.site;
  const { level, icons } = game.faces.buildings[name];
  const type = icons[0]?.replace(/^./, (/** @type {string} */ first) => first.toUpperCase());
  /** @type {{name: string, city: string}[]} */
  const sites = game.faces.map.urban_sites;
  const city = sites.find((site) => site.name === action.site)?.city;
  return `${level ? name : `Neutral ${type ?? "Building"}`} in ${city}`;
}

/** @param {Action} action @returns {string} */
function buildingOf(action) {
  const { players, board } = game.state.view;
  const placed = [...board.neutral, ...players.flatMap((player) => player.buildings)];
  return action.building ?? placed.find((each) => each.site === action.site)?.building;
}

/** @param {Action} action @param {Plan} plan @returns {Child} */
function faceOf(action, plan) {
  const { board } = game.state.view;
  if (action.kind === "copy") return rivalOf(action);
  if (action.kind === "plant")
    return [action.plant, board.nucleums.includes(action.plant) && " (Nucleum)"];
  if (!action.kind.startsWith("power"))
    return `${action.amount} ${UNITS[action.kind].at(action.amount === 1 ? 0 : -1)}`;
  const name = buildingOf(action);
  const cheapest = plan.options.find(
    (option) => (option.site ?? option.building) === (action.site ?? name),
  );
  const face = building(name);
  face.removeAttribute("data-key");
  return [
    h(
      "span",
      { class: "target" },
      nameOf(action),
      cheapest && h("small", { class: "muted" }, `cheapest fuel: ${cheapest.cost} Thaler`),
    ),
    face,
  ];
}
