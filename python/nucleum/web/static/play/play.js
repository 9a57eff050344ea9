// The screen Play.

import { gameList } from "../game/game-list.js";
import { newGameForm, showFault } from "../game/lobby.js";
import { addressOf, ask, game } from "../game/session.js";
import { sit } from "../game/sitting.js";
import { api } from "../shared/api.js";
import { fill, find, h } from "../shared/dom.js";

if (game.name) {
  const state = await ask("state").catch(showFault);
  if (state?.explicit) location.replace(addressOf("/table", game.name));
  else if (state) await sit(state, () => {});
} else {
  /** @type {import("../game/lobby.js").Lobby} */
  const lobby = await api("/api/lobby");
  const games = gameList("Your games", "/", "sampled");
  fill(
    find("main"),
    h("h1", {}, "Play"),
    h("div", { class: "lobby" }, newGameForm(lobby, false), games),
  );
}
