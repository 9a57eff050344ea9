// What each seat holds, and who has won.

import { button, h } from "../shared/dom.js";
import { amount } from "../shared/faces.js";
import { seatBadge, seatName, seatRole } from "./names.js";
import { game } from "./session.js";
import { RESOURCES } from "./words.js";

const HOLDINGS = /** @type {const} */ (["thaler", "workers", "uranium", "achievements", "vp"]);

/** A seat's resources. @param {number} seat */
export function held(seat) {
  const player = game.state.view.players[seat];
  const amounts = HOLDINGS.map((name) => {
    const title = `${player[name]} ${RESOURCES[name][0]}${name === "workers" ? `, and ${player.reserve} in reserve` : ""}`;
    return h("span", { title, role: "img", "aria-label": title }, amount(player[name], name));
  });
  return h("span", { class: "held" }, amounts);
}

/** @param {number} shown whose board is open @param {(seat: number) => void} onshow */
export function seatCards(shown, onshow) {
  const { players, scores, current_player, winners } = game.state.view;
  return players.map((player) => {
    const { seat } = player;
    const top = [
      seatBadge(seat),
      h("b", { class: "name" }, seatName(seat)),
      h("span", { class: "role" }, seatRole(seat)),
    ];
    const score = h(
      "b",
      { title: "The score if the game ended now" },
      h("small", {}, "score "),
      scores[seat],
    );
    const active = seat === current_player || winners.includes(seat);
    return button([h("span", { class: "who" }, top, score), held(seat)], () => onshow(seat), {
      class: `seat seat${seat}${active ? " active" : ""}`,
      "aria-pressed": seat === shown,
    });
  });
}

export function resultWords() {
  const names = game.state.view.winners.map(seatName);
  const gone = game.state.seats.flatMap(({ resigned }, seat) => (resigned ? [seatName(seat)] : []));
  const won = names.length > 1 ? `${names.join(" and ")} share the win` : `${names[0]} wins`;
  return gone.length ? `${gone.join(" and ")} resigned, and ${won}` : won;
}
