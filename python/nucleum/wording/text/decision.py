"""Whose turn it is, how far it has come, and the legal actions."""

from collections.abc import Iterator, Sequence
from typing import Any

from nucleum.formats.positions import Position
from nucleum.rules.terms import CHANCE
from nucleum.util.text import counted
from nucleum.wording.text.faces import Faces
from nucleum.wording.text.layout import column, row
from nucleum.wording.text.under_way import under_way

_TURN_KINDS = {
    None: "not opened yet: play a tile, lay a railway or Recharge",
    "tile": "a tile is played",
    "railway": "a railway turn",
    "recharge": "a Recharge",
    "closing": "about to end",
    "baron": "played by its rules",
}
_STEPS = {
    "effect": "{seat} gets: {effect}",
    "actions": "{seat} may still use, in any order: {effects}{window}",
    "rewards": "{seat} takes, in any order: {effects}",
    "uranium": "{seat} stores {count} Uranium, a cube at a time",
    "income": "{seat} shares out {count} income of any kind",
    "technology": "{seat} unlocks a Technology of level {level} or lower, or scores {level} VP",
    "second_reward": "{seat} takes the reward of a Contract space other than {space}",
    "railway": "{seat} may lay {tile} as a railway",
    "inauguration": "{link} is inaugurated, from {seat} on",
    "marker": "{seat} places a Milestone marker",
    "nucleum": "{seat} places a Nucleum",
    "refill_market": "the market is refilled for {seat} (a draw)",
    "refill_offer": "the offer is refilled with {deck} for {seat} (a draw)",
    "turbines": "the Turbines of {seat} give what follows an Energize",
    "follower": "{seat} may play one more tile, on the Chaining tile",
    "unlock": "{seat} unlocks a Technology of level {level} or lower",
    "copy": "{seat} copies a rival's one-time Technology of level {level} or lower",
    "energize_new": "{seat} may energize the new Building on {site}",
    "patron": "{seat} may use the Patron",
    "free_actions": "{seat} has a last chance for what may be done at any time",
    "draw_railway": "{seat} lays the deck's top tile as a railway (a draw)",
    "draw_boxed": "{seat} gets a Gold Contract from the box (a draw)",
    "baron": "{seat} follows its rule [{job}] {tile}{site}{city}",
    "baron_actions": "{seat} uses: {effects}",
    "roll": "the die is rolled for {seat}",
    "draw_logic": "a Logic card is drawn for {seat}",
    "neutral_building": "a Neutral Building is drawn for {city}",
    "rubble": "the Rubble of Setup card {card} is placed",
    "mining_rubble": "Rubble covers a mining site in {city}",
}
"""Each pending step of a position, by its name there."""
_WINDOWS = {
    None: "",
    "tile": "; a Contract may be fulfilled here, one a turn",
    "railway": "; no Contract without an ability for it",
}


def now(faces: Faces, position: Position, seat: int | None, legal: Sequence[int]) -> list[str]:
    """`seat` is the one that decides."""
    if seat is None:
        ending = "is over" if position.phase == "over" else "was stopped at its limit"
        return [f"The game {ending} after {counted(position.turn, 'turn')}."]
    is_short = all(faces.actions[action].kind.startswith("convert") for action in legal)
    steps = (f"{n}. {_step(faces, step)}" for n, step in enumerate(position.pending, 1))
    decides = (
        "A draw is due. Outcomes"
        if seat == CHANCE
        else f"{faces.seats[seat]} decides. Legal actions"
    )
    return [
        *(_setup(faces, position) if position.phase == "setup" else _turn(faces, position)),
        *([under_way(faces, position.action)] if position.action else ()),
        *["The payment is short, so something must be converted."] * is_short,
        *column("After that" if position.action else "To resolve, in order", steps),
        *column(decides, [faces.actions[action].text for action in legal]),
    ]


def _setup(faces: Faces, position: Position) -> list[str]:
    board = position.board
    return [
        "The game is being set up.",
        *row("Setup cards drawn", board.setup_cards),
        *row("Experiments revealed", board.experiments),
        *row("Passed in the auction, in order", [faces.seats[seat] for seat in board.passed]),
    ]


def _turn(faces: Faces, position: Position) -> Iterator[str]:
    whose = faces.seats[position.turn_player]
    yield f"Turn {position.turn + 1} is {whose}'s, {_TURN_KINDS[position.turn_kind]}."
    if (left := position.turns_left) is not None:
        yield f"The game ends after this turn{f' and {left} more' * (left > 0)}."
    if position.contract_fulfilled:
        yield "This turn's Contract is already fulfilled."
    if position.unlocked:
        yield "This turn's Technology is already bought."


def _step(faces: Faces, step: dict[str, Any]) -> str:
    fields = {key: "" if value is None else value for key, value in step.items()}
    if "seat" in step:
        fields["seat"] = faces.seats[step["seat"]]
    if "effects" in step:
        fields["effects"] = " | ".join(step["effects"])
        fields["window"] = _WINDOWS[step.get("window")]
    if "job" in step:
        fields["job"] = step["job"].replace("_", " ")
    if step["step"] == "railway":
        fields["tile"] = step["tile"] or "a tile of the pool"
    if step["step"] == "actions" and not step["effects"]:
        return f"{fields['seat']} has nothing left to use{fields['window']}"
    return _STEPS[step["step"]].format_map(fields).rstrip()
