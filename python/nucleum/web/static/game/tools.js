// The buttons above a game in play, and what is offered once it is over.

import { showHelp } from "../explain/help.js";
import { button, confirmed, fill, find, h } from "../shared/dom.js";
import { gameDialog, startFrom } from "./keeping.js";
import { seatName } from "./names.js";
import { paceSelect } from "./playback.js";
import { scoreTable } from "./score.js";
import { resign, resignable, seatsDialog } from "./seating.js";
import { resultWords } from "./seats.js";
import { addressOf, game, isOwner } from "./session.js";
import { table } from "./table.js";

export function drawTools() {
  const { explicit, seat } = game.state;
  const review = h("a", { class: "button", href: addressOf("/review", game.name) }, "Review");
  fill(
    find("#tools"),
    !explicit && paceSelect(),
    seat === null
      ? [review, button("Seats", seatsDialog), button("Game", openGameDialog)]
      : button("Resign", () => resign(seat), { id: "resign" }),
    button("Help", showHelp),
  );
}

function openGameDialog() {
  const giveUp = resignable().map((seat) => [
    button("Resign", () => {
      box.close();
      return resign(seat);
    }),
    h("span", { class: "muted" }, `${seatName(seat)} gives up.`),
  ]);
  const box = gameDialog(
    game.name,
    {
      onrename: (name) => location.replace(addressOf(location.pathname, name)),
      ondelete: () => location.replace(location.pathname),
    },
    giveUp,
  );
}

export function showResult() {
  fill(table.prompt, h("b", {}, `The game is over. ${resultWords()}.`));
  const review = { class: "button primary", href: addressOf("/review", game.name) };
  fill(
    table.options,
    isOwner() && [
      h("a", review, "Review this game"),
      button("Rematch", () => startFrom("rematch", game.name)),
      h("a", { class: "button", href: location.pathname }, "New game"),
    ],
  );
  showFinalScore();
}

export function showFinalScore() {
  const close = button("Close", () => fill(table.sheet));
  table.sheet.setAttribute("aria-label", "Final score");
  fill(table.sheet, h("header", {}, h("h2", {}, resultWords()), close), scoreTable());
}

/** Undo in a finished game. */
export async function offerCopy() {
  const how = "It stays as it is. A copy goes on from just before its end.";
  if (await confirmed("This game is over", how, "Undo in a copy"))
    await startFrom("reopen", game.name);
}
