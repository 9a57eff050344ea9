// The screen At a real table.

import { gameList } from "../game/game-list.js";
import { newGameForm, showFault } from "../game/lobby.js";
import { ask, game } from "../game/session.js";
import { sit } from "../game/sitting.js";
import { api } from "../shared/api.js";
import { fill, find, h } from "../shared/dom.js";
import { askDraw } from "./draws.js";

const ABOUT = `Play with your own box, and let the app run the Baron. Tap what you draw and roll, and
repeat your own moves on the screen, since the Baron answers them. It gives you one instruction at a time.`;

if (game.name) {
  const state = await ask("state").catch(showFault);
  if (state) await sit(state, askDraw);
} else {
  /** @type {import("../game/lobby.js").Lobby} */
  const lobby = await api("/api/lobby");
  const games = gameList("Games at your table", "/table", "explicit");
  const both = h("div", { class: "lobby" }, newGameForm(lobby, true), games);
  fill(find("main"), h("h1", {}, "At a real table"), h("p", {}, ABOUT), both);
}
