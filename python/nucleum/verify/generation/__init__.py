"""Generates rich positions: crowded maps, stocked seats, and limits that are about to be met."""

from random import Random
from typing import Any

from nucleum.editions.catalog import Edition, edition_for
from nucleum.editions.options import Options
from nucleum.formats import positions
from nucleum.formats.positions import Position
from nucleum.rules.content import Contract
from nucleum.rules.inventory import choosable_effects
from nucleum.rules.notation import effect_text
from nucleum.rules.ruleset import Ruleset
from nucleum.verify.generation.decks import deal_contracts, deal_tiles
from nucleum.verify.generation.extras import add_extras, unbox_gold
from nucleum.verify.generation.featured import FeaturedPower, featured_powers
from nucleum.verify.generation.pieces import build, lay_railways
from nucleum.verify.generation.plans import make_plans
from nucleum.verify.generation.seats import after_setup, unlock_some
from nucleum.verify.generation.supplies import set_ending, stock_board, stock_seat
from nucleum.verify.generation.themes import MIXED, Theme


def rich_position(
    options: Options,
    random: Random,
    theme: Theme = MIXED,
    focus: Contract | None = None,
    featured: FeaturedPower | None = None,
) -> Position:
    """A valid position in play, which need not be reachable.

    The seat whose turn it is can claim `focus`, is near its requirement, and has `featured`.
    """
    edition = edition_for(options)
    ruleset, position = edition.ruleset, after_setup(options, featured, random)
    players, active = position["players"], position["turn_player"]
    # Now and then the game is about to be truncated.
    position["turn"] = max(0, options.max_turns - 3) if random.random() < 0.03 else 0
    for seat, player in enumerate(players):
        unlock_some(ruleset, player, featured if seat == active else None, random)
    plans = make_plans(ruleset, random, active, theme, focus, featured)

    spare_tiles = deal_tiles(ruleset, position, plans, random)
    lay_railways(ruleset, position, plans, spare_tiles, random.choice(theme.finishing), random)
    deal_contracts(ruleset, position, plans, focus, random)
    for seat in sorted(range(ruleset.seats), key=lambda seat: seat != active):
        build(ruleset, position, seat, plans[seat], random)
        stock_seat(ruleset, players[seat], plans[seat], random)
        add_extras(ruleset, position, seat, plans[seat], random)
    stock_board(ruleset, position["board"], random)
    unbox_gold(ruleset, position, random)
    set_ending(ruleset, position, random)
    _begin_turn(ruleset, position, (featured and featured.opening) or theme.opening, random)
    if (featured and featured.technology) or (
        position["turn_kind"] == "tile" and random.random() < 0.3
    ):
        position["turn_kind"] = position["turn_kind"] or "tile"
        position["pending"].insert(0, {"step": "technology", "seat": active, "level": 3})
    if position["turn_kind"] and random.random() < 0.3:
        _interrupt(edition, position, random)
    return positions.unwrap(position)[1]


def _begin_turn(
    ruleset: Ruleset, position: dict[str, Any], opening: str | None, random: Random
) -> None:
    """Starts the turn with the opening; without one, mostly as if any tile had been played."""
    seat, pending = position["turn_player"], position["pending"]
    pool = position["players"][seat]["pool"]
    railways = [tile.name for tile in ruleset.tiles if tile.colors and tile.name in pool]
    if opening == "railway" and railways:
        position["turn_kind"] = "railway"
        pending.append({"step": "railway", "seat": seat, "tile": random.choice(railways)})
    elif opening != "recharge" and (opening or random.random() < 0.7):
        position["turn_kind"] = "tile"
        halves = sorted(_halves(ruleset, opening, random))
        pending.append({"step": "actions", "seat": seat, "effects": halves, "window": "tile"})


def _interrupt(edition: Edition, position: dict[str, Any], random: Random) -> None:
    """A rival acts first, as after a match. Its abilities apply then, but its Patron must not."""
    players = position["players"]
    seat = (position["turn_player"] + random.randrange(1, len(players))) % len(players)
    name = players[seat]["experiment"]
    powers = [each for each in featured_powers(edition) if each.experiment.name == name]
    power = random.choice([each for each in powers if each.patron and each.opening] or powers)
    halves = _halves(edition.ruleset, power.opening, random)[:1]
    step = {"step": "actions", "seat": seat, "effects": halves, "window": None}
    position["pending"].insert(0, step)


def _halves(ruleset: Ruleset, opening: str | None, random: Random) -> list[str]:
    if opening == "directive":
        return [effect_text(e) for t in ruleset.tiles if t.name == "Directive" for e in t.effects]
    effects = [*choosable_effects(ruleset)]
    return random.choices([e for e in effects if opening and opening in e] or effects, k=2)
