"""The words for the spaces of the player board and the Milestone track: what each of them does."""

from functools import lru_cache

from nucleum.rules.abilities import Modifier, each_ability
from nucleum.rules.actions import Action
from nucleum.wording.components import power_words
from nucleum.wording.counts import count_words
from nucleum.wording.effects import plain_words
from nucleum.wording.log.drafts import Writer
from nucleum.wording.log.things import Things


@lru_cache(maxsize=1024)
def piece_words(things: Things, kind: str, row: int, experiment: str | None) -> str:
    if kind == "coal_mine":
        return "a Coal Mine"
    if kind == "mine":
        does = f"holds {things.index.ruleset.player_board.rows[row - 1].capacity} Uranium"
    else:
        does = power_words(things.index.turbine(row, experiment))
    return f"a {kind.title()} (player board row {row}: {does})"


def pairs_completed(log: Writer, seat: int, piece: Action) -> str:
    """The rewards for building this piece, given the seat's earlier ones."""
    board, own = log.things.index.ruleset.player_board, log.now.players[seat]
    if piece.kind == "coal_mine":
        slots = {each.slot for each in own.coal_mines if each.site in log.industry} | {piece.slot}
        rewards = [
            plain_words(border.reward)
            for border in board.borders
            if piece.slot in border.slots and slots.issuperset(border.slots)
        ]
        return f", completing a pair of Coal Mines for [{' + '.join(rewards)}]" if rewards else ""
    for other in own.turbines if piece.kind == "mine" else own.mines:
        if other.row == piece.row and other.site in log.industry:
            reward = plain_words(board.rows[other.row - 1].pair_reward)
            return f", completing the row's Mine and Turbine pair for [{reward}]"
    return ""


@lru_cache(maxsize=256)
def neutral_words(things: Things, experiment: str | None) -> str:
    """Why a player's new Building is a Neutral one, if it is."""
    board = things.index.experiments.get(experiment or "")
    abilities = each_ability(board.ability) if board else ()
    if board and any(isinstance(each, Modifier) and each.espionage for each in abilities):
        return f", as the {board.title} builds only Neutral Buildings"
    return ""


@lru_cache(maxsize=256)
def space_reward(things: Things, space: int) -> str:
    """What a Contract space gives."""
    return f"[{plain_words(things.index.ruleset.player_board.contract_rewards[space - 1])}]"


def marker_words(log: Writer, space: int) -> str:
    side = log.things.index.ruleset.side_board
    words = f"places a Milestone marker on {space}"
    if not space:
        return f"{words} ({plain_words(side.bailout)} now, \N{MINUS SIGN}3 VP at the end)"
    vp = next(number for number, tier in enumerate(side.tiers, 1) if space in tier)
    for segment, name in zip(side.segments, log.now.board.milestones, strict=True):
        if name and segment.first <= space <= segment.last:
            tile = log.things.index.milestones[name]
            each = f"{tile.per} " * (tile.per > 1) + count_words(tile.count, tile.per > 1)
            return f"{words} (at the end, {vp} VP for every {each})"
    return words
