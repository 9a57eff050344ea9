"""A real table needs instructions, and may draw an unknown tile, which replaces a stand-in."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, Literal

from msgspec.structs import asdict, replace

from nucleum.components import read_corrections
from nucleum.components.names import name_key
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, InvalidData
from nucleum.hosting.faces import faces
from nucleum.rules.terms import CHANCE
from nucleum.wording.log.handling import handling
from nucleum.wording.log.things import things_of

Deck = Literal["base", "advanced"]


def with_drawn_tile(game: Game, halves: Sequence[str], colors: Sequence[str], deck: Deck) -> Game:
    """A copy whose components have a tile with this face, and in which that tile is now drawn."""
    outcomes = map(game.describe, game.legal_actions()) if game.current_player == CHANCE else ()
    names = [each.tile for each in outcomes if each.kind == "draw_tile" and each.tile]
    if not names:
        raise IllegalAction("no Action tile is being drawn")
    face = {"halves": list(halves), "colors": list(colors)}
    for name, entry in _holders(game, names, deck):
        options = game.options.to_dict() | {"components": _corrected(game, name, face | entry)}
        try:
            changed = Game.from_record(replace(game.record, options=options))
            changed.apply(f"draw {name}")
        except (IllegalAction, InvalidData) as error:
            # With another face, that tile would have changed the game so far, or cannot be drawn.
            if isinstance(error, InvalidData) and (error.place or "").startswith("options"):
                raise InvalidData(f"no game can be played with that tile: {error.cause}") from None
        else:
            return changed
    raise IllegalAction("this draw is among tiles that are on the table already; pick one of them")


def _holders(game: Game, names: list[str], deck: Deck) -> Iterator[tuple[str, dict[str, Any]]]:
    """The stand-ins that could be drawn, the least known first, and then a new advanced tile."""
    tiles, known = index_of(game.edition).tiles, faces(game)["tiles"]
    # One that was picked at an earlier draw has the face of a real tile.
    picked = {game.describe(action).tile for action in game.history}
    unsure = [n for n in names if n not in picked and set(known[n]["stand_in"]) - {"deck"}]
    unsure.sort(key=lambda name: (tiles[name].deck != deck, -len(known[name]["stand_in"])))
    yield from ((name, {"deck": tiles[name].deck} if tiles[name].deck else {}) for name in unsure)
    yield next(name for n in count(51) if (name := f"U{n}") not in tiles), {"deck": "advanced"}


def _corrected(game: Game, name: str, entry: dict[str, Any]) -> dict[str, Any]:
    given = game.options.components
    data: dict[str, Any] = given.to_dict() if given else {"revision": game.options.revision}
    tiles = {k: v for k, v in data.get("tiles", {}).items() if name_key(k) != name_key(name)}
    return read_corrections(data | {"tiles": tiles | {name: entry}}).to_dict()


def instructions(game: Game, since: int = 0) -> list[dict[str, Any]]:
    """`game.log(since)`, each entry with its `handling`: what to do with the pieces."""
    things, now = things_of(game.edition), game.position
    return [asdict(entry) | {"handling": handling(things, entry, now)} for entry in game.log(since)]
