// What the owner can do with a game's files, from the list or from the game itself.

import { api, download } from "../shared/api.js";
import { button, dialog, fill, h } from "../shared/dom.js";
import { addressOf, titleOf } from "./session.js";

/** @import { Child } from "../shared/dom.js" */

/** Starts a game from another, and opens it. @param {"rematch" | "reopen"} route @param {string} name */
export async function startFrom(route, name) {
  location.assign(addressOf("/", (await api(`/api/${route}`, { game: name })).name));
}

/**
 * @param {string} name
 * @param {{onrename: (name: string) => unknown, ondelete: (name: string) => unknown}} host
 * @param {Child} [more] further buttons
 */
export function gameDialog(name, { onrename, ondelete }, more) {
  const input = h("input", { value: titleOf(name), required: true, "aria-label": "Name" });
  const fault = h("p", { class: "loss", role: "alert" });
  /** A toast would lie under the dialog. @param {() => Promise<unknown>} work */
  const attempt = (work) =>
    work().then(
      () => box.close(),
      (error) => fill(fault, error.message),
    );
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(async () =>
      onrename((await api("/api/rename", { game: name, name: input.value })).name),
    );
  }
  const remove = async () => ondelete((await api("/api/delete", { game: name })).name);
  /** @param {string} title @param {string} about @param {() => Promise<unknown>} work */
  const row = (title, about, work) => [
    button(title, () => attempt(work)),
    h("span", { class: "muted" }, about),
  ];
  const box = dialog(
    "This game",
    h(
      "div",
      { class: "stack keeping" },
      h("form", { class: "fields", onsubmit }, input, h("button", {}, "Rename")),
      h(
        "div",
        { class: "deeds" },
        row("Download", "Its record, for Review or for a program.", () =>
          download(name, "/api/download", { game: name }),
        ),
        row("Rematch", "The same options with new draws, and the next player starts.", () =>
          startFrom("rematch", name),
        ),
        more,
        row("Delete", "It can be restored from the list. Its seats' links end.", remove),
      ),
      fault,
    ),
  );
  // A phone would open its keyboard for the name.
  box.querySelector("button")?.focus();
  return box;
}
