"""Writes built-in values as a commented file of corrections, for the owner of a box to edit."""

import textwrap
from collections.abc import Collection
from itertools import groupby
from operator import attrgetter
from typing import Any

from nucleum.components.built_in import built_in_data, owner
from nucleum.components.corrections import REVISION
from nucleum.components.loading import load_components
from nucleum.components.provenance import Value, list_values
from nucleum.components.schema import EXPANSIONS
from nucleum.rules.places import Place

_INTRODUCTION = (
    "Components of Nucleum, revision {revision}. A stand-in replaces a value that is not known. "
    "Change a value to what your box shows, and leave or delete the others: as it is, this file "
    "changes nothing. A list is replaced whole. To drop an entry, replace its lines by "
    "`remove = true`. To add one, copy another and change its name.",
    "A value behind # is printed and is here to help you find the entry; take the # away to "
    "change it. While an entry has `stand_in = true`, only the values that you changed count as "
    "corrected. Delete that line once you have checked the whole entry.",
    "    nucleum components check FILE   says what the file changes, or where it is wrong",
    "    nucleum play --components FILE  plays with it, as does Game(components=FILE)",
    'Effects are written as "2 thaler + 1 worker", "1 vp income", "level 2 technology", '
    '"energize +1", "urbanize -1 thaler" or "1 worker or 2 thaler". '
    "docs/appendix/components.md has every field.",
)

_KEEP_REVISION = "Keep this line: it tells later revisions which values you left as they were."

_GUIDES = {
    "cities": "Cities. `color` is green, white, orange, purple or wild. `at` is the centre, in "
    "percent from the left and the top. `urban` lists the sites in reading order, as "
    '"factory", "residence+government" or "red". `mining` and `turbines` list "black" or "red"; '
    '"red+1" gives 1 more Uranium, and "red/4" is only for four players. `plant` is none, coal, '
    "nucleum or experimental.",
    "links": 'Links. Each space is "black" or "red", from the city that is named first; '
    '"black+1" gives 1 Uranium.',
    "lanes": "Shipping lanes, with the numbers by which Setup cards name them.",
    "inauguration": "Steps of VP income for finishing a link of that length, per tile or player.",
    "coal": "Coal areas: the wagons, the cities where the coal enters, and the place on the map.",
    "setup_cards": "Setup cards. A field that ends in _3 counts with three or more players.",
    "tiles": "Action tiles: the effect and the edge colour of each half. The names are not "
    "printed, so give your tiles to the entries of their deck in any order.",
    "buildings": "Buildings. `need` is electricity, `benefit` what energizing gives, and `vp` "
    "what it scores at the end.",
    "logic_cards": "The solo opponent's Logic cards, in any order. `tiebreak` is highest or "
    'lowest; `industrialize` is mine, turbine or "fewest built".',
    "player_board": "The player board.",
    "side_board": "The side board.",
}


def export_text(revision: int, boxes: Collection[str], printed: bool = False) -> str:
    """The stand-ins of these boxes ("base" or an expansion); with `printed`, every value."""
    data = built_in_data(revision, EXPANSIONS)
    values = (v for v in list_values(load_components(revision)) if owner(v.entry, data) in boxes)
    entries: dict[Place, list[Value]] = {}
    for value in values:
        entries.setdefault(value.entry, []).append(value)
    shown = (e for e in entries if printed or any(v.status == "stand-in" for v in entries[e]))
    blocks = [_comment(*(part.format(revision=revision) for part in _INTRODUCTION))]
    blocks.append(f"{_comment(_KEEP_REVISION)}{REVISION} = {revision}\n")
    for topic, group in groupby(shown, key=_topic):
        guide = _GUIDES.get(str(topic[-1]), "The player counts and the deck of Setup cards.")
        blocks.append(_comment(f"==== {' '.join(map(str, topic))} ====", guide))
        blocks += (_entry(place, entries[place], printed) for place in group)
    return "\n".join(blocks)


def _topic(entry: Place) -> Place:
    """The heading that an entry stands under: a map and one of its tables, or a section."""
    return entry[1:3] if entry[0] == "maps" else entry[:1]


def _comment(*paragraphs: str) -> str:
    return "".join(f"# {line}\n" for text in paragraphs for line in textwrap.wrap(text, 98))


def _entry(place: Place, values: list[Value], printed: bool) -> str:
    """An entry as a TOML table. Unless `printed`, its printed fields are only comments."""
    import tomlkit

    table = tomlkit.table()
    for key, group in groupby(values, key=attrgetter("key")):
        items = list(group)
        whole = items[0].value if items[0].field == key else [item.value for item in items]
        guesses = [str(n) for n, item in enumerate(items, 1) if item.status == "stand-in"]
        if guesses or printed:
            table.add(key, field := tomlkit.item(whole))
            if guesses and (printed or len(guesses) < len(items)):
                some = f": item {', '.join(guesses)} of {len(items)}" * (len(guesses) < len(items))
                field.comment(f"stand-in{some}").trivia.comment_ws = "  "
        elif key not in ("at", "clockwise"):
            table.add(tomlkit.comment(tomlkit.dumps({key: whole}).strip()))
    nested: Any = table.add("stand_in", True)
    for name in reversed(place):
        nested = {name: nested}
    return tomlkit.dumps(nested)
