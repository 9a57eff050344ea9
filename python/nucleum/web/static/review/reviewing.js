// Steps through a record by turns, beside the expert's verdicts.

import { listen } from "../game/keys.js";
import { percent, showLines } from "../game/lines.js";
import { entryLine } from "../game/log.js";
import { ring } from "../game/map.js";
import { seatBadge, seatName } from "../game/names.js";
import { resultWords } from "../game/seats.js";
import { addressOf, adopt, ask, decider, game } from "../game/session.js";
import { clearDock, drawTable, mountTable, showScores, table } from "../game/table.js";
import { signed } from "../game/words.js";
import { button, fill, find, h } from "../shared/dom.js";
import { chart } from "./chart.js";
import { comparison } from "./comparison.js";
import { costliest, verdicts } from "./turns.js";

/** @import { State } from "../game/types.js" */
/** @import { Verdict } from "./turns.js" */

const [progress, graph, played, others] = Array.from({ length: 4 }, () =>
  h("div", { class: "stack" }),
);
const worst = h("div", { class: "row" });
const efforts = ["quick", "normal", "deep"].map((value) =>
  h("option", { value, selected: value === "normal" }, `Thinking: ${value}`),
);
const effort = h(
  "select",
  { "aria-label": "How long the expert thinks", onchange: rethink },
  efforts,
);
const whose = h("select", { "aria-label": "Whose costliest turns", onchange: drawVerdicts });
const slider = h("input", {
  type: "range",
  "aria-label": "Turn",
  min: 0,
  oninput: (event) => goTo(event.target.valueAsNumber),
});

/** The moves at which a seat's turn begins, and the last. @type {number[]} */
let stops = [];
/** @type {Verdict[]} */
let turns = [];
let [place, lastTurn] = [0, 0];
let [looking, judging] = [new AbortController(), new AbortController()];

/** @param {State} whole the end of the record, with its log */
export async function review(whole) {
  await adopt(whole);
  const inPlay = game.log.filter(({ kind }) => kind !== "setup");
  const firsts = inPlay.filter(
    ({ turn, actions }, place) => turn !== inPlay[place - 1]?.turn && actions.length,
  );
  stops = [...new Set([...firsts.map(({ start }) => start), whole.view.moves])];
  lastTurn = whole.view.turn + 1;
  slider.max = String(stops.length - 1);
  offerSeats();
  const chance = h("header", {}, h("h2", {}, "Chance to win"), effort);
  const costly = h("header", {}, h("h2", {}, "The costliest turns, in VP"), whose);
  mountTable(
    h(
      "section",
      { class: "verdicts stack" },
      chance,
      graph,
      progress,
      costly,
      worst,
      played,
      others,
    ),
  );
  table.aside.classList.add("reviewing");
  const boards = button(
    "Boards",
    () => {
      boards.ariaPressed = String(!table.aside.classList.toggle("reviewing"));
    },
    { "aria-pressed": false },
  );
  fill(table.controls, boards, button("Score", showScores));
  fill(
    find("#tools"),
    !whole.view.is_over &&
      h("a", { class: "button", href: addressOf("/", game.name) }, "Go on playing"),
  );
  const moves = {
    ArrowLeft: () => goTo(place - 1),
    ArrowRight: () => goTo(place + 1),
    Home: () => goTo(0),
    End: () => goTo(stops.length),
  };
  const step = (
    /** @type {string} */ sign,
    /** @type {string} */ name,
    /** @type {() => unknown} */ go,
  ) => button(sign, go, { "aria-label": name });
  const retryButton = button("Retry from here", retry, { class: "primary", id: "retry" });
  const steps = [
    step("|◀", "First turn", moves.Home),
    step("◀", "Previous turn", moves.ArrowLeft),
    step("▶", "Next turn", moves.ArrowRight),
    step("▶|", "End", moves.End),
  ];
  table.options.after(h("div", { class: "row stepper" }, steps, slider, retryButton));
  listen({ ...moves, s: showScores });
  await goToMove(Number(location.hash.slice(1)) || 0);
  await judge();
}

/** One who played against bots wants their own mistakes, which a weak bot's would crowd out. */
function offerSeats() {
  const seats = game.state.seats.map((_, seat) => seat);
  const people = seats.filter((seat) => game.state.seats[seat].spec === "human");
  const options = seats.map((value) =>
    h("option", { value, selected: people.length === 1 && people[0] === value }, seatName(value)),
  );
  fill(whose, h("option", { value: "" }, "All seats"), options).hidden = seats.length < 2;
}

/** @param {number} move */
function goToMove(move) {
  return goTo(stops.findLastIndex((stop) => stop <= move));
}

