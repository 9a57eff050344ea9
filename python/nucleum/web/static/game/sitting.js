// A game in play: tell what the others did, then ask whoever decides, and again.

import { Refusal } from "../shared/api.js";
import { button, fill, find, h, toast } from "../shared/dom.js";
import { closeAdvice, openAdvice } from "./advice.js";
import { Choosing } from "./choosing.js";
import { attend, listen, showHelp } from "./keys.js";
import { darken } from "./lighting.js";
import { Log } from "./log.js";
import { drawRoutes, ring } from "./map.js";
import { seatName } from "./names.js";
import { beatsSince, paceSelect, tell, untold } from "./playback.js";
import { resultWords, scoreTable } from "./seats.js";
import { addressOf, adopt, ask, decider, game, isPerson } from "./session.js";
import { clearDock, drawTable, mountTable, showScores, table } from "./table.js";

/** @import { Beat } from "./playback.js" */
/** @import { State } from "./types.js" */
/** @typedef {(route: string, fields: object) => Promise<void>} Change */
/** @typedef {(change: Change, run: (work: () => Promise<unknown>) => void) => void} AskDraw */

const log = new Log(
  ({ actions, seat, start }) =>
    actions.length > 0 && !isPerson(seat) && ["Why?", () => advise(start)],
);
/** Ends whatever belongs to the state on show: its telling, and a bot's thinking. */
let moment = new AbortController();
/** @type {Choosing | null} */
let choosing = null;
/** @type {AskDraw} */
let askDraw;
let busy = false;

/** @param {State} state @param {AskDraw} draws asks what was drawn at a real table */
export async function sit(state, draws) {
  askDraw = draws;
  await adopt(state);
  table.shown = Math.max(
    0,
    state.seats.findIndex(({ spec }) => spec === "human"),
  );
  table.onredraw = () => choosing?.draw();
  mountTable(log.element);
  const hint = () =>
    choosing ? advise(game.state.view.moves) : toast("There is a hint once you have a choice.");
  fill(table.controls, button("Undo", undo), button("Hint", hint), button("Score", showScores));
  const review = h("a", { class: "button", href: addressOf("/review", game.name) }, "Review");
  fill(find("#tools"), !state.explicit && paceSelect(), review, button("Help", showHelp));
  listen({ u: undo, z: undo, h: hint, s: showScores, "?": showHelp, Escape: back });
  addEventListener("focus", () => run(refresh));
  // A real table may still be in the middle of the last instructions.
  show(state.explicit ? beatsSince(game.log.filter(({ end }) => end < state.view.moves)) : []);
}

/** Does one thing at a time, so that a double click is one click. @param {() => Promise<unknown>} work */
async function run(work) {
  if (busy) return;
  busy = true;
  document.body.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
    toast(error.message);
    await refresh();
  } finally {
    busy = false;
    document.body.ariaBusy = "false";
    attend();
  }
}

/** Catches up with another tab. */
async function refresh() {
  if ((await ask("version")) === game.state.version) return;
  await adopt(await ask("state"));
  await show([]);
}

/** @type {Change} */
async function change(route, fields) {
  await goOn(await ask(route, { version: game.state.version, ...fields }));
}

/** @param {State} state */
async function goOn(state) {
  const [before, { moves }] = [game.log, game.state.view];
  await adopt(state);
  await show(state.view.moves > moves ? beatsSince(before) : []);
}

function back() {
  const dropped = closeAdvice() || choosing?.back();
  attend();
  return dropped;
}

/** @param {number} move */
function advise(move) {
  while (choosing?.back());
  return openAdvice(move);
}

function undo() {
  if (!back()) run(() => change("undo", {}));
}

/** Draws the state. It returns before a telling ends, so that Undo works meanwhile. @param {Beat[]} beats */
async function show(beats) {
  closeAdvice();
  moment.abort();
  moment = new AbortController();
  const { signal } = moment;
  choosing = null;
  if (!beats.length && isPerson(decider())) table.shown = decider();
  darken();
  clearDock();
  drawRoutes([]);
  drawTable(untold(beats));
  if (!beats.length) return prompt(signal);
  const upTo = (/** @type {Beat} */ { place }) => log.show(game.log.slice(0, place + 1));
  tell(beats, signal, upTo).then(async () => {
    if (signal.aborted) return;
    if (isPerson(decider())) table.shown = decider();
    clearDock();
    drawTable();
    await prompt(signal);
    attend();
  });
}

/** @param {AbortSignal} signal */
async function prompt(signal) {
  const { view, bot } = game.state;
  log.show(game.log);
  const own = game.log.findLastIndex(
    ({ seat, turn, actions }) => isPerson(seat) && turn < view.turn && actions.length,
  );
  ring(game.log.slice(own + 1).flatMap((entry) => entry.pieces));
  if (view.is_over) {
    const again = h("a", { class: "button", href: location.pathname }, "New game");
    fill(table.prompt, h("b", {}, `The game is over. ${resultWords()}.`));
    fill(
      table.options,
      h(
        "a",
        { class: "button primary", href: addressOf("/review", game.name) },
        "Review this game",
      ),
      again,
    );
    const close = button("Close", () => fill(table.sheet));
    table.sheet.setAttribute("aria-label", "Final score");
    fill(table.sheet, h("header", {}, h("h2", {}, resultWords()), close), scoreTable());
  } else if (bot) letBotMove(signal);
  else if (view.current_player === "chance") askDraw(change, run);
  else {
    choosing = new Choosing({ run, send: (actions) => change("apply", { actions }) });
    await choosing.start();
  }
}

/** @param {AbortSignal} signal */
async function letBotMove(signal) {
  const name = seatName(decider());
  const stop = new AbortController();
  /** @param {string} words */
  const wait = (words) => {
    fill(table.prompt, words);
    fill(
      table.options,
      button(`Let ${name} move`, () => letBotMove(signal)),
    );
  };
  fill(table.prompt, h("span", { class: "thinking" }, `${name} is thinking…`));
  fill(
    table.options,
    button("Pause", () => stop.abort()),
  );
  try {
    const state = await ask(
      "advance",
      { version: game.state.version },
      AbortSignal.any([signal, stop.signal]),
    );
    await goOn(state);
    attend();
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && error.status === 409) await refresh();
    else wait(error instanceof Refusal ? error.message : "Paused.");
  }
}
