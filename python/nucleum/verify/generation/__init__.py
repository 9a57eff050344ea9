"""Generates rich positions: crowded maps, stocked seats, and limits that are about to be met."""

from random import Random
from typing import Any

from msgspec.structs import replace

from nucleum import positions
from nucleum.game import Game
from nucleum.options import Options
from nucleum.positions import Position
from nucleum.rules.content import Contract
from nucleum.rules.inventory import choosable_effects
from nucleum.rules.ruleset import Ruleset
from nucleum.verify.generation.decks import deal_contracts, deal_tiles
from nucleum.verify.generation.pieces import build, lay_railways
from nucleum.verify.generation.plans import make_plans
from nucleum.verify.generation.supplies import set_ending, stock_board, stock_seat
from nucleum.verify.generation.themes import MIXED, Theme


def rich_position(
    options: Options, random: Random, theme: Theme = MIXED, focus: Contract | None = None
) -> Position:
    """A valid position in play, which need not be reachable.

    The seat whose turn it is can claim `focus`, and is near its requirement.
    """
    game = _after_setup(options, random)
    ruleset, position = game.ruleset, game.to_dict()
    active = position["turn_player"] = random.randrange(ruleset.seats)
    # Now and then the game is about to be truncated.
    position["turn"] = max(0, options.max_turns - 3) if random.random() < 0.03 else 0
    plans = make_plans(ruleset, random, active, theme, focus)

    spare_tiles = deal_tiles(ruleset, position, plans, random)
    lay_railways(ruleset, position, plans, spare_tiles, random.choice(theme.finishing), random)
    deal_contracts(ruleset, position, plans, focus, random)
    for seat in sorted(range(ruleset.seats), key=lambda seat: seat != active):
        build(ruleset, position, seat, plans[seat], random)
        stock_seat(ruleset, position["players"][seat], plans[seat], random)
    stock_board(ruleset, position["board"], random)
    set_ending(ruleset, position, random)
    _begin_turn(ruleset, position, theme.opening, random)
    return positions.unwrap(position)[1]


def _after_setup(options: Options, random: Random) -> Game:
    """A real setup supplies the Rubble, the Neutral Buildings and the Milestone tiles."""
    plain = replace(options, chance="sampled", conversions="when_short")
    game = Game._open(plain, random.getrandbits(64), None)
    while game._position().phase == "setup":
        game.apply(random.choice(game.legal_actions()))
    return game


def _begin_turn(
    ruleset: Ruleset, position: dict[str, Any], opening: str | None, random: Random
) -> None:
    """Mostly as if a tile with any effects had been played, often with a Technology to unlock."""
    seat, pending = position["turn_player"], position["pending"]
    pool = position["players"][seat]["pool"]
    railways = [tile.name for tile in ruleset.tiles if tile.colors and tile.name in pool]
    if opening == "railway" and railways:
        position["turn_kind"] = "railway"
        pending.append({"step": "railway", "seat": seat, "tile": random.choice(railways)})
    elif opening or random.random() < 0.7:
        position["turn_kind"] = "tile"
        effects = [*choosable_effects(ruleset)]
        halves = random.choices([e for e in effects if opening and opening in e] or effects, k=2)
        if random.random() < 0.4:
            pending.append({"step": "technology", "seat": seat, "level": 3})
        step = {"step": "actions", "seat": seat, "effects": sorted(halves), "window": "tile"}
        pending.append(step)
