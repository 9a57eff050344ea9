// The screen of a seat's link.

import { ask } from "../game/session.js";
import { sit } from "../game/sitting.js";
import { button, fill, find, h } from "../shared/dom.js";

const state = await ask("state").catch((error) => {
  const again = button("Try again", () => location.reload());
  const title = h("h2", {}, "This game cannot be opened");
  fill(find("main"), h("section", { class: "card stack" }, title, error.message, again));
});
if (state) await sit(state, () => {});
