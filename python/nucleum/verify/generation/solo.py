"""Generates rich solo positions, by putting Barons in the other seats of a generated position."""

from random import Random
from typing import Any

from msgspec.structs import replace

from nucleum.baron.genius import GENIUS
from nucleum.baron.patrons import URBANIST
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options
from nucleum.formats import positions
from nucleum.formats.positions import Position
from nucleum.rules.content import Contract
from nucleum.rules.inventory import all_effects
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import SPECIALIZATIONS, Solo
from nucleum.rules.terms import PARK
from nucleum.verify.generation import rich_position
from nucleum.verify.generation.featured import FeaturedPower
from nucleum.verify.generation.seats import experiment_of
from nucleum.verify.generation.supplies import set_ending
from nucleum.verify.generation.themes import MIXED, Theme


def solo_position(
    options: Options,
    random: Random,
    theme: Theme = MIXED,
    focus: Contract | None = None,
    featured: FeaturedPower | None = None,
) -> Position:
    """As `rich_position`. It is the player's turn."""
    ruleset = edition_for(options).ruleset
    assert ruleset.solo is not None
    names = _experiments(options, ruleset, featured, random)
    shared = replace(
        options, players=ruleset.seats, barons=0, sly=False, offer=None, experiments=names
    )
    start = rich_position(shared, random, theme, focus, featured)
    while not _suits(ruleset, start):
        start = rich_position(shared, random, theme, focus, featured)
    position = positions.wrap(options, start.to_json().encode())
    position["pending"] = [step for step in position["pending"] if step["seat"] == 0]
    for player in position["players"][1:]:
        _hand_over(ruleset, ruleset.solo, position["board"], player, random)
    position["solo"] = _solo_fields(ruleset, ruleset.solo, position["players"], random)
    position["turns_left"] = None
    set_ending(ruleset, position, random)
    return positions.unwrap(position)[1]


def _suits(ruleset: Ruleset, start: Position) -> bool:
    """Seat 0 has the turn, and no effect is that of an Experiment that the solo game lacks."""
    listed = {effect for step in start.pending for effect in step.get("effects", ())}
    return start.turn_player == 0 and listed <= all_effects(ruleset).keys()


def _experiments(
    options: Options, ruleset: Ruleset, featured: FeaturedPower | None, random: Random
) -> tuple[str, ...]:
    given = options.experiments if isinstance(options.experiments, tuple) else ()
    given = given or ((featured.experiment.name,) if featured else ())
    free = [each.name for each in ruleset.experiments if each.name not in given]
    return (*given, *random.sample(free, ruleset.seats - len(given)))


def _hand_over(
    ruleset: Ruleset, solo: Solo, board: dict[str, Any], player: dict[str, Any], random: Random
) -> None:
    """The seat keeps its pieces on the map, its tiles, Thaler, Workers and VP."""
    experiment = experiment_of(ruleset, player)
    patron = experiment.name if experiment.name in solo.patrons else None
    kept = {*experiment.tiles, *(tile.name for tile in ruleset.tiles if tile.deck)}
    queue = [tile for tile in player["pool"] + player["played"] if tile in kept]
    queue += ["Park"] * (patron == URBANIST.experiment)
    random.shuffle(queue)

    held = [name for space in player["contracts"] for name in space]
    board["removed_contracts"] += held + player["fulfilled"]
    recharges = min(len(player["markers"]), 3)
    track = [space for tier in ruleset.side_board.tiers for space in tier]
    built = {each["building"] for each in player["buildings"]}
    parks = [b.name for b in ruleset.buildings if PARK in b.icons and b.name not in built]
    player["baron"] = {
        "queue": queue,
        "specializations": random.sample(
            SPECIALIZATIONS, (recharges + 1) * (patron == GENIUS.experiment)
        ),
        "park": random.choice(parks) if parks and patron == URBANIST.experiment else None,
    }
    player["markers"] = track[::6][: recharges + 1]
    player["contracts"] = [[] for _ in player["contracts"]]
    player["income"] = dict.fromkeys(player["income"], 0)
    player["patron_used"] = False
    for field in ("pool", "played", "technologies", "fulfilled"):
        player[field] = []
    for field in ("achievements", "followers", "technology_points", "special_vp", "potential"):
        player[field] = 0
    for mine in player["mines"]:
        mine["uranium"] = 0
    for mine in player["coal_mines"]:
        mine["slot"] = None


def _solo_fields(
    ruleset: Ruleset, solo: Solo, players: list[dict[str, Any]], random: Random
) -> dict[str, Any]:
    """The flag stays ahead of every seat."""
    faces = [card.name for card in solo.logic_cards]
    lead = ruleset.setup.flag - max(player["vp"] for player in players)
    return {
        "die": None,
        "logic_card": None,
        "logic_drawn": random.sample(faces, random.randint(0, len(faces))),
        "acted": False,
        "flag_lowered": random.randrange(min(lead, 10)),
        "unboxed_tiles": 0,
        "first_mining_rubble": None,
    }
