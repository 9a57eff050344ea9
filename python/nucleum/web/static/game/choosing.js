// A person's decision. The choices of an action are gathered here and sent when it is whole.

import { button, confirmed, fill, h } from "../shared/dom.js";
import { effectWords } from "./cards.js";
import { energizeDialog } from "./energize.js";
import { greyButton, greyButtons } from "./greying.js";
import { darken, light, optionButton, thingAt } from "./lighting.js";
import { drawRoutes } from "./map.js";
import { seatName } from "./names.js";
import { actionsOf, keyOf, offersByKey } from "./offers.js";
import { addressee, promptFor } from "./prompts.js";
import { ask, decider, game } from "./session.js";
import { clearDock, table } from "./table.js";
import { unusableWords } from "./words.js";

/** @import { Level, Offer } from "./offers.js" */
/** @import { Preview } from "./types.js" */
/**
 * @typedef {object} Host
 * @property {(actions: number[]) => Promise<void>} send
 * @property {(work: () => Promise<unknown>) => void} run does one thing at a time
 * @property {(unsent: number[]) => void} [ondraw] gets the choices that are picked so far
 */

/** @type {Record<string, string>} */
const TILE_USES = { play: "Play it for its actions", rail: "Lay it as a railway" };

export class Choosing {
  /** @type {Level[]} */
  #levels = [{ actions: [], previews: game.state.previews, reasons: game.state.reasons }];
  /** The tile or the space that is picked, with what can be done there. @type {{key: string, offers: Offer[]} | null} */
  #picked = null;
  #moving = false;
  #energizing = false;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  async start() {
    this.draw();
    if (
      game.state.view.action?.kind === "energize" &&
      game.state.previews.some((each) => each.energizes)
    ) {
      await this.#energize([]);
    }
  }

  /** Drops the last choice that is not yet sent. False if there is none. */
  back() {
    if (this.#energizing) this.#energizing = false;
    else if (this.#picked?.key.startsWith("map:")) this.#picked = null;
    else if (this.#levels.length > 1 || this.#picked || this.#moving) {
      if (this.#levels.length > 1) this.#levels.pop();
      [this.#picked, this.#moving] = [null, false];
    } else return false;
    this.draw();
    return true;
  }

  draw() {
    const levels = this.#levels;
    const level = levels[levels.length - 1];
    if (this.#energizing) return;
    darken();
    clearDock();
    drawRoutes([]);
    const offers = offersByKey(levels, game.state.shortcuts);
    // The Presence marker can move at any time, so its cities light up only on request.
    const moves = [...offers].filter(([, [offer]]) => offer.preview.action.kind === "move");
    const hidden = !this.#moving && moves.length < level.previews.length ? moves : [];
    for (const [key] of hidden) offers.delete(key);
    const isNext = (/** @type {Offer} */ { before }) =>
      before.at(-1) === level || levels.length === 1;
    // An earlier question stays open, and so do its reasons.
    const refusals = levels.toReversed().flatMap((each) => each.reasons ?? []);
    light(offers, refusals, isNext, (key, here) => this.host.run(() => this.#pick(key, here)));
    for (const key of [...levels.map((each) => each.key), this.#picked?.key])
      thingAt(key ?? "")?.classList.add("picked");
    this.#drawDock(
      level,
      hidden.some(([, [offer]]) => isNext(offer)),
    );
    this.host.ondraw?.(level.actions);
  }

  /** @param {Level} level @param {boolean} canMove */
  #drawDock(level, canMove) {
    const buttons = (/** @type {Offer[]} */ offers) =>
      offers.map((offer) => optionButton(offer, () => this.host.run(() => this.#take(offer))));
    // A Contract that can be fulfilled is easily missed, and on a phone out of sight.
    const loose = level.previews
      .filter((preview) => preview.confirms || !keyOf(preview) || preview.action.kind === "fulfill")
      .map((preview) => ({ before: this.#levels, preview }));
    const key = this.#picked?.key ?? "";
    const onMap = key.startsWith("map:");
    const plays = this.#levels[0].previews.filter(
      (each) => each.action.kind === "play" && keyOf(each) === (level.key ?? key),
    );
    const offered = [
      ...plays.map((preview) => ({ before: this.#levels.slice(0, 1), preview })),
      ...loose.toSorted(doneLast),
    ];
    const large = offered.filter(({ preview }) =>
      ["experiment", "bid"].includes(preview.action.kind),
    );
    const move = button(
      "Move the Presence marker",
      () => {
        this.#moving = true;
        this.draw();
      },
      { class: "option choice presence" },
    );
    const cancel = button("Cancel", () => this.back(), { class: "option cancel" });
    const undecided = this.#levels.length > 1 || this.#picked || this.#moving;
    const or = plays.length ? "Play this tile. Or: " : "";
    const question = onMap
      ? "Which way round?"
      : plays.length && !level.key
        ? "Play this tile?"
        : or + promptFor(level.previews);
    const places = level.previews.filter(({ piece, confirms }) => piece && !confirms);
    const prices = [...new Set(places.map(({ price }) => price))].filter(Boolean);
    const elsewhere = table.shown !== decider() && ` (This is ${seatName(table.shown)}'s board.)`;
    fill(
      table.prompt,
      addressee(),
      this.#moving ? "Pick a city." : question,
      // A tap on a place builds at once, so its price is told beforehand.
      !onMap && prices.map((price) => h("span", { class: "muted" }, ` ${price}.`)),
      elsewhere,
    );
    fill(
      table.options,
      buttons(
        onMap ? (this.#picked?.offers ?? []) : offered.filter((each) => !large.includes(each)),
      ),
      !onMap && this.#refusedHere(level),
      canMove && move,
      undecided && cancel,
    );
    const about = large.length > 0 && game.faces.glossary.terms[large[0].preview.action.kind];
    if (large.length)
      fill(
        table.picker,
        about && h("p", {}, h("b", {}, `${about.title}: `), about.text),
        h("div", { class: "faces" }, buttons(large)),
      );
    if (onMap)
      document.querySelector(`.spot[data-key="${CSS.escape(key)}"]`)?.classList.add("picked");
  }

  /** Greyed buttons: what the picked tile cannot do, or else what this question rules out. @param {Level} level */
  #refusedHere(level) {
    const key = this.#picked?.key ?? level.key;
    if (!key?.startsWith("tile:")) return greyButtons(level.reasons ?? []);
    return game.state.reasons
      .filter((each) => keyOf(each) === key && each.action.kind in TILE_USES)
      .map((each) => greyButton(TILE_USES[each.action.kind], each));
  }

  /** @param {string} key @param {Offer[]} offers */
  async #pick(key, offers) {
    const ofKind = (/** @type {string} */ kind) =>
      offers.find((offer) => offer.preview.action.kind === kind);
    const [play, rail] = [ofKind("play"), ofKind("rail")];
    const again = key === (this.#picked?.key ?? this.#levels.at(-1)?.key);
    if (play && again) return this.#take(play);
    if (rail) return this.#take(rail);
    if (!play && offers.length === 1) return this.#take(offers[0]);
    const better = offers.toSorted((a, b) => b.preview.matches.length - a.preview.matches.length);
    this.#levels = [...offers[0].before];
    this.#picked = { key, offers: better };
    this.draw();
  }

  /** @param {Offer} offer */
  async #take(offer) {
    const { preview } = offer;
    if (preview.energizes)
      return this.#energize(
        preview.action.kind.endsWith("do") || !game.state.view.action ? actionsOf(offer) : [],
      );
    return this.#goOn(offer.before, actionsOf(offer), preview);
  }

  /** @param {Level[]} before @param {number[]} actions @param {Preview} preview of the last */
  async #goOn(before, actions, preview) {
    // The engine builds at once where one place is possible, and the player should see it first.
    const unseen = preview.forced_piece && !preview.confirms;
    if (!preview.continues && !unseen)
      return (await mayWaste(preview, actions[0])) ? this.host.send(actions) : undefined;
    const next = await ask("previews", { version: game.state.version, actions });
    const there = { ...preview, piece: preview.forced_piece, confirms: true };
    const level = unseen ? { actions: actions.slice(0, -1), previews: [there] } : { actions };
    this.#levels = [...before, { ...next, ...level, key: keyOf(preview) }];
    [this.#picked, this.#moving, this.#energizing] = [null, false, false];
    this.draw();
  }

  /** @param {number[]} actions */
  async #energize(actions) {
    await energizeDialog(actions, {
      run: this.host.run,
      ondraw: this.host.ondraw,
      oncancel: () => this.back(),
      onconfirm: (all, preview) => this.#goOn(this.#levels.slice(0, 1), all, preview),
    });
    this.#energizing = true;
  }
}

/** @param {Offer} a @param {Offer} b */
function doneLast(a, b) {
  return Number(a.preview.action.kind === "done") - Number(b.preview.action.kind === "done");
}

/** Warns before something that could be used is thrown away. @param {Preview} preview @param {number} first the action that began it */
async function mayWaste({ action, wastes, unusable }, first) {
  const others = game.state.previews.map((each) => each.action).filter(({ id }) => id !== first);
  const usable = (/** @type {string} */ text) =>
    others.some(({ kind, effect }) => kind === "do" && text.includes(effect));
  const lost = wastes.filter((text) => action.kind === "play" || usable(text)).map(effectWords);
  if (action.kind === "done" && action.id === first) {
    if (others.some(({ kind }) => kind === "fulfill")) lost.push("fulfilling a Contract");
    if (others.some(({ kind }) => kind === "play")) lost.push("a second tile");
  }
  if (!lost.length) return true;
  const why = action.kind === "done" ? "You have not used" : "You could then not use";
  const causes = action.kind === "done" ? [] : unusable.map((each) => ` ${unusableWords(each)}.`);
  const text = `${why}: ${lost.join("; ")}.${causes.join("")}`;
  return confirmed("Throw an action away?", text, "Throw it away");
}
