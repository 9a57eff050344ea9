"""The action under way, with its choices so far as the actions that made them."""

from collections.abc import Iterator
from typing import Any

from nucleum.editions.action_list import WORDING
from nucleum.wording.text.faces import Faces

_SINGLE_CHOICES = {
    "building": "build",
    "site": "urban_site",
    "contract": "take",
    "space": "space",
    "lane": "boat",
    "city": "move",
}
"""The kind of action that fills each of these fields of an action under way."""


def under_way(faces: Faces, action: dict[str, Any]) -> str:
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
