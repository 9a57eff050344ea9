"""Deals the Action tiles and the Contracts of a generated position."""

from random import Random
from typing import Any

from nucleum.rules.content import Contract
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD, INITIAL, SILVER
from nucleum.verify.generation.plans import Plan
from nucleum.verify.generation.seats import experiment_of, has_modifier


def deal_tiles(
    ruleset: Ruleset, position: dict[str, Any], plans: list[Plan], random: Random
) -> list[str]:
    """Fill the market and the pools, and give the tiles that are left for railways."""
    board = position["board"]
    base, advanced = (
        [tile.name for tile in ruleset.tiles if tile.deck == deck] for deck in ("base", "advanced")
    )
    deck = base + random.sample(advanced, ruleset.setup.advanced_tiles)
    random.shuffle(deck)
    board["market"] = [deck.pop() for _ in board["market"]]
    # Some stay to be drawn, unless the deck is to be empty.
    _take(deck, random.choice((0, 1, 1, 2, 3, 6)))
    for player, plan in zip(position["players"], plans, strict=True):
        tiles = player["pool"] + _take(deck, plan.tiles - len(player["pool"]))
        random.shuffle(tiles)
        played = random.randint(0, min(len(tiles), ruleset.player_board.tile_slots))
        played = random.choice((0, played))
        player["played"], player["pool"] = tiles[:played], tiles[played:]
    return deck


def deal_contracts(
    ruleset: Ruleset,
    position: dict[str, Any],
    plans: list[Plan],
    focus: Contract | None,
    random: Random,
) -> None:
    """Deal the offer and each seat's Contracts anew."""
    board, players, active = position["board"], position["players"], position["turn_player"]
    extra = sum(experiment_of(ruleset, player).extra_contracts for player in players)
    sizes = {
        INITIAL: ruleset.seats,
        SILVER: ruleset.setup.silver_contracts + extra,
        GOLD: ruleset.setup.gold_contracts + extra,
    }
    stacks = []
    for deck, size in sizes.items():
        names = [c.name for c in ruleset.contracts if c.deck == deck and c != focus]
        size -= focus is not None and focus.deck == deck
        stacks.append(random.sample(names, min(size, len(names))))
    initial, silver, gold = stacks
    board["offer"] = _take(silver, 2) + _take(gold, 2)
    drawn = silver + gold
    random.shuffle(drawn)
    _take(drawn, random.choice((0, 1, 1, 2, 3)))
    spare = initial + drawn

    for seat in sorted(range(len(players)), key=lambda seat: seat != active):
        player, spaces = players[seat], len(players[seat]["contracts"])
        player["fulfilled"] = _take(spare, plans[seat].fulfilled)
        most = 1 + has_modifier(ruleset, player, "stacked_contracts")
        player["contracts"] = [_take(spare, random.randint(0, most)) for _ in range(spaces)]
    if focus is not None and focus.deck in sizes:
        space = random.choice(players[active]["contracts"])
        spare += space[-1:]
        space[-1:] = [focus.name]
    for slot, group in enumerate(ruleset.side_board.purple_groups):
        if focus is not None and focus.name in group:
            board["purple"][slot] = focus.name
    if random.random() < 0.5:
        board["removed_contracts"] = spare


def _take(stack: list[str], count: int) -> list[str]:
    return [stack.pop() for _ in range(min(count, len(stack)))]
