"""Writes a player's actions into the log: each opens an entry, or adds to the open one."""

from collections.abc import Callable

from nucleum.formats.log import EntryKind, Face
from nucleum.rules import effects
from nucleum.rules.actions import Action
from nucleum.wording.components import patron_power_words
from nucleum.wording.log.choices import action_so_far
from nucleum.wording.log.drafts import Clause, Draft, Writer

_STARTS: dict[type, tuple[EntryKind, str]] = {
    effects.Urbanize: ("urbanize", "begins to Urbanize"),
    effects.Industrialize: ("industrialize", "begins to Industrialize"),
    effects.Develop: ("develop", "begins to Develop"),
    effects.TakeTile: ("develop", "begins to take a tile"),
    effects.TakeContract: ("contract", "begins to take a Contract"),
    effects.Energize: ("energize", "begins to Energize"),
    effects.PlaceBoat: ("boat", "begins to place a Boat"),
}
_FUEL = ("import", "burn")
_ENERGIZING = ("copy", "power", "power_on_board", "plant", "fee", "enrich", *_FUEL)
_PART_OF: dict[str, EntryKind] = {
    "rail": "railway",
    "lay": "railway",
    "build": "urbanize",
    "urban_site": "urbanize",
    "mine": "industrialize",
    "turbine": "industrialize",
    "coal_mine": "industrialize",
    "industry_site": "industrialize",
    "take": "contract",
    "space": "contract",
    "boat": "boat",
    **dict.fromkeys(_ENERGIZING, "energize"),
}
"""The action of the game to which each kind of choice belongs."""
_LAST_CHOICES = ("lay", "urban_site", "industry_site", "space", "boat")


def tell_action(log: Writer, seat: int, action: Action, source: str | None) -> Draft:
    """Returns the entry that the action has become a part of."""
    things, kind = log.things, action.kind
    if kind in _PART_OF:
        draft = log.current
        if not (draft and draft.under_way and (draft.part, draft.seat) == (_PART_OF[kind], seat)):
            draft = log.begin(_PART_OF[kind], seat, "")
        draft.choices.append(action)
        draft.clauses[draft.head] = action_so_far(log, seat, draft.choices)
        draft.under_way = kind not in _LAST_CHOICES
        return draft
    match kind:
        case "done":
            return log.current or log.open("forfeit", seat, "passes")
        case "do" | "patron_do":
            draft = _resolve(log, seat, things.index.effects[action.effect or ""], source)
            if kind == "patron_do":
                draft.clauses.append(("uses the Patron for it",))
            return draft
        case "play":
            return log.open("tile", seat, "plays ", things.tiles[action.tile or ""])
        case "buy":
            return _buy(log, seat, action)
        case "fulfill":
            return log.open("fulfill", seat, "fulfills ", things.contracts[action.contract or ""])
        case "recharge" | "recharge_with":
            return log.open("recharge", seat, "recharges")
        case "patron":
            patron = things.index.experiments[log.experiments[seat] or ""].patron
            assert patron is not None
            return log.begin("patron", seat, f"uses the Patron [{patron_power_words(patron)}]")
        case "move":
            return log.begin("move", seat, f"puts the Presence marker in {action.city}")
        case "experiment":
            return log.open("setup", seat, f"picks {things.experiments[action.experiment or '']}")
        case "bid":
            return log.open("setup", seat, f"bids {action.amount} VP")
        case "pass":
            return log.open("setup", seat, "leaves the auction")
    entry_kind, alone, clause = _CONSEQUENCES[kind]
    draft = log.of_seat(seat, entry_kind)
    if clause:
        draft.clauses.append(clause(log, action))
    elif not draft.clauses:
        draft.clauses.append((alone,))
    return draft


_REWARD: tuple[EntryKind, str, None] = ("gain", "takes a reward", None)
_CONSEQUENCES: dict[str, tuple[EntryKind, str, Callable[[Writer, Action], Clause] | None]] = {
    "unlock": ("technology", "", lambda log, a: ("unlocks ", _technology(log, a))),
    "score": ("technology", "", lambda _, a: ("takes VP instead of a Technology",)),
    "marker": ("recharge", "", lambda _, a: (f"places a Milestone marker on {a.space}",)),
    "nucleum": ("recharge", "", lambda _, a: (f"puts a Nucleum in {a.plant}",)),
    "reward": ("gain", "", lambda _, a: (f"also gets the reward of Contract space {a.space}",)),
    **dict.fromkeys(("store", "store_as_worker", "advance"), _REWARD),
    **dict.fromkeys(("convert_worker", "convert_uranium"), ("convert", "exchanges", None)),
}
"""Choices that join the seat's open entry. For each: the kind and the words of an entry that it has
to open, and the clause that it adds, unless the entry's amounts tell it."""


def _technology(log: Writer, action: Action) -> Face:
    return log.things.technologies[action.technology or ""]


def _resolve(log: Writer, seat: int, effect: effects.Effect, source: str | None) -> Draft:
    """An action or a tile's half has an entry of its own, and a reward joins what gave it."""
    current = log.current
    is_reward = source is None and current is not None and current.seat == seat
    if (
        current
        and is_reward
        and (isinstance(effect, effects.TakeTile) or type(effect) not in _STARTS)
    ):
        return current
    if type(effect) in _STARTS:
        kind, words = _STARTS[type(effect)]
        draft = log.begin(kind, seat, words)
        draft.under_way = True
        return draft
    if source == "tile":
        return log.open("subsidize", seat, "takes the tile's bonus")
    if source == "railway" or seat != log.turn_player:
        return log.open("subsidize", seat, "takes the bonus of a matched railway")
    return log.open("gain", seat, "takes a reward")


def _buy(log: Writer, seat: int, action: Action) -> Draft:
    draft, face = log.of_seat(seat, "develop"), log.things.tiles[action.tile or ""]
    if draft.part == "develop" and draft.under_way:
        first = [
            part for each in draft.choices for part in (log.things.tiles[each.tile or ""], " and ")
        ]
        draft.clauses[draft.head] = ("takes ", *first, face, " from the market")
        draft.choices.append(action)
    else:
        draft.clauses.append(("takes ", face, " from the market"))
    return draft
