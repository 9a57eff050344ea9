"""The resources, tracks and end conditions of a generated position. Extremes are likely."""

from random import Random
from typing import Any

from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD, SILVER
from nucleum.verify.generation.plans import Plan
from nucleum.verify.generation.seats import experiment_of


def stock_seat(ruleset: Ruleset, player: dict[str, Any], plan: Plan, random: Random) -> None:
    """Gives a seat the resources, income, VP and Milestone markers of its plan."""
    setup, board = ruleset.setup, ruleset.player_board
    most_workers = setup.total_workers - len(player["railways"]) - len(player["coal_mines"])
    last_step = len(board.income.vp) - 1
    player["thaler"], player["workers"] = plan.thaler, min(most_workers, plan.workers)
    player["achievements"] = plan.achievements
    player["income"] = {
        track: last_step if random.random() < plan.full_income else random.randint(0, last_step)
        for track in player["income"]
    }
    player["vp"] = setup.flag - plan.below_flag

    rooms = [mine for mine in player["mines"] for _ in range(board.rows[mine["row"] - 1].capacity)]
    for mine in random.sample(rooms, min(plan.uranium, len(rooms))):
        mine["uranium"] += 1

    tiers = random.sample(ruleset.side_board.tiers, plan.markers)
    # A tier's first space is the likeliest, so that markers tie on King's Day.
    spaces = (random.choice((0, *tier, *tier[:1] * len(tier))) for tier in tiers)
    player["markers"] = sorted(spaces)


def stock_board(ruleset: Ruleset, board: dict[str, Any], random: Random) -> None:
    """Places Nucleums, and uses up some coal."""
    board["nucleums"] = [
        plant.city
        for plant in ruleset.map.plants
        if plant.nucleum or (plant.nucleum_space and random.random() < 0.7)
    ]
    board["segment_nucleums"] = [has and random.random() < 0.6 for has in board["segment_nucleums"]]
    for area in ruleset.map.coal_areas:
        imports = random.randint(0, 2 * area.wagons)
        at_1 = max(0, area.wagons - imports)
        board["coal"][area.name] = {"at_1": at_1, "at_2": min(imports, 2 * area.wagons - imports)}


def set_ending(ruleset: Ruleset, position: dict[str, Any], random: Random) -> None:
    """List the end conditions that the position meets, as reading it requires."""
    setup, board, players = ruleset.setup, position["board"], position["players"]
    tiles = {*board["market"], *board["removed_tiles"]}
    contracts = {*board["offer"], *board["removed_contracts"]}
    for player in players:
        tiles.update(player["pool"], player["played"], (r["tile"] for r in player["railways"]))
        tiles.update(player["baron"]["queue"] if player["baron"] else ())
        contracts.update(player["fulfilled"], *player["contracts"])
    tiles_seen = sum(tile.name in tiles for tile in ruleset.tiles if tile.deck)
    base_tiles = sum(tile.deck == "base" for tile in ruleset.tiles)
    seen = sum(c.name in contracts for c in ruleset.contracts if c.deck in (SILVER, GOLD))
    extra = sum(experiment_of(ruleset, player).extra_contracts for player in players)
    dealt = seen - board["unboxed_gold"]
    barons = [player for player in players if player["baron"]]
    barons_are_done = bool(barons) and all(len(baron["markers"]) > 3 for baron in barons)
    met = {
        "tiles": tiles_seen == base_tiles + setup.advanced_tiles,
        "contracts": dealt == setup.silver_contracts + setup.gold_contracts + 2 * extra,
        "recharges": not barons and all(len(player["markers"]) >= 3 for player in players),
    }
    position["end_conditions"] = [name for name in met if met[name]]
    if len(position["end_conditions"]) >= setup.end_conditions or barons_are_done:
        rest_of_round = ruleset.seats - 1 - position["turn_player"]
        position["turns_left"] = rest_of_round + random.choice((0, ruleset.seats))
