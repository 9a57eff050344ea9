// A game in play: tell what the others did, then ask whoever decides, and again.

import { showHelp } from "../explain/help.js";
import { Refusal } from "../shared/api.js";
import { button, confirmed, fill, renew, toast } from "../shared/dom.js";
import { closeAdvice, openAdvice } from "./advice.js";
import { Choosing } from "./choosing.js";
import { Hinting } from "./hint.js";
import { attend, listen } from "./keys.js";
import { darken } from "./lighting.js";
import { entryLine, Log } from "./log.js";
import { drawRoutes, ring } from "./map.js";
import { seatName } from "./names.js";
import { beatsSince, tell, untold } from "./playback.js";
import { resignable } from "./seating.js";
import { adopt, ask, decider, game, isOwner, isPerson, playsHere } from "./session.js";
import { clearDock, drawTable, mountTable, showScores, table } from "./table.js";
import { drawTools, offerCopy, showResult } from "./tools.js";
import { awaitBot, awaitPerson, isAdvancing, letBotMove, othersLastMove } from "./waiting.js";
import { newerState, watch } from "./watching.js";

/** @import { Beat } from "./playback.js" */
/** @import { State } from "./types.js" */
/** @typedef {(route: string, fields: object) => Promise<void>} Change */
/** @typedef {(change: Change, run: (work: () => Promise<unknown>) => void) => void} AskDraw */

/** After so long a move counts as unanswered, and the page goes on watching. */
const PATIENCE_MS = 30_000;

const log = new Log(
  ({ actions, seat, start }) =>
    isOwner() && actions.length > 0 && !isPerson(seat) && ["Best turns", () => advise(start)],
);
const send = (/** @type {number[]} */ actions) => change("apply", { actions });
const hinting = new Hinting({ run, send, isAsking: () => choosing !== null });
/** Ends whatever belongs to the state on show: its telling, and a bot's thinking. */
let moment = new AbortController();
/** @type {Choosing | null} */
let choosing = null;
/** @type {AskDraw} */
let askDraw;
let busy = false;
/** Whether the last move was made elsewhere. */
let following = false;

/** @param {State} state @param {AskDraw} draws asks what was drawn at a real table */
export async function sit(state, draws) {
  askDraw = draws;
  await adopt(state);
  table.shown = Math.max(0, state.seat ?? state.seats.findIndex((_, seat) => playsHere(seat)));
  table.onredraw = () => choosing?.draw();
  mountTable(log.element);
  const hints = isOwner() && button("Hint", hint);
  fill(table.controls, button("Undo", undo), hints, button("Score", showScores));
  drawTools();
  listen({
    u: undo,
    z: undo,
    s: showScores,
    "?": showHelp,
    Escape: () => back() || hinting.close(),
    ...(hints && { h: hint }),
  });
  addEventListener("focus", () => run(refresh));
  watch((newer) => run(() => catchUp(newer)));
  // A real table may still be in the middle of the last instructions.
  await show(
    state.explicit ? beatsSince(game.log.filter(({ end }) => end < state.view.moves)) : [],
  );
  attend();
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

/** Asks at once what has happened elsewhere. */
async function refresh() {
  const state = await newerState();
  if (state) await catchUp(state);
}

/** @param {State} state what another tab, device or program has made of the game */
async function catchUp(state) {
  const [before, { version, view }] = [game.log, game.state];
  await adopt(state);
  if (choosing && state.version === version && !state.view.is_over && playsHere(decider())) {
    // Only names or links have changed, so a half-chosen action stays.
    drawTable();
    log.show(game.log);
    return choosing.draw();
  }
  if (state.version !== version) following = !isAdvancing();
  // A page that has slept through turns shows how things stand, and does not tell them all.
  const near = state.view.moves > view.moves && state.view.turn - view.turn < 3;
  await show(near ? beatsSince(before) : []);
}

/** @type {Change} */
async function change(route, fields) {
  const { version } = game.state;
  await goOn(await ask(route, { version, ...fields }, AbortSignal.timeout(PATIENCE_MS)));
}

/** @param {State} state the answer to this page's own move */
async function goOn(state) {
  const [before, { moves }] = [game.log, game.state.view];
  following = false;
  await adopt(state);
  await show(state.view.moves > moves ? beatsSince(before) : []);
}

function back() {
  const dropped = closeAdvice() || choosing?.back();
  attend();
  return dropped;
}

function hint() {
  if (!choosing) return toast("There is a hint once you have a choice.");
  closeAdvice();
  return hinting.open();
}

/** @param {number} move */
function advise(move) {
  while (choosing?.back());
  return openAdvice(move);
}

function undo() {
  if (back()) return;
  run(async () => {
    if (game.state.view.is_over) return isOwner() ? offerCopy() : toast("This game is over.");
    const last = game.log.findLast(({ seat, actions }) => isPerson(seat) && actions.length)?.seat;
    if (isOwner() && typeof last === "number" && !playsHere(last)) {
      const whose = `The last action was ${seatName(last)}'s, on another device.`;
      if (!(await confirmed("Take back another player's action?", whose, "Take it back"))) return;
    }
    await change("undo", {});
  });
}

/** Draws the state. It returns before a telling ends, so that Undo works meanwhile. @param {Beat[]} beats */
async function show(beats) {
  closeAdvice();
  moment.abort();
  moment = new AbortController();
  const { signal } = moment;
  choosing = null;
  if (!beats.length && playsHere(decider())) table.shown = decider();
  darken();
  clearDock();
  drawRoutes([]);
  drawTable(untold(beats));
  if (!beats.length) return prompt(signal);
  fill(table.recent);
  hinting.follow();
  const upTo = (/** @type {Beat} */ { place }) => log.show(game.log.slice(0, place + 1));
  tell(beats, signal, upTo).then(async () => {
    if (signal.aborted) return;
    if (playsHere(decider())) table.shown = decider();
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
    ({ seat, turn, actions }) => playsHere(seat) && turn < view.turn && actions.length,
  );
  // One who only watches has had no turn.
  const since = game.log
    .slice(own + 1)
    .filter(({ turn }) => turn >= view.turn - view.players.length);
  ring(since.flatMap((entry) => entry.pieces));
  const others = since.filter(({ seat, kind }) => !playsHere(seat) && kind !== "setup");
  renew(table.recent, others.map(entryLine));
  document.querySelector("#resign")?.toggleAttribute("hidden", !resignable().length);
  if (view.is_over) showResult();
  else if (bot) (following ? awaitBot : letBotMove)(signal, { goOn, refresh });
  else if (view.current_player === "chance") askDraw(change, run);
  else if (!playsHere(decider())) awaitPerson(() => run(() => show([])));
  else {
    choosing = new Choosing({ run, send, ondraw: (unsent) => hinting.light(unsent) });
    await choosing.start();
    if (following) fill(table.detail, othersLastMove());
  }
  hinting.follow();
}
