"""What a training run plays, and how it learns."""

from collections.abc import Iterable
from typing import Any

import msgspec

from nucleum.editions.options import OptionArguments, make_options, whole_number
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.runs.stand_ins import shared_note, shared_stand_ins, stand_ins_of

UNIT_BLOCK, MAX_UNITS = 64, 512

_BOTH: OptionArguments = {"expansions": ("australia", "eri"), "patrons": True}
_AUSTRALIA: OptionArguments = {"expansions": ("australia",)}
_ERI: OptionArguments = {"expansions": ("eri",)}

_AUCTION: OptionArguments = {"auction": True}

# The share of the games, the players and the options. A position for four teaches twice as much as
# one for two, and a game has more of them.
_EVERY_VARIANT: tuple[tuple[int, int, OptionArguments], ...] = (
    (28, 2, {}),
    (9, 2, _BOTH),
    (2, 2, _BOTH | _AUCTION),
    (2, 2, _AUSTRALIA),
    (2, 2, _ERI),
    (7, 3, {}),
    (1, 3, _AUCTION),
    (4, 3, _BOTH),
    (1, 3, _AUSTRALIA),
    (5, 4, {}),
    (6, 4, _BOTH),
    (1, 4, _ERI | _AUCTION),
    (2, 1, {}),
    (2, 1, {"sly": True}),
    (1, 1, _BOTH),
    (1, 1, _BOTH | {"sly": True}),
    (1, 1, _AUSTRALIA | {"sly": True}),
    (1, 1, {"barons": 2}),
    (1, 1, _BOTH | {"barons": 2, "sly": True}),
)
# The same for games with random market tiles. Each has tiles of its own in every generation.
_RANDOM_TILES: tuple[tuple[int, int, OptionArguments], ...] = (
    (4, 2, {}),
    (4, 2, {}),
    (4, 2, {}),
    (2, 2, _BOTH),
    (2, 3, {}),
    (2, 4, {}),
)
_SET_BY_THE_MIX = ("expansions", "patrons", "barons", "sly")


class Variant(msgspec.Struct, frozen=True):
    """One kind of game in a run."""

    share: int
    options: dict[str, Any]
    """Keywords of `Game`, with any corrections and content as data."""
    random_tiles: bool = False


class Hyperparameters(msgspec.Struct, frozen=True):
    """The settings that may change when a run is resumed."""

    games: int = 1000
    """In one generation."""
    nodes: int = 40
    """For most turns of self-play. One in eight has eight times as many."""
    learning_rate: float = 1e-3
    calibrate: bool = False
    """Whether solo games are played at full strength."""

    def changed(
        self,
        games: int | None,
        nodes: int | None,
        learning_rate: float | None,
        calibrate: bool | None,
    ) -> "Hyperparameters":
        """These settings, with those that are given checked and put in."""
        rate = self.learning_rate if learning_rate is None else learning_rate
        if not isinstance(rate, float | int) or not 0 < rate <= 0.1:
            raise InvalidOptions(f"learning_rate must be above 0 and at most 0.1, not {rate!r}")
        return Hyperparameters(
            whole_number("games", self.games if games is None else games, 4, 20_000),
            whole_number("nodes", self.nodes if nodes is None else nodes, 2, 10_000),
            rate,
            self.calibrate if calibrate is None else bool(calibrate),
        )


def variants_for(players: int | None, every: bool, options: OptionArguments) -> list[Variant]:
    """The one variant with these options; with `every`, a mix of all tables and expansions."""
    if not every:
        return [_variant(1, 2 if players is None else players, options)]
    clashes = [name for name in _SET_BY_THE_MIX if options.get(name) is not None]
    if players is not None or clashes:
        raise InvalidOptions(
            "every variant means all player counts, expansions and Barons: "
            f"leave out {', '.join(clashes) or 'players'}"
        )
    return [
        _variant(share, count, options | own, mix is _RANDOM_TILES)
        for mix in (_EVERY_VARIANT, _RANDOM_TILES)
        for share, count, own in mix
    ]


def stand_in_note(variants: Iterable[Variant]) -> str:
    """What a report must say if a component of these variants is a stand-in; else nothing."""
    kinds: set[str] = set()
    for variant in variants:
        game = Game(seed=0, **variant.options)
        kinds.update(shared_stand_ins(game.options))
        named = game.options.experiments
        offered = [each.name for each in game.ruleset.experiments]
        if stand_ins_of(game.options, named if isinstance(named, tuple) else offered):
            kinds.add("Experiments' own pieces")
    return "".join(shared_note(sorted(kinds, key=str.lower)))


def checked_units(units: int) -> int:
    if whole_number("units", units, UNIT_BLOCK, MAX_UNITS) % UNIT_BLOCK:
        raise InvalidOptions(f"units must be a multiple of {UNIT_BLOCK}, not {units}")
    return units


def _variant(
    share: int, players: int, options: OptionArguments, random_tiles: bool = False
) -> Variant:
    checked = make_options(players, options | {"chance": "explicit"})
    Game.from_options(checked, 0)  # Faulty content is refused before anything is written.
    return Variant(share, msgspec.json.decode(msgspec.json.encode(checked.to_dict())), random_tiles)
