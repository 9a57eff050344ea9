// The screen Review.

import { gameList } from "../game/game-list.js";
import { showFault } from "../game/lobby.js";
import { addressOf, ask, game } from "../game/session.js";
import { api } from "../shared/api.js";
import { fill, find, h } from "../shared/dom.js";
import { review } from "./reviewing.js";

/** @param {File} file */
async function upload(file) {
  const { name } = await api("/api/upload", { name: file.name, text: await file.text() });
  location.assign(addressOf("/review", name));
}

if (game.name) {
  const state = await ask("look").catch(showFault);
  if (state) await review(state);
} else {
  const input = h("input", {
    type: "file",
    accept: ".json",
    onchange: ({ target }) => target.files[0] && upload(target.files[0]),
  });
  const other = h("label", { class: "row" }, "Or copy a record into this folder: ", input);
  fill(find("main"), h("h1", {}, "Review"), gameList("Pick a game", "/review", null, other));
}
