"""The side board, and what is printed on every player board."""

from collections.abc import Sequence
from functools import lru_cache

from nucleum.formats.positions import Position
from nucleum.formats.progress import EndProgress
from nucleum.formats.views import Board, Player
from nucleum.rules.ruleset import IndustryRow
from nucleum.util.text import counted
from nucleum.wording.components import milestone_words, power_words
from nucleum.wording.progress import end_progress
from nucleum.wording.text.faces import Faces
from nucleum.wording.text.layout import column, row


def side_board(
    faces: Faces, position: Position, board: Board, players: Sequence[Player]
) -> list[str]:
    side = faces.ruleset.side_board
    market = zip(side.market_prices, board.market, strict=True)
    stacks = f"{board.tiles_left} tiles, {board.silver_left} Silver, {board.gold_left} Gold"
    return [
        "Market:",
        *(f"{n} Thaler: {faces.tiles[tile] if tile else 'empty'}" for n, tile in market),
        "Contract offer:",
        *(faces.contracts[name] if name else "empty" for name in board.offer),
        *column("Purple Contracts", (faces.contracts[name] for name in board.purple if name)),
        f"Left to draw: {stacks}",
        *row("Out of the game", board.removed_tiles + board.removed_contracts),
        *row(
            "Gold Contracts taken from the box",
            [str(board.unboxed_gold or "")],
        ),
        *_milestone_track(faces, board),
        *_end_conditions(faces, board, players),
        *_solo(faces, position),
    ]


def _milestone_track(faces: Faces, board: Board) -> list[str]:
    side, lines = faces.ruleset.side_board, ["Milestone segments:"]
    segments = zip(side.segments, board.milestones, board.segment_nucleums, strict=True)
    for segment, name, has_nucleum in segments:
        parts = [milestone_words(faces.index.milestones[name]) if name else "no tile yet"]
        parts += ["has a Nucleum"] * has_nucleum
        parts += [f"gives {faces.effect(segment.reward)}"] if segment.reward else []
        lines.append(f"{segment.first}-{segment.last}: {'; '.join(parts)}")
    return [*lines, *_tiers(faces)]


@lru_cache(maxsize=32)
def _tiers(faces: Faces) -> list[str]:
    side = faces.ruleset.side_board
    tiers = (f"x{n}: {_numbers(spaces)}" for n, spaces in enumerate(side.tiers, 1))
    return [
        f"Tiers and their spaces: {'; '.join(tiers)}",
        f"Space 0 gives {faces.effect(side.bailout)}; "
        f"space {side.tiers[-1][-1]} also {faces.effect(side.top_reward)}",
    ]


def _end_conditions(faces: Faces, board: Board, players: Sequence[Player]) -> list[str]:
    ends, met = end_progress(faces.index, players, board), board.end_conditions
    return [
        f"End conditions met: {len(met)}; the end needs {faces.ruleset.setup.end_conditions}. "
        f"The flag is at {board.flag} VP",
        *(f"{end.words}: {'yes' if end.met else _not_yet(faces, end)}" for end in ends),
    ]


def _not_yet(faces: Faces, end: EndProgress) -> str:
    return f"no ({end.text})" if end.seat is None else f"no ({faces.seats[end.seat]}: {end.text})"


def _solo(faces: Faces, position: Position) -> list[str]:
    if not ((solo := position.solo) and (rules := faces.ruleset.solo)):
        return []
    left = len(rules.logic_cards) - len(solo.logic_drawn)
    return [
        f"Logic cards in the deck: {left}",
        *row("Logic cards drawn", solo.logic_drawn),
        *row("Logic card in use", [solo.logic_card or ""]),
        *row("The die shows", [str(solo.die or "")]),
        *["The Baron has taken an action in this turn"] * solo.acted,
        *row("Tiles that Barons took from the box", [str(solo.unboxed_tiles or "")]),
        *row("The first Mining Rubble", [solo.first_mining_rubble or ""]),
    ]


@lru_cache(maxsize=32)
def player_board(faces: Faces) -> list[str]:
    board = faces.ruleset.player_board
    income, spaces = board.income, enumerate(board.contract_rewards, 1)
    borders = ("{} and {}: ".format(*b.slots) + faces.effect(b.reward) for b in board.borders)
    bonuses = (f"{vp} on step {step}" for step, vp in enumerate(income.final_bonus) if vp)
    return [
        *(_row(faces, number, each) for number, each in enumerate(board.rows, 1)),
        *row("Contract spaces give", (f"{n}: {faces.effect(reward)}" for n, reward in spaces)),
        *row(f"Borders of the Extraction tile's {board.extraction_slots} slots", borders),
        "Income tracks, from step 0:",
        f"Thaler: {_numbers(income.thaler)}; with VP: {_numbers(income.thaler_track_vp)}",
        f"Workers: {_numbers(income.workers)}; with VP: {_numbers(income.worker_track_vp)}",
        f"VP: {_numbers(income.vp)}",
        *row("VP at the end for each income marker", bonuses),
    ]


def _row(faces: Faces, number: int, each: IndustryRow) -> str:
    turbine = power_words(each.turbine, faces.effect) if each.turbine else "the Experiment's"
    return (
        f"Row {number}{' (only with the ability for it)' * each.extension}: "
        f"{counted(each.cost, 'Worker')}; Mine holds {each.capacity}; Turbine: {turbine}; "
        f"pair: {faces.effect(each.pair_reward)}"
    )


def buildings(faces: Faces, position: Position, on_offer: list[str]) -> list[str]:
    """The faces of those on the map, and of the Experiments that are in play or on offer."""
    shown = {built.building for built in position.board.neutral}
    for name in (*on_offer, *(player.experiment for player in position.players)):
        shown.update(faces.index.experiments[name].buildings if name else ())
    return [face for name, face in faces.buildings.items() if name in shown]


def _numbers(values: tuple[int, ...]) -> str:
    return " ".join(map(str, values))
