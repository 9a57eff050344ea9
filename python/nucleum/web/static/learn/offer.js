// The ways into the lessons, and out of them into a first game.

import { addressOf } from "../game/session.js";
import { api } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { lessonAddress, nextLesson, progress, remember } from "./progress.js";

/** @import { Listed } from "./progress.js" */

export const ABOUT = "Short lessons that you play, about 20 minutes in all. You need no rulebook.";

/** @returns {Promise<Listed[]>} */
export function listLessons() {
  return api("/api/lessons/list");
}

/** Leads to the first lesson that is not done. @param {Listed[]} lessons */
export function continueLink(lessons) {
  const [next, { paths }] = [nextLesson(lessons), progress()];
  const label = Object.keys(paths).length ? `Go on: ${next?.title}` : "Start the first lesson";
  return next && h("a", { class: "button primary", href: lessonAddress(next.key) }, label);
}

/** The card above the form for a new game, until the lessons are done or declined. */
export async function lessonOffer() {
  const link = !progress().declined && continueLink(await listLessons());
  if (!link) return null;
  const decline = button("I know the game", () => {
    remember({ declined: true });
    card.remove();
  });
  const card = h(
    "section",
    { class: "card stack offer" },
    h("h2", {}, "New to Nucleum? Learn it by playing"),
    h("p", {}, ABOUT),
    h("div", { class: "row" }, link, decline),
  );
  return card;
}

/** @param {string} kind its classes */
export function firstGameButton(kind) {
  const options = { name: "First game", seats: ["human", "level:1"], beginner: true };
  const start = async () => {
    made.disabled = true;
    try {
      location.assign(addressOf("/", (await api("/api/new", options)).name));
    } finally {
      made.disabled = false;
    }
  };
  const made = button("Play against level 1", start, { class: kind });
  return made;
}
