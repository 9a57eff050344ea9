"""A position as plain text."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from nucleum.editions.catalog import Edition
from nucleum.formats.positions import PlacedBuilding, Position
from nucleum.formats.views import Board, Player, Players, board_view
from nucleum.rules.actions import Action
from nucleum.rules.notation import count_text, effect_text
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import CHANCE
from nucleum.wording.components import patron_words
from nucleum.wording.seats import COLORS

_WIDTH = 100
_LABEL = 15
_INDENT = " " * _LABEL


def position_text(
    edition: Edition, position: Position, seat: int | None, legal: Sequence[Action]
) -> str:
    """The whole table, then what is being decided."""
    return table_text(edition, position) + "\n\n" + "\n".join(_decision(position, seat, legal))


def table_text(edition: Edition, position: Position) -> str:
    ruleset = edition.ruleset
    names, board = _faces_of(edition), board_view(ruleset, position)
    sections = [
        [*_board(ruleset, board, names), *_solo(ruleset, position, board)],
        *(_player(player, names) for player in Players(ruleset, position)),
    ]
    return "\n\n".join("\n".join(section) for section in sections)


class _Faces:
    """Names together with what is printed on the thing."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._tiles = {tile.name: tile for tile in ruleset.tiles}
        self._contracts = {contract.name: contract for contract in ruleset.contracts}
        self._needs = {building.name: building.need for building in ruleset.buildings}
        self.patrons = {e.name: e.patron for e in ruleset.experiments if e.patron}
        self._stopblock = ruleset.solo and ruleset.solo.stopblock
        self._titles = {experiment.name: experiment.title for experiment in ruleset.experiments}
        self.tile, self.contract = cache(self._tile), cache(self._contract)

    def _tile(self, name: str) -> str:
        tile = self._tiles[name]
        if tile.chaining:
            return f"{name} [{' | '.join(map(effect_text, tile.effects))}; chaining]"
        if not tile.colors:
            return name
        halves = zip(tile.effects, tile.colors, strict=True)
        return f"{name} [{' | '.join(f'{effect_text(e)}: {color}' for e, color in halves)}]"

    def queued(self, name: str) -> str:
        return "the stopblock" if name == self._stopblock else self.tile(name)

    def _contract(self, name: str) -> str:
        contract = self._contracts[name]
        needs = f"{contract.needs.amount} {count_text(contract.needs.count)}"
        return f"{name} [{needs} -> {', '.join(map(effect_text, contract.reward))}]"

    def experiment(self, name: str) -> str:
        return f"{name} [{self._titles[name]}]"

    def building(self, placed: PlacedBuilding) -> str:
        status = "energized" if placed.energized else f"needs {self._needs[placed.building]}"
        return f"{placed.building} on {placed.site} ({status})"


@lru_cache(maxsize=32)
def _faces_of(edition: Edition) -> _Faces:
    return _Faces(edition.ruleset)


def _row(label: str, items: Iterable[str]) -> list[str]:
    """Items run together and wrapped, but never split; nothing if there are none."""
    *others, last = list(items) or [""]
    lines: list[str] = []
    for item in [*[f"{each}," for each in others], last] if last else ():
        if lines and len(lines[-1]) + 1 + len(item) <= _WIDTH - _LABEL:
            lines[-1] += f" {item}"
        else:
            lines.append(item)
    return _column(label, lines) if lines else lines


def _column(label: str, lines: Iterable[str]) -> list[str]:
    labelled = [_INDENT + line for line in lines]
    if labelled:
        labelled[0] = f"  {label}".ljust(_LABEL) + labelled[0][_LABEL:]
    return labelled


def _board(ruleset: Ruleset, board: Board, faces: _Faces) -> Iterator[str]:
    side = ruleset.side_board
    yield f"Board {ruleset.map.name}"
    prices = zip(side.market_prices, board.market, strict=True)
    yield from _column("market", (f"{n} Thaler: {faces.tile(tile)}" for n, tile in prices if tile))
    yield from _column("offer", (faces.contract(name) for name in board.offer if name))
    yield from _column("purple", (faces.contract(name) for name in board.purple if name))
    stacks = [f"{board.tiles_left} tiles", f"{board.silver_left} Silver", f"{board.gold_left} Gold"]
    yield from _row("decks", stacks)
    segments = zip(side.segments, board.milestones, board.segment_nucleums, strict=True)
    yield from _row(
        "milestones",
        (f"{s.first}-{s.last} {tile}{' (Nucleum)' * token}" for s, tile, token in segments if tile),
    )
    yield from _row("nucleums", board.nucleums)
    coal = (
        f"{area} {w.at_1} at 1 and {w.at_2} at 2" if w.at_1 or w.at_2 else f"{area} none"
        for area, w in board.coal.items()
    )
    yield from _row("coal wagons", coal)
    yield from _row("neutral", map(faces.building, board.neutral))
    yield from _row("boats", (f"{lane} (Neutral)" for lane in board.neutral_boats))
    yield from _row("rubble", [*board.urban_rubble, *board.industry_rubble])
    yield from _row("end met", board.end_conditions)
    yield from _row("revealed", map(faces.experiment, board.experiments))
    yield from _row("passed", (f"seat {seat}" for seat in board.passed))


