// The dock while a bot or a person at another device decides.

import { Refusal } from "../shared/api.js";
import { button, fill, h } from "../shared/dom.js";
import { attend } from "./keys.js";
import { entryLine } from "./log.js";
import { seatName } from "./names.js";
import { ask, decider, game, isOwner, isPerson, playsHere } from "./session.js";
import { table } from "./table.js";

/** @import { State } from "./types.js" */
/** @typedef {{goOn: (state: State) => Promise<void>, refresh: () => Promise<void>}} Host */

/** So long a bot's move is left to the device or program that moved before it. */
const GRACE_MS = 2000;

let advancing = 0;

/** Whether this page has asked for a bot's move, and has no answer yet. */
export function isAdvancing() {
  return advancing > 0;
}

/** On a phone the log is out of sight. */
export function othersLastMove() {
  const last = game.log.findLast(({ actions }) => actions.length);
  return last && isPerson(last.seat) && !playsHere(last.seat) && entryLine(last);
}

/** @param {() => unknown} onborrow called once the owner plays the seat here */
export function awaitPerson(onborrow) {
  const seat = decider();
  const borrow = () => {
    game.borrowed.add(seat);
    onborrow();
  };
  fill(table.prompt, h("span", { class: "waiting" }, `Waiting for ${seatName(seat)}…`));
  fill(
    table.options,
    h("div", { class: "told", "aria-live": "polite" }, othersLastMove()),
    isOwner() && button(`Play for ${seatName(seat)} here`, borrow),
  );
}

/** @param {AbortSignal} signal @param {Host} host */
export function awaitBot(signal, host) {
  fill(table.prompt, h("span", { class: "thinking" }, `${seatName(decider())} is thinking…`));
  setTimeout(() => signal.aborted || letBotMove(signal, host), GRACE_MS);
}

/** @param {AbortSignal} signal @param {Host} host */
export async function letBotMove(signal, host) {
  const name = seatName(decider());
  const stop = new AbortController();
  /** @param {string} words */
  const wait = (words) => {
    fill(table.prompt, words);
    fill(
      table.options,
      button(`Let ${name} move`, () => letBotMove(signal, host)),
    );
  };
  fill(table.prompt, h("span", { class: "thinking" }, `${name} is thinking…`));
  fill(
    table.options,
    button("Pause", () => stop.abort()),
  );
  advancing++;
  try {
    const state = await ask(
      "advance",
      { version: game.state.version },
      AbortSignal.any([signal, stop.signal]),
    );
    await host.goOn(state);
    attend();
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && error.status === 409) await host.refresh();
    else wait(error instanceof Refusal ? error.message : "Paused.");
    // A phone that slept has lost its request.
    if (error instanceof Refusal && !error.status)
      setTimeout(() => signal.aborted || letBotMove(signal, host), GRACE_MS);
  } finally {
    advancing--;
  }
}
