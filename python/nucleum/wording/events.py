"""Events in words."""

from collections.abc import Iterable, Iterator

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.formats.events import Event, Resource, with_history_lengths
from nucleum.formats.positions import Position
from nucleum.formats.results import BaronStep
from nucleum.rules.terms import CHANCE
from nucleum.wording.actions import sentence

CAUSES = {
    "setup": "at the start",
    "effect": "",
    "income": "as income",
    "income_overflow": "for passing the end of an income track",
    "recharge": "in the Recharge",
    "conversion": "by converting",
    "store": "",
    "urbanize": "for Urbanize",
    "industrialize": "for Industrialize",
    "develop": "for taking tiles",
    "contract": "for the Contract action",
    "energize": "for Energize",
    "enrich": "by enriching",
    "fee": "as a Turbine fee",
    "railway": "for the railway",
    "inauguration": "for an inauguration",
    "boat": "for the Boat",
    "move": "for moving the Presence marker",
    "price": "as the price of an effect",
    "subsidize": "for Subsidize",
    "technology": "instead of a Technology",
    "patron": "for the Patron",
    "kings_day": "on King's Day",
    "end_condition": "for meeting an end condition",
}
"""Every cause of a change, with its words."""

_NOUNS = {
    "thaler": ("Thaler", "Thaler"),
    "workers": ("Worker", "Workers"),
    "uranium": ("Uranium", "Uranium"),
    "achievements": ("Achievement", "Achievements"),
    "vp": ("VP", "VP"),
}
_SENTENCES = {
    ("kings_day", None): "King's Day is held",
    ("last_round", None): "The end is triggered: this round is finished, and one more is played",
    ("end_condition", "tiles"): "meets an end condition: the Action deck is empty",
    ("end_condition", "contracts"): "meets an end condition: both Contract stacks are empty",
    ("end_condition", "recharges"): "meets an end condition: everyone has recharged three times",
    ("end_condition", "technologies"): "meets an end condition: all its Technologies are unlocked",
    ("end_condition", "vp"): "meets an end condition: the flag on the VP track is reached",
    ("game_over", "over"): "The game is over",
    ("game_over", "truncated"): "The game stops at its limit of turns",
    ("switch", "when_short"): "Conversions are now offered when a payment is short",
    ("switch", "any_time"): "Conversions are now offered at any time",
}


def amount_words(amount: int, resource: Resource, signed: bool = False) -> str:
    """As "1 Worker" or "+2 Workers"."""
    return f"{amount:{'+' * signed}} {_NOUNS[resource][abs(amount) != 1]}"


def with_texts(events: Iterable[Event], edition: Edition, now: Position) -> list[Event]:
    """An engine's events with their texts. These name only what never changes once it is placed."""
    index, actions = index_of(edition), edition.table.actions

    def text(event: Event) -> str:
        if event.action is not None:
            seat = CHANCE if event.seat is None else event.seat
            return sentence(index, now, seat, actions[event.action])
        if event.resource and event.amount and event.cause:
            amount = amount_words(abs(event.amount), event.resource)
            verb = "gains" if event.amount > 0 else "spends"
            return f"{verb} {amount} {CAUSES[event.cause]}".rstrip()
        if event.kind == "turn":
            return f"begins turn {event.turn + 1}"
        return _SENTENCES.get((event.kind, event.subject), event.text)

    return [msgspec.structs.replace(event, text=text(event)) for event in events]


def baron_steps(events: Iterable[Event], edition: Edition, explicit: bool) -> Iterator[BaronStep]:
    """The Barons' part of all events of a game, with each change of a resource told once."""
    for after, event in with_history_lengths(events, explicit):
        if event.seat and (text := baron_text(event, edition)):
            yield BaronStep(after, event.seat, text, event.rule)


def is_barons(event: Event, edition: Edition) -> bool:
    return bool(edition.ruleset.solo and event.seat)


def baron_text(event: Event, edition: Edition) -> str | None:
    """What a Baron's log says of an event. None if it is no Baron's, or a step has said it."""
    if not is_barons(event, edition) or event.kind == "turn":
        return None
    if event.action is not None:
        drawn = edition.table.actions[event.action]
        texts = {
            "roll": f"rolls {drawn.amount}",
            "draw_logic": f"draws the Logic card {drawn.card}",
        }
        return texts.get(drawn.kind)
    if event.amount is None or event.cause in ("fee", "inauguration", "kings_day", "end_condition"):
        return event.text
    # A Baron's own steps name what they gain, and the price of a Boat.
    return event.text if event.amount < 0 and event.cause != "boat" else None
