"""Writes a player's actions into the log: each opens an entry, or adds to the open one."""

from collections.abc import Callable

from nucleum.formats.log import EntryKind, Face
from nucleum.rules import effects
from nucleum.rules.actions import Action
from nucleum.wording.components import patron_power_words
from nucleum.wording.effects import plain_words
from nucleum.wording.log.boards import marker_words, space_reward
from nucleum.wording.log.choices import FUEL, action_so_far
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
_FROM_THE_MARKET = " from the market"
_ENERGIZING = ("copy", "power", "power_on_board", "plant", "fee", "enrich", *FUEL)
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
    if part := _PART_OF.get(kind):
        draft = log.current
        if not (draft and draft.under_way and draft.part == part and draft.seat == seat):
            draft = log.begin(part, seat, "")
        draft.choices.append(action)
        if action.amount != 0 or len(draft.choices) == 1:
            draft.clauses[draft.head] = action_so_far(log, seat, draft.choices)
        draft.under_way = kind not in _LAST_CHOICES
        return draft
    match kind:
        case "done":
            draft = log.current or log.open("forfeit", seat, "passes")
            if source == draft.kind == "tile" and draft.seat == seat and len(draft.clauses) == 1:
                draft.clauses.append(("leaves it unused",))
            return draft
        case "do" | "patron_do":
            effect, current = things.index.effects[action.effect or ""], log.current
            if current and isinstance(current.effect, effects.CopyTechnology):
                current.clauses.append((f"copies the effect [{plain_words(effect)}]",))
            draft = _resolve(log, seat, effect, source)
            draft.effect = effect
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
    "marker": ("recharge", "", lambda log, a: (marker_words(log, a.space or 0),)),
    "nucleum": ("recharge", "", lambda _, a: (f"puts a Nucleum in {a.plant}",)),
    "reward": ("gain", "", lambda log, a: (_other_reward(log, a),)),
    **dict.fromkeys(("store", "store_as_worker", "advance"), _REWARD),
    **dict.fromkeys(("convert_worker", "convert_uranium"), ("convert", "exchanges", None)),
}
"""Choices that join the seat's open entry. For each: the kind and the words of an entry that it has
to open, and the clause that it adds, unless the entry's amounts tell it."""


def _other_reward(log: Writer, action: Action) -> str:
    return f"also gets another space's reward {space_reward(log.things, action.space)}"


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
    last = draft.clauses[-1] if draft.clauses else ()
    if draft.part == "develop" and draft.under_way and not draft.choices:
        draft.clauses[draft.head] = ("takes ", face, _FROM_THE_MARKET)
        draft.choices.append(action)
    elif last and last[-1] is _FROM_THE_MARKET:
        draft.clauses[-1] = (*last[:-1], " and ", face, _FROM_THE_MARKET)
    else:
        draft.clauses.append(("takes ", face, _FROM_THE_MARKET))
    return draft
