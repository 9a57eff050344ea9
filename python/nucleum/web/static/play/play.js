// The screen Play.

import { gameList } from "../game/game-list.js";
import { newGameForm, showFault } from "../game/lobby.js";
import { addressOf, ask, game } from "../game/session.js";
import { sit } from "../game/sitting.js";
import { lessonOffer } from "../learn/offer.js";
import { api } from "../shared/api.js";
import { fill, find, h } from "../shared/dom.js";

if (game.name) {
  const state = await ask("state").catch(showFault);
  if (state?.explicit) location.replace(addressOf("/table", game.name));
  else if (state) await sit(state, () => {});
} else {
  /** @type {import("../game/lobby.js").Lobby} */
  const lobby = await api("/api/lobby");
  const offer = await lessonOffer();
  const games = gameList("Your games", "/", "sampled");
  fill(
    find("main"),
    h("h1", {}, "Play"),
    offer,
    h("div", { class: "lobby" }, newGameForm(lobby, false), games),
  );
}
