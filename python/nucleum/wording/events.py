"""Events in words."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import force_setattr

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.formats.events import Event
from nucleum.formats.positions import Position
from nucleum.rules.terms import CHANCE
from nucleum.wording.actions import fixed_sentence, sentence
from nucleum.wording.amounts import amount_words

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

SENTENCES: dict[tuple[str, str | None], str] = {
    ("kings_day", None): "King's Day is held",
    ("last_round", None): "The end is triggered: this round is finished, and one more is played",
    ("end_condition", "tiles"): "meets an end condition, as the Action deck is empty",
    ("end_condition", "contracts"): "meets an end condition, as both Contract stacks are empty",
    ("end_condition", "recharges"): "meets an end condition, as everyone has recharged three times",
    (
        "end_condition",
        "technologies",
    ): "meets an end condition, as every own Technology is unlocked",
    ("end_condition", "vp"): "meets an end condition, as the flag on the VP track is reached",
    ("game_over", "over"): "The game is over",
    ("game_over", "truncated"): "The game stops at its limit of turns",
    ("switch", "when_short"): "Conversions are now offered when a payment is short",
    ("switch", "any_time"): "Conversions are now offered at any time",
}


def with_texts(
    events: list[Event], edition: Edition, position: Callable[[], Position]
) -> list[Event]:
    """Fills in the texts that an engine's events lack. They name only what stays once placed."""
    index, actions = index_of(edition), edition.table.actions
    if not (unworded := [event for event in events if not event.text]):
        return events
    now = position()
    for event in unworded:
        if event.action is None:
            text = fixed_text(event, edition)
        else:
            text = sentence(index, now, _decider(event), actions[event.action])
        force_setattr(event, "text", text)
    return events


def fixed_text(event: Event, edition: Edition) -> str:
    """The event's text, or "" if that depends on the position."""
    if event.kind == "baron":
        return event.text
    if event.action is not None:
        action = edition.table.actions[event.action]
        return fixed_sentence(index_of(edition), _decider(event), action)
    if event.amount:
        return _change_words(event.amount, event.resource, event.cause)
    if event.kind == "turn":
        return f"begins turn {event.turn + 1}"
    if event.kind == "inauguration":
        return f"has completed the line {event.subject}"
    return SENTENCES[event.kind, event.subject]


def _decider(event: Event) -> int:
    return CHANCE if event.seat is None else event.seat


@lru_cache(maxsize=1024)
def _change_words(amount: int, unit: str, cause: str | None) -> str:
    verb = "gains" if amount > 0 else "spends"
    return f"{verb} {amount_words(abs(amount), unit)} {CAUSES[cause or 'effect']}".rstrip()
