"""What a release pinned and a later one changed on purpose. CHANGELOG.md has the upgrade steps."""

from fnmatch import fnmatchcase

WAIVED = {
    "0.2.0/names/nucleum.envs/*": {
        ("ReplacedAction",): "No action is replaced unasked any more, so nothing warns of it.",
    },
    "0.1.0/runs/arena*/report/*": {
        ("low", "high"): "Its intervals counted games on one deal as independent: too narrow.",
    },
    "0.[12].0/*/bots/*": {
        ("rating",): "Late games weighed most in this running rating, and Elo has replaced it.",
    },
    "0.[12].0/runs/selfplay/extended/games": {
        ("observation", "mask", "policy"): "Extending converts version 1, and packs these columns.",
    },
}
"""For a pattern of `release/topic/case/.../field`: the fields there that are waived, and why."""


def without_breaks(pinned, place):
    """The pinned data without its waived fields."""
    if not isinstance(pinned, list | dict):
        return pinned
    rules = (fields for pattern, fields in WAIVED.items() if fnmatchcase(place, pattern))
    waived = [name for fields in rules for names in fields for name in names]
    if isinstance(pinned, list):
        return [without_breaks(item, place) for item in pinned if item not in waived]
    return {
        name: without_breaks(item, f"{place}/{name}")
        for name, item in pinned.items()
        if name not in waived
    }
