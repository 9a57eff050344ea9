// Which of the lit choices do a lesson's step, and marking them.

import { thingAt } from "../game/lighting.js";
import { mapElement, reveal, ring, zoomOnPhone } from "../game/map.js";

/** @param {Element} element @returns {number[]} */
function actionsAt(element) {
  return (element.getAttribute("data-actions") ?? "").split(" ").map(Number);
}

/** @param {number[]} answer @param {number[]} chosen */
export function startsWith(answer, chosen) {
  return chosen.every((id, place) => answer[place] === id);
}

/** The choices that lead on. @param {number[][]} answers @param {number[]} chosen those made so far */
function nextOf(answers, chosen) {
  const open = answers.filter((answer) => startsWith(answer, chosen));
  // A tile that is to be played is first picked up as if for a railway.
  return open.length ? open.map((answer) => answer[chosen.length]) : answers.map(([id]) => id);
}

/** @param {Element} element a lit choice @param {number[][]} answers @param {number[]} chosen */
export function isRight(element, answers, chosen) {
  // Earlier questions stay open, and a Building can be picked before its action.
  const open = answers.flatMap((answer) => answer.slice(0, Math.max(2, chosen.length)));
  return actionsAt(element).some((id) => [...open, ...nextOf(answers, chosen)].includes(id));
}

/** What to pick next. @param {number[][]} answers @param {number[]} chosen @returns {Element[]} */
export function targets(answers, chosen) {
  const confirm = document.querySelector(".sheet .primary.choice");
  if (confirm) {
    const picked = [...document.querySelectorAll('.sheet [aria-pressed="true"]')].map((each) =>
      Number(each.getAttribute("data-action")),
    );
    const unpicked = answers.map((answer) =>
      answer.flatMap((id) =>
        picked.includes(id) ? [] : (document.querySelector(`.sheet [data-action="${id}"]`) ?? []),
      ),
    );
    return [unpicked.some((each) => !each.length) ? confirm : (unpicked[0][0] ?? confirm)];
  }
  const next = nextOf(answers, chosen);
  const lit = [...document.querySelectorAll(".choice[data-actions]")].filter((each) =>
    actionsAt(each).some((id) => next.includes(id)),
  );
  const buttons = lit.filter((each) => each.matches(".option"));
  return buttons.length ? buttons : lit;
}

/** @param {string[]} look keys of things and places, or classes of the page's parts @returns {Element[]} */
export function lookAt(look) {
  const places = look.filter((key) => key.startsWith("map:")).map((key) => key.slice(4));
  ring(places);
  if (places.length) {
    zoomOnPhone();
    reveal(places[0]);
    mapElement.scrollIntoView({ block: "nearest" });
  }
  const others = look.filter((key) => !key.startsWith("map:"));
  return others.flatMap(
    (key) => (key.includes(":") ? thingAt(key) : document.querySelector(`.${key}`)) ?? [],
  );
}

/** Frames these as a hint does, in place of those framed before. @param {Element[]} elements */
export function mark(elements) {
  for (const old of document.querySelectorAll(".hinted")) old.classList.remove("hinted");
  for (const element of elements) element.classList.add("hinted");
}
