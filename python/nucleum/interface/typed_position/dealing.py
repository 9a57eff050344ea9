"""The defaults of a typed position that depend on all the rest: the draws, and the game's end."""

from collections.abc import Container, Iterable
from random import Random

from msgspec.structs import replace

from nucleum.formats.positions import EndCondition, Position
from nucleum.formats.views import Players, board_view, drawn_names
from nucleum.rules.fixed import KINGS_DAYS
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD, SILVER


def dealt(position: Position, given: Container[str], ruleset: Ruleset, seed: int) -> Position:
    """Fills the rows of the board that are not among the given fields, from what is left."""
    board, left, random = position.board, board_view(ruleset, position), Random(seed)
    tiles, contracts = drawn_names(position)

    def draw(names: Iterable[str], most: int) -> list[str]:
        pile = list(names)
        return random.sample(pile, max(0, min(most, len(pile))))

    base, advanced = (
        [tile.name for tile in ruleset.tiles if tile.deck == deck and tile.name not in tiles]
        for deck in ("base", "advanced")
    )
    deck = base + draw(advanced, left.tiles_left - len(base))
    silver, gold = (
        draw((c.name for c in ruleset.contracts if c.deck is back and c.name not in contracts), n)
        for back, n in ((SILVER, left.silver_left), (GOLD, left.gold_left))
    )
    rows: dict[str, list[str | None]] = {
        "market": [*draw(deck, len(board.market))],
        "offer": [*silver[:2], *gold[:2], *silver[2:], *gold[2:]],
        "purple": [
            random.choice(group) if contracts.isdisjoint(group) else None
            for group in ruleset.side_board.purple_groups
        ],
        "milestones": [*draw((tile.name for tile in ruleset.milestones), len(board.milestones))],
    }
    for field, row in rows.items():
        if field not in given:
            empty = getattr(position.board, field)
            board = replace(board, **{field: (*row, *empty)[: len(empty)]})
    return replace(position, board=board)


def with_ending(position: Position, given: Container[str], ruleset: Ruleset) -> Position:
    """Unless they are given, the end conditions are those that hold, and were just met."""
    board, players = board_view(ruleset, position), Players(ruleset, position)
    barons = [player for player in players if player.baron]
    flagged = (p for p in players if not p.baron or (ruleset.solo and ruleset.solo.reaches_flag))
    technologies = {e.name: len(e.technologies) for e in ruleset.experiments}
    holds: dict[EndCondition, bool] = {
        "tiles": board.tiles_left <= 0,
        "contracts": board.silver_left <= 0 and board.gold_left <= 0,
        "recharges": not ruleset.solo and all(p.recharges >= KINGS_DAYS for p in players),
        "technologies": any(
            len(set(p.technologies)) == technologies.get(p.experiment or "") for p in players
        ),
        "vp": any(player.vp >= board.flag for player in flagged),
    }
    if "end_conditions" not in given:
        position = replace(position, end_conditions=tuple(c for c in holds if holds[c]))
    triggered = len(set(position.end_conditions)) >= ruleset.setup.end_conditions or (
        barons and all(baron.recharges >= KINGS_DAYS for baron in barons)
    )
    if triggered and "turns_left" not in given:
        turns = 0 if position.phase == "over" else 2 * ruleset.seats - 1 - position.turn_player
        position = replace(position, turns_left=turns)
    return position
