// The seats' names and links, and resigning.

import { button, confirmed, dialog, fill, h } from "../shared/dom.js";
import { seatBadge, seatName } from "./names.js";
import { ask, game, isPerson, playsHere } from "./session.js";

const LOCAL = `This link works only on this computer. For a phone, start the server with
nucleum serve --host and this computer's address on your network.`;

/** @param {string} color @param {string} [value] */
export function nameInput(color, value = "") {
  const label = `The name of ${color}`;
  return h("input", { value, maxlength: 30, placeholder: "Name", "aria-label": label });
}

export function seatsDialog() {
  const { seats, explicit, view } = game.state;
  const inputs = seats.map(({ name }, seat) => nameInput(game.faces.seats[seat], name));
  const fault = h("p", { class: "loss", role: "alert" });
  const shown = h("div", { class: "stack invitation" });
  /** @param {() => Promise<unknown>} work */
  const attempt = (work) =>
    work().then(
      () => fill(fault),
      (error) => fill(fault, error.message),
    );
  const saveNames = () => attempt(() => ask("names", { names: inputs.map(({ value }) => value) }));

  /** @param {number} seat */
  function linkButtons(seat) {
    const row = h("span", { class: "row", "data-seat": seat });
    const draw = (/** @type {boolean} */ linked) =>
      fill(
        row,
        isPerson(seat) && button(linked ? "New link" : "Make a link", () => attempt(make)),
        linked && button("Revoke", () => attempt(revoke)),
      );
    async function make() {
      const made = await ask("link", { seat });
      draw(true);
      fill(shown, invitation(inputs[seat].value || game.faces.seats[seat], made));
      shown.scrollIntoView({ block: "nearest" });
    }
    async function revoke() {
      await ask("revoke", { seat });
      draw(false);
      fill(shown);
    }
    return draw(game.state.linked.includes(seat));
  }

  const rows = seats.map(({ spec, title, resigned }, seat) =>
    h(
      "div",
      { class: "fields", onchange: saveNames },
      seatBadge(seat),
      inputs[seat],
      spec !== "human" || resigned
        ? h("span", { class: "muted" }, resigned ? "Resigned" : title)
        : null,
      spec === "human" && !explicit && linkButtons(seat),
    ),
  );
  const about =
    !(explicit || view.is_over) &&
    "A seat's link lets another device play that seat of this game, and nothing else.";
  const body = h("div", { class: "stack keeping" }, rows, fault, h("p", { class: "muted" }, about));
  body.append(shown);
  // Escape closes the dialog with no change event.
  const box = dialog("Seats", body);
  box.addEventListener("cancel", saveNames);
  box.querySelector("button")?.focus();
}

/** @param {string} name @param {{link: string, code: string, local: boolean}} made */
function invitation(name, { link, code, local }) {
  const text = h("input", {
    value: link,
    readonly: true,
    "aria-label": "The link",
    onfocus: (event) => event.target.select(),
  });
  return [
    h("h2", {}, `The link for ${name}`),
    local ? h("p", { class: "warning" }, LOCAL) : h("img", { src: code, alt: "Its QR code" }),
    text,
    h("p", { class: "muted" }, "It is shown only now, and works until you revoke or replace it."),
  ];
}

/** The seats that this page can give up. */
export function resignable() {
  return game.state.view.is_over ? [] : game.state.seats.map((_, seat) => seat).filter(playsHere);
}

/** @param {number} seat */
export async function resign(seat) {
  const { seats, view } = game.state;
  const left = view.players.filter((each) => each.seat !== seat && !seats[each.seat]?.resigned);
  const goesOn = left.length > 1 && left.some((each) => isPerson(each.seat));
  const then = goesOn ? "A bot plays the seat while the others finish." : "That ends the game.";
  if (await confirmed(`Resign as ${seatName(seat)}?`, then, "Resign"))
    await ask("resign", { seat });
}
