// Playing by keyboard: the arrows go round the choices, and the focus follows the game.

import { showChoices } from "./viewport.js";

let byKeyboard = false;

/** The choices that answer the present question, with those on the map and in the dock first. */
function choices() {
  const all = [
    ...document.querySelectorAll(
      ".choice:not(.faint), .sheet button:not(.refused), .picker button",
    ),
  ];
  return all.filter((each) => each instanceof HTMLElement).filter((each) => each.checkVisibility());
}

/** Gives a keyboard the first choice, and a small screen a view of it. */
export function attend() {
  const all = choices();
  const inDialog = all.find((each) => each.matches(".sheet .choice"));
  const hinted = all.find((each) => each.matches(".hinted"));
  const first =
    hinted ?? inDialog ?? all.find((each) => each.matches(".options :is(.main, .lay)")) ?? all[0];
  const lost = !document.activeElement?.matches(".sheet *, .picker *, .hint *, .seat, select");
  if (byKeyboard && lost && !document.querySelector("dialog"))
    first?.focus({ preventScroll: true });
  showChoices();
}

/** @param {Record<string, () => unknown>} commands by their keys */
export function listen(commands) {
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    byKeyboard = true;
    if (!(target instanceof HTMLElement) || target.matches("input, select, .log")) return;
    // The focus leaves a dialog when its button is replaced.
    if (document.querySelector("dialog[open]")) return;
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    const command = commands[key] ?? commands[key.toLowerCase()];
    if (command) command();
    else if (key.toLowerCase() === "w") {
      const all = [...document.querySelectorAll(".refused")].filter(
        (each) => each instanceof HTMLElement,
      );
      all.at((all.indexOf(target) + (event.shiftKey ? -1 : 1)) % all.length)?.focus();
    } else if (step) {
      const all = choices();
      all.at((all.indexOf(target) + step) % all.length)?.focus();
    } else if ((key === "Enter" || key === " ") && target.matches("div.choice")) target.click();
    else return;
    event.preventDefault();
  });
}
