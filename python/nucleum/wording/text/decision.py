"""Whose turn it is, how far it has come, and the legal actions."""

from collections.abc import Iterator, Sequence
from typing import Any

from nucleum.editions.action_list import WORDING
from nucleum.formats.positions import Position
from nucleum.rules.terms import CHANCE
from nucleum.util.text import counted
from nucleum.wording.text.faces import Faces
from nucleum.wording.text.layout import column, row

_TURN_KINDS = {
    None: "not opened yet: play a tile, lay a railway or Recharge",
    "tile": "a tile is played",
    "railway": "a railway turn",
    "recharge": "a Recharge",
    "closing": "about to end",
    "baron": "played by its rules",
}
STEPS = {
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
    "tile": "; and fulfill this turn's Contract",
    "railway": "; and with an ability for it, fulfill this turn's Contract",
}


def now(faces: Faces, position: Position, seat: int | None, legal: Sequence[int]) -> list[str]:
    """`seat` is the one that decides."""
    if seat is None:
        ending = "is over" if position.phase == "over" else "was stopped at its limit"
        return [f"The game {ending} after {counted(position.turn, 'turn')}."]
    steps = (f"{n}. {_step(faces, step)}" for n, step in enumerate(position.pending, 1))
    decides = (
        "A draw is due. Outcomes"
        if seat == CHANCE
        else f"{faces.seats[seat]} decides. Legal actions"
    )
    return [
        *(_setup(faces, position) if position.phase == "setup" else _turn(faces, position)),
        *([_under_way(faces, position.action)] if position.action else ()),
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
        fields["effects"] = " | ".join(step["effects"]) or "nothing"
        fields["window"] = _WINDOWS[step.get("window")]
    if "job" in step:
        fields["job"] = step["job"].replace("_", " ")
    if step["step"] == "railway":
        fields["tile"] = step["tile"] or "a tile of the pool"
    return STEPS[step["step"]].format_map(fields).rstrip()


def _under_way(faces: Faces, action: dict[str, Any]) -> str:
    what = action.get("effect") or {"railway": "a railway", "move": "a move"}[action["kind"]]
    what += " on a link of 2 or 3 spaces" * bool(action.get("long"))
    what += " of one Building" * bool(action.get("sole"))
    chosen = "; ".join(WORDING[kind][0].format_map(each) for kind, each in _choices(faces, action))
    return (
        f"Under way for {faces.seats[action['seat']]}: {what}. Chosen so far: {chosen or 'nothing'}"
        ". It is paid and carried out once all is chosen."
    )


def _choices(faces: Faces, action: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The kind and the fields of each action that made one. Amounts of 0 are left out."""
    get, seats = action.get, len(faces.seats)
    if action["kind"] == "railway":
        yield "rail", action
        if action["space"]:
            yield "lay", {"rail_space": get("space"), "reversed": " reversed" * action["reversed"]}
        return
    if piece := get("piece"):
        yield piece, {"row": get("row"), "slot": get("row")}
    for field, kind in _SINGLE_CHOICES.items():
        if get(field) is not None:
            yield kind, action
    yield from (("buy", {"tile": tile}) for tile in get("tiles", ()))
    yield from [("done", {})] * bool(get("closed") and len(action["tiles"]) < 2)
    if action["kind"] != "energize":
        return
    if action["copied"] is not None:
        yield "copy", {"opponent": (action["copied"] - action["seat"]) % seats}
    yield from (("power", {"site": target}) for target in action["targets"])
    yield from [("plant", action)] * (action["plant"] is not None)
    areas = faces.ruleset.map.coal_areas
    for field, kind in (
        ("burn", "burn"),
        ("fees", "fee"),
        ("coal", "import"),
        ("enrich", "enrich"),
    ):
        for n, amount in enumerate(action[field], 1):
            if amount:
                area = areas[n - 1].name if field == "coal" else None
                yield kind, {"amount": amount, "row": n, "opponent": n, "area": area}


_SINGLE_CHOICES = {
    "building": "build",
    "site": "urban_site",
    "contract": "take",
    "space": "space",
    "lane": "boat",
    "city": "move",
}