/** @param {number} wanted */
async function goTo(wanted) {
  place = Math.max(0, Math.min(wanted, stops.length - 1));
  slider.value = String(place);
  looking.abort();
  looking = new AbortController();
  await adopt(await ask("look", { move: stops[place] }, looking.signal));
  const { view } = game.state;
  history.replaceState(null, "", `#${view.moves}`);
  table.shown = view.players[decider()].baron ? 0 : decider();
  drawTable();
  clearDock();
  ring([]);
  find("#retry").toggleAttribute("disabled", view.is_over);
  fill(
    table.prompt,
    h(
      "b",
      {},
      view.is_over
        ? `The game is over. ${resultWords()}.`
        : `Before turn ${view.turn + 1}, ${seatName(decider())}'s.`,
    ),
  );
  fill(others);
  drawTurn();
  drawVerdicts();
}

/** Drops what the expert said with another effort. */
function rethink() {
  return Promise.all([judge(), goTo(place)]);
}

/** Asks for the verdicts, and draws each as it comes. */
async function judge() {
  judging.abort();
  judging = new AbortController();
  const { signal } = judging;
  const bar = h("progress", { max: stops.length - 1, value: 0, "aria-label": "Turns reviewed" });
  const cancel = button("Cancel", () => {
    judging.abort();
    fill(
      progress,
      h(
        "p",
        { class: "row" },
        `Stopped after ${turns.length} turns.`,
        button("Start again", judge),
      ),
    );
  });
  turns = [];
  fill(progress, h("p", { class: "row" }, "The expert is going through the game", bar, cancel));
  try {
    for await (const turn of verdicts(effort.value, signal)) {
      bar.value = turns.push(turn);
      drawVerdicts();
    }
    fill(progress);
  } catch (error) {
    if (signal.aborted) return;
    fill(
      progress,
      h(
        "p",
        { class: "row warning" },
        `The review stopped: ${error instanceof Error ? error.message : error}`,
        button("Start again", judge),
      ),
    );
  }
}

function drawVerdicts() {
  const { view } = game.state;
  const marked = costliest(turns.filter(({ seat }) => ["", String(seat)].includes(whose.value)));
  const pick = (/** @type {Verdict} */ turn) => goToMove(turn.start);
  fill(
    graph,
    chart(turns, marked, { last: lastTurn, now: view.turn }, pick),
    legend(turns.findLast((turn) => turn.end <= view.moves)),
  );
  const listed = `${turns.length > 0} ${marked.map((turn) => [turn.start, turn.start === view.moves])}`;
  if (worst.dataset.listed !== listed) {
    const buttons = marked.map((turn) =>
      button(
        [
          seatBadge(turn.seat),
          ` Turn ${turn.turn + 1} `,
          h("b", { class: "loss" }, signed(-turn.lost, 1)),
        ],
        () => pick(turn),
        { class: "costly-turn", "aria-pressed": turn.start === view.moves },
      ),
    );
    const none = turns.length ? "None lost 2 VP or more." : "No turn has been reviewed yet.";
    fill(worst, buttons.length ? buttons : h("p", { class: "muted" }, none)).dataset.listed =
      listed;
  }
  const here = turns.find((turn) => turn.turn === view.turn);
  if (here && !played.querySelector("#verdict")) drawTurn(here);
}

/** The turn on show, and the Barons' after it. @param {Verdict} [verdict] */
function drawTurn(verdict) {
  const { view } = game.state;
  const end = stops.find((stop) => stop > view.moves) ?? 0;
  const entries = game.log.filter((entry) => entry.end > view.moves && entry.end <= end);
  const own = entries.filter(({ turn }) => turn === view.turn);
  const later = entries.slice(own.length);
  const more = button("More good turns", () =>
    showLines(others, { move: view.moves, effort: effort.value }, looking.signal),
  );
  fill(
    played,
    !view.is_over && h("header", {}, h("h2", {}, `Turn ${view.turn + 1}`), more),
    own.length > 0 && comparison(own, verdict, looking.signal),
    later.length > 0 && h("div", { class: "then" }, h("h3", {}, "Then"), later.map(entryLine)),
  );
}

/** @param {Verdict | undefined} before the last turn before the one on show */
function legend(before) {
  const names = game.state.view.players.map(({ seat }) =>
    h(
      "span",
      {},
      seatBadge(seat),
      ` ${seatName(seat)} `,
      before && h("b", {}, percent(before.win[seat])),
    ),
  );
  return h("p", { class: "row legend" }, names);
}

async function retry() {
  const { name } = await ask("retry", { move: game.state.view.moves });
  location.assign(addressOf("/", name));
}
