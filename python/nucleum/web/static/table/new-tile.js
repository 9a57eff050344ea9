// Adds a tile that the package lacks: to this game, and to My box for the next.

import { tileEditor } from "../box/tile-editor.js";
import { game } from "../game/session.js";
import { api } from "../shared/api.js";
import { dialog, h, toast } from "../shared/dom.js";

/** @import { Face } from "../box/editor.js" */

/** @param {(fields: object) => Promise<void>} draw draws the tile in the game */
export function addTile(draw) {
  // A tile that is being shuffled into the Baron's queue is one of its starting tiles.
  const starting = game.state.view.pending[0]?.job === "shuffle";
  const decks = [
    h("option", { value: "advanced" }, "Advanced tiles"),
    h("option", { value: "base" }, "Base tiles"),
  ];
  const deck = h("select", { "aria-label": "Its pile" }, decks);
  const keep = h("input", { type: "checkbox", checked: !starting });
  const fault = h("p", { class: "warning", role: "alert", hidden: true });
  const { element } = tileEditor({ saveLabel: "Add it", onsave: save });
  const more = h(
    "div",
    { class: "row" },
    "It is one of the ",
    deck,
    h("label", { class: "check" }, keep, "Keep it in My box"),
  );
  const box = dialog("Your tile", h("div", { class: "stack" }, !starting && more, element, fault));
  element.focus();

  /** @param {Face} face */
  async function save(face) {
    if (element.inert) return;
    element.inert = true;
    try {
      await draw({ ...face, deck: deck.value });
      box.close();
    } catch (error) {
      fault.hidden = false;
      fault.textContent = error instanceof Error ? error.message : String(error);
      return;
    } finally {
      element.inert = false;
    }
    if (keep.checked) await keepInBox(face, deck.selectedOptions[0].text);
  }
}

/** @param {Face} face @param {string} pile */
async function keepInBox(face, pile) {
  const files = await api("/api/box/files");
  const { outcomes } = await api(`/api/box/files/${files.default}/edits`, {
    folder: files.folder,
    edits: [{ pile, face }],
  });
  toast(outcomes[0].refusal ?? `The tile is in ${files.default} too.`);
}