def _solo(ruleset: Ruleset, position: Position, board: Board) -> Iterator[str]:
    if position.solo and ruleset.solo:
        solo, cards = position.solo, len(ruleset.solo.logic_cards)
        yield from _row("flag", [f"{board.flag} VP"])
        yield from _row("die", [str(solo.die)] if solo.die else [])
        left = f"{cards - len(solo.logic_drawn)} of {cards} in the deck"
        yield from _row("logic card", [solo.logic_card or "none drawn", left])


def _player(player: Player, faces: _Faces) -> Iterator[str]:
    experiment = f", Experiment {player.experiment}" if player.experiment else ""
    who = f"{COLORS[player.seat]}{' Baron' * bool(player.baron)} (seat {player.seat})"
    yield (
        f"{who}{experiment}: {player.vp} VP, {player.thaler} Thaler, "
        f"{player.workers} Workers ({player.reserve} in reserve), {player.uranium} Uranium, "
        f"{player.achievements} Achievements"
    )
    steps = player.income
    income = [f"Thaler {steps.thaler}", f"Workers {steps.workers}", f"VP {steps.vp}"]
    yield from _row("income steps", [] if player.baron else income)
    if baron := player.baron:
        yield from _column("queue", map(faces.queued, baron.queue))
        yield from _row("specialized", baron.specializations)
        yield from _row("next park", [baron.park] if baron.park else [])
    yield from _row("tokens", tokens(player))
    yield from _row("bid", [f"{player.bid} VP"] if player.bid else [])
    if not player.baron and (patron := faces.patrons.get(player.experiment or "")):
        text = "used" if player.patron_used else patron_words(patron)
        yield from _column("patron", textwrap.wrap(text, _WIDTH - _LABEL))
    yield from _column("pool", map(faces.tile, player.pool))
    chained = [f"({player.followers} on top of Chaining tiles)"] if player.followers else []
    yield from _row("played", [*player.played, *chained])
    held = ((space, name) for space, names in enumerate(player.contracts, 1) for name in names)
    yield from _column("contracts", (f"{space}: {faces.contract(name)}" for space, name in held))
    yield from _row("fulfilled", player.fulfilled)
    yield from _row("technologies", player.technologies)
    yield from _row("markers", map(str, player.markers))
    yield from _row("buildings", map(faces.building, player.buildings))
    yield from _row("presence", [player.presence] if player.presence else [])
    yield from _row("on board", (f"{name} (energized)" for name in player.energized_on_board))
    mines = (f"row {m.row} on {m.site} ({m.uranium} Uranium)" for m in player.mines)
    yield from _row("mines", mines)
    coal_mines = (f"slot {m.slot} from {m.site}" if m.slot else m.site for m in player.coal_mines)
    yield from _row("coal mines", coal_mines)
    yield from _row("turbines", (f"row {t.row} on {t.site}" for t in player.turbines))
    railways = (f"{r.tile} on {r.space}{' reversed' * r.reversed}" for r in player.railways)
    yield from _row("railways", railways)
    yield from _row("boats", player.boats)


def holdings(player: Player) -> dict[str, int]:
    return {
        "VP": player.vp,
        "Thaler": player.thaler,
        "Workers": player.workers,
        "Uranium": player.uranium,
        "Achievements": player.achievements,
    }


def tokens(player: Player) -> Iterator[str]:
    for label, amount in (
        ("Technology points", player.technology_points),
        ("Special VP", player.special_vp),
        ("Potential tiles", player.potential),
    ):
        if amount:
            yield f"{label} {amount}"


def _decision(position: Position, seat: int | None, legal: Sequence[Action]) -> Iterator[str]:
    if seat is None:
        ending = "is over" if position.phase == "over" else "was truncated"
        yield f"The game {ending} after {position.turn} turns"
        return
    stage = f"Turn {position.turn + 1}, of seat {position.turn_player}"
    if position.turns_left is not None:
        stage += f" ({position.turns_left} more follow)"
    decider = "chance" if seat == CHANCE else f"seat {seat}"
    yield f"{'Setup' if position.phase == 'setup' else stage}: {decider} decides"
    yield from _column("under way", [_entry(position.action)] if position.action else [])
    yield from _column("pending", map(_entry, position.pending))
    yield from _row("legal", (action.text for action in legal))


def _entry(entry: dict[str, Any]) -> str:
    (_, name), *fields = entry.items()
    details = ", ".join(f"{key} {value}" for key, value in fields if value not in (None, []))
    return f"{name} ({details})"
