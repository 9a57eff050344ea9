// A hint stays open for a turn. It follows what is played, and thinks again where that differs.

import { drawHint, drawThinking, fillHint, lightNext } from "./hint-panel.js";
import { ring } from "./map.js";
import { ask, decider, game } from "./session.js";
import { showChoices } from "./viewport.js";

/** @import { Hint, HintChoice } from "./types.js" */
/**
 * @typedef {object} Host
 * @property {() => boolean} isAsking whether the page waits for a person's choice
 * @property {(actions: number[]) => Promise<void>} send
 * @property {(work: () => Promise<unknown>) => void} run does one thing at a time
 */

const LEFT_THE_LINE = "The turn has gone another way. This is the best from here.";
const AFTER_A_DRAW = "This is the best now that the draw is known.";

export class Hinting {
  /** Whom the open hint is for, and in which turn. @type {{seat: number, stage: string} | null} */
  #open = null;
  /** @type {Hint[]} */
  #hints = [];
  #shown = 0;
  /** All the choices of the game before the hints. @type {number[]} */
  #before = [];
  /** The choices of an action that is not yet whole. @type {number[]} */
  #unsent = [];
  #note = "";
  #thinking = new AbortController();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  open() {
    this.#open = { seat: decider(), stage: stage() };
    return this.#think("");
  }

  /** False if none was open. */
  close() {
    if (!this.#open) return false;
    this.#thinking.abort();
    [this.#open, this.#hints] = [null, []];
    fillHint();
    lightNext([], []);
    return true;
  }

  /** Call it when the game has changed, and again once a person is asked. */
  follow() {
    if (!this.#open) return;
    this.#thinking.abort();
    if (game.state.view.is_over || stage() !== this.#open.stage) return this.close();
    const fitting = this.#fitting();
    if (fitting.length && !fitting.includes(this.#shown)) this.#shown = fitting[0];
    const [hint, rest] = [this.#hints[this.#shown], this.#rest()];
    if (rest?.length === 0 && !hint.cut_short) return this.close();
    if (!this.#decides() || this.#canGoOn()) return this.#draw();
    this.#think(hint ? (rest ? AFTER_A_DRAW : LEFT_THE_LINE) : this.#note);
  }

  /** @param {number[]} unsent */
  light(unsent = this.#unsent) {
    this.#unsent = unsent;
    if (!this.#open) return;
    const rest = (this.#decides() && this.#rest()) || [];
    lightNext(actionsOf(rest), unsent);
  }

  #decides() {
    return this.host.isAsking() && decider() === this.#open?.seat;
  }

  /** A draw can take away what the hint has planned for. */
  #canGoOn() {
    const next = this.#rest()?.[0];
    const offered = game.state.previews.some(({ action }) => action.id === next?.action);
    return this.#decides() && offered && next?.seat === decider();
  }

  /** The choices that a hint has left; null if the game has gone another way. */
  #rest(place = this.#shown) {
    const [made, choices] = [choicesMade(), this.#hints[place]?.choices];
    if (!choices || made.length < this.#before.length) return null;
    const planned = [...this.#before, ...actionsOf(choices)];
    const follows = made.every((action, index) => action === planned[index]);
    return follows ? choices.slice(made.length - this.#before.length) : null;
  }

  #fitting() {
    return [...this.#hints.keys()].filter((place) => this.#rest(place));
  }

  /** @param {string} note */
  async #think(note) {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    [this.#hints, this.#shown, this.#before, this.#note] = [[], 0, choicesMade(), note];
    this.#draw();
    try {
      this.#hints = await ask("hint", { move: game.state.view.moves }, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.close();
      throw error;
    }
    this.#draw();
    showChoices();
  }

  #draw() {
    const [hint, rest, fitting] = [this.#hints[this.#shown], this.#rest(), this.#fitting()];
    const close = () => this.close() && ring([]);
    const place = fitting.indexOf(this.#shown);
    const another = () => {
      this.#shown = fitting[(place + 1) % fitting.length];
      this.#draw();
      showChoices();
    };
    if (rest) {
      const step = rest[0]?.step ?? hint.log.length;
      const play = (/** @type {number} */ last) => this.host.run(() => this.#play(last));
      const view = { seat: this.#open?.seat ?? 0, step, note: this.#note, place };
      drawHint(hint, { ...view, count: fitting.length }, { close, another, play }, this.#canGoOn());
      ring(hint.log.slice(step).flatMap((entry) => entry.pieces));
    } else drawThinking(this.#decides(), close);
    this.light();
  }

  /** It stops where a rival decides, or the rest no longer fits. @param {number} last step to play */
  async #play(last) {
    const hint = this.#hints[this.#shown];
    while (hint === this.#hints[this.#shown] && this.#canGoOn()) {
      const rest = this.#rest() ?? [];
      const end = rest.findIndex(
        ({ step, seat }, index) => step > last || seat !== decider() || rest[index - 1]?.draws,
      );
      if (end === 0) return;
      await this.host.send(actionsOf(end < 0 ? rest : rest.slice(0, end)));
    }
  }
}

/** The setup counts as turn 0 too. */
function stage() {
  const { turn, phase } = game.state.view;
  return phase === "setup" ? phase : String(turn);
}

function choicesMade() {
  return game.log.flatMap((entry) => entry.actions);
}

/** @param {HintChoice[]} choices */
function actionsOf(choices) {
  return choices.map((choice) => choice.action);
}
