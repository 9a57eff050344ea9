// Lets the icons and terms of My box explain themselves, as they do in a game.

import { startExplaining } from "../explain/explaining.js";
import { iconEntries } from "../explain/help.js";
import { game } from "../game/session.js";
import { api } from "../shared/api.js";
import { button, dialog, find, h } from "../shared/dom.js";

function showIcons() {
  const how = h("p", { class: "muted" }, "Pointing at an icon, or holding it, explains it too.");
  dialog("Icons", h("div", { class: "stack" }, how, iconEntries())).classList.add("help");
}

game.faces = { glossary: await api("/api/box/glossary") };
startExplaining(false);
find("#tools").append(button("Icons", showIcons));
