// One lesson on the real table: say a step, wait for its action, and correct any other.

import { linked } from "../explain/card.js";
import { showHelp } from "../explain/help.js";
import { Choosing } from "../game/choosing.js";
import { attend, listen } from "../game/keys.js";
import { darken } from "../game/lighting.js";
import { Log } from "../game/log.js";
import { drawRoutes } from "../game/map.js";
import { adopt, ask, game, source } from "../game/session.js";
import { clearDock, drawTable, mountTable, showScores, table } from "../game/table.js";
import { showFinalScore } from "../game/tools.js";
import { Refusal } from "../shared/api.js";
import { button, fill, find, h } from "../shared/dom.js";
import { firstGameButton } from "./offer.js";
import { isRight, lookAt, mark, startsWith, targets } from "./pointing.js";
import { lessonAddress, progress, remember } from "./progress.js";

/** @import { Listed } from "./progress.js" */
/** @typedef {{text: string, task: string, nudge: string, flaw: string, look: string[], answers: number[][]}} Step */

const REMARK_MS = 12_000;

const log = new Log(() => false);
const heading = h("h2");
const words = h("div", { class: "words", "aria-live": "polite" });
const correction = h("p", { class: "correction", role: "alert" });
const buttons = h("div", { class: "row" });
const coach = h(
  "section",
  { class: "coach", "aria-label": "Lesson" },
  heading,
  words,
  correction,
  buttons,
);

/** @type {Listed[]} */
let lessons;
let place = 0;
/** @type {number[]} */
let path = [];
/** @type {Step} */
let step;
/** @type {Choosing | null} */
let choosing = null;
/** Whether the right choices are marked, and the others held back. */
let guided = true;
/** The choices that are picked, and not yet sent. @type {number[]} */
let chosen = [];

/** @param {Listed[]} all @param {number} index of the one to teach */
export async function teach(all, index) {
  [lessons, place] = [all, index];
  const { key, steps } = lessons[place];
  const left = progress().paths[key] ?? [];
  source.base = "/api/lessons";
  // A finished lesson starts anew, unless its own page is reloaded.
  await load(left.length < steps - 1 || history.state?.begun ? left : []).catch((error) => {
    // Another release may have had other steps.
    if (error instanceof Refusal && error.status === 400) return load([]);
    throw error;
  });
  history.replaceState({ begun: true }, "");
  mountTable(log.element);
  find("main").prepend(coach);
  // Both stay at the top of a phone's screen.
  coach.append(find(".holdings"));
  table.onredraw = () => choosing?.draw();
  fill(table.controls, button("Undo", undo), button("Score", showScores));
  fill(find("#tools"), button("Help", showHelp));
  const back = () => {
    choosing?.back();
    attend();
  };
  listen({ h: guide, u: undo, z: undo, s: showScores, "?": showHelp, Escape: back });
  addEventListener("click", holdBack, { capture: true });
  await run(show);
}

/** @param {number[]} to */
async function load(to) {
  const { key, steps } = lessons[place];
  const state = await ask("state", { lesson: key, path: to });
  source.fields = { lesson: key, path: to };
  await adopt(state);
  [path, step] = [to, state.step];
  const { paths, done } = progress();
  const finished = path.length === steps - 1 ? [key] : [];
  remember({ paths: { ...paths, [key]: path }, done: [...new Set([...done, ...finished])] });
}

/** Does one thing at a time, so that a double click is one click. @param {() => Promise<unknown>} work */
async function run(work) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  try {
    await work();
  } finally {
    document.body.ariaBusy = "false";
    attend();
  }
}

/** @param {number[]} to */
async function goTo(to) {
  await load(to);
  await show();
}

function undo() {
  if (!choosing?.back() && path.length) run(() => goTo(path.slice(0, -1)));
}

async function show() {
  [choosing, guided, table.shown] = [null, !step.nudge, 0];
  darken();
  clearDock();
  drawRoutes([]);
  drawTable();
  log.show(game.log);
  const { title, steps } = lessons[place];
  const count = h("span", { class: "muted" }, ` · step ${path.length + 1} of ${steps}`);
  fill(heading, `Lesson ${place + 1} of ${lessons.length}: ${title}`, count);
  fill(words, h("p", {}, linked(step.text)), step.task && h("p", { class: "task" }, step.task));
  fill(correction);
  const back = path.length > 0 && button("Back", () => run(() => goTo(path.slice(0, -1))));
  fill(buttons, back, !guided && button("Show me", guide));
  point([]);
  if (game.state.view.is_over) {
    // On a phone the score covers the dock.
    buttons.append(onward());
    return showFinalScore();
  }
  if (!step.task) {
    fill(table.prompt, "Read the lesson at the top.");
    return fill(table.options, onward());
  }
  choosing = new Choosing({ run, send, ondraw: point });
  await choosing.start();
}

function onward() {
  const [kind, next] = ["primary choice next", lessons[place + 1]];
  if (path.length < lessons[place].steps - 1)
    return button("Next", () => run(() => goTo([...path, 0])), { class: kind });
  if (!next) return firstGameButton(kind);
  return h("a", { class: `button ${kind}`, href: lessonAddress(next.key) }, "Next lesson");
}

function guide() {
  guided = true;
  while (choosing?.back());
  if (step.nudge) remark(step.nudge);
  point([]);
  attend();
}

/** @param {number[]} unsent */
function point(unsent) {
  chosen = unsent;
  const parts = lookAt(step.look);
  mark(choosing && guided ? [...targets(step.answers, chosen), ...parts] : parts);
}

/** @param {number[]} actions one whole action */
async function send(actions) {
  const found = step.answers.findIndex((answer) => `${answer}` === `${actions}`);
  if (found >= 0) return goTo([...path, found]);
  if (!step.answers.some((answer) => startsWith(answer, actions.slice(0, 1))))
    while (choosing?.back());
  correct();
}

/** Stops a click on a choice that is legal, but not the lesson's. @param {MouseEvent} event */
function holdBack(event) {
  const lit = event.target instanceof Element && event.target.closest(".choice[data-actions]");
  if (!lit || !choosing || !guided) return;
  if (isRight(lit, step.answers, chosen)) fill(correction);
  else {
    event.stopPropagation();
    correct();
    attend();
  }
}

function correct() {
  const why = step.flaw || "A game would allow that, but this step teaches something else.";
  const how = guided ? "Try what has the orange frame." : step.nudge;
  fill(table.detail);
  remark(`${why} Nothing is lost. ${how}`);
}

/** It covers part of the table, so it goes by itself. @param {string} text */
function remark(text) {
  const said = h("span", {}, text);
  fill(correction, said);
  setTimeout(() => said.remove(), REMARK_MS);
}
