"""What a page is told about a game. It holds no seed, and no draw that is still to come."""

from collections.abc import Sequence
from typing import Any

from nucleum.bots.deciding import derived_seed
from nucleum.bots.messages import legal_data
from nucleum.engine.game import Game
from nucleum.formats.pieces import piece_of
from nucleum.hosting.faces import faces
from nucleum.hosting.picture import map_picture
from nucleum.hosting.previews import Preview, previews
from nucleum.hosting.real_table import instructions
from nucleum.hosting.refusals import Refusal, refusals, refusals_after
from nucleum.hosting.seating import HUMAN, needs_no_file
from nucleum.hosting.trials import after
from nucleum.hosting.view import is_last_turn, view
from nucleum.rules.terms import CHANCE
from nucleum.web.explanations import explanations
from nucleum.web.game_store import GameStore
from nucleum.web.open_game import Saved
from nucleum.web.sitting import Sitting


def picture_state(store: GameStore, saved: Saved, seats: list[str]) -> dict[str, Any]:
    """What a page needs to draw the table."""
    game, metadata = saved.game, saved.metadata
    winners = metadata.winners(game, seats)
    ended = {} if winners is None else {"is_over": True, "winners": winners, "current_player": None}
    return {
        "version": saved.version,
        "edition": saved.edition,
        "explicit": game.options.chance == "explicit",
        "seats": [
            {"spec": spec, "title": store.players.get(spec, spec), "name": name}
            | {"resigned": seat in metadata.resigned}
            for seat, (spec, name) in enumerate(zip(seats, metadata.names, strict=True))
        ],
        "view": view(game) | ended,
        "map": map_picture(game),
        "last_turn": is_last_turn(game),
    }


def playing_state(store: GameStore, sitting: Sitting, since: int = 0) -> dict[str, Any]:
    """The table, the choices of whoever asks, and the log from `history[since]` on."""
    opened, saved, seat = sitting
    game, linked = saved.game, _linked(store, sitting)
    state = picture_state(store, saved, opened.seats(saved))
    goes_on = not state["view"]["is_over"]
    bot = goes_on and opened.seating(saved).bot_decides(game)
    decides = goes_on and not bot and seat in (None, game.current_player)
    for each in state["seats"]:
        # The spec of the owner's own bot is a path.
        if seat is not None and each["spec"] != HUMAN and not needs_no_file(each["spec"]):
            each.update(spec="bot", title="Bot")
    return state | {
        "name": opened.path.name,
        "stamp": _stamp(sitting, linked),
        "seat": seat,
        "linked": linked,
        "bot": bot,
        **choices(game, decides),
        "outcomes": legal_data(game) if decides and game.current_player == CHANCE else [],
        # The entry that holds the action before `since` may have grown.
        "since": max(0, since - 1),
        "log": (instructions if state["explicit"] else Game.log)(game, max(0, since - 1)),
    }


def components(game: Game) -> dict[str, Any]:
    """What stays the same for a whole game: the faces of its components, and its rules."""
    return faces(game) | {"glossary": explanations(game.edition, game.options)}


def choices(game: Game, decides: bool) -> dict[str, Any]:
    """What a page can pick, and why it cannot pick the rest. Nothing, unless it `decides`."""
    offered = previews(game) if decides else []
    shortcuts = _shortcuts(game, offered)
    reasons = _reasons(game, shortcuts) if decides else []
    return {"previews": offered, "reasons": reasons, "shortcuts": shortcuts}


def choices_after(game: Game, actions: Sequence[int | str]) -> dict[str, Any]:
    """The next choices of an action that a page has begun."""
    return {"previews": previews(after(game, actions)), "reasons": refusals_after(game, actions)}


def stamp(store: GameStore, sitting: Sitting) -> str:
    """Differs when the `playing_state` does. Pages ask for it to learn of each other's moves."""
    return _stamp(sitting, _linked(store, sitting))


def _stamp(sitting: Sitting, linked: list[int]) -> str:
    opened, saved, _ = sitting
    return str(derived_seed(opened.path.name, saved.version, saved.metadata, linked))


def _linked(store: GameStore, sitting: Sitting) -> list[int]:
    return store.links.seats(sitting.opened.path.name, sitting.saved.metadata.game)


def _shortcuts(game: Game, offered: list[Preview]) -> dict[int, list[Preview]]:
    """The first choices of each action on offer, so that a Building can be picked directly."""
    starters = (p for p in offered if p.action["kind"] == "do" and p.continues and not p.energizes)
    return {p.action["id"]: previews(after(game, [p.action["id"]])) for p in starters}


def _reasons(game: Game, shortcuts: dict[int, list[Preview]]) -> list[Refusal]:
    """Those of this decision, and those for the things that no shortcut can pick."""
    possible = {preview.action["id"] for first in shortcuts.values() for preview in first}
    ahead = (r for action in shortcuts for r in game.reasons(after=action))
    things = (
        r for r in ahead if r.action not in possible and not piece_of(game.describe(r.action))
    )
    return refusals(game, [*game.reasons(), *things])
