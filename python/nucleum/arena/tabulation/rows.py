"""The columns of the tables, and a game's rows in them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, get_args

import msgspec
import pyarrow as pa

from nucleum.arena.tabulation.sources import StoredGame
from nucleum.formats.events import Resource
from nucleum.formats.results import Score
from nucleum.runs.entrants import BARON

_Row = dict[str, Any]

# Rows are Python objects only for so many games at a time.
_GAMES_AT_ONCE = 64

_INT, _TEXT, _FLAG, _NAMES = pa.int64(), pa.string(), pa.bool_(), pa.list_(pa.string())
_SCORES = {name: f"score_{name}" for name in Score.__struct_fields__} | {"total": "score"}
_RESOURCES = get_args(Resource)

SEATS = pa.schema(
    {
        "game": _INT,
        "source": _TEXT,
        **dict.fromkeys(("number", "deal", "players"), _INT),
        "expansions": _NAMES,
        **dict.fromkeys(("revision", "turns"), _INT),
        **dict.fromkeys(("is_over", "truncated"), _FLAG),
        "forfeit": _TEXT,
        "seat": _INT,
        "bot": _TEXT,
        "baron": _FLAG,
        "experiment": _TEXT,
        "win": pa.float64(),
        **dict.fromkeys(("score", *_SCORES.values()), _INT),
        **dict.fromkeys(("technologies", "contracts", "buildings"), _NAMES),
        **dict.fromkeys(("energized", "mines", "turbines", "railways", "recharges"), _INT),
    }
)
LOG = pa.schema(
    {
        **dict.fromkeys(("game", "turn", "seat"), _INT),
        **dict.fromkeys(("kind", "text", "rule"), _TEXT),
        **dict.fromkeys(("start", "end", *_RESOURCES), _INT),
        "changes": pa.list_(pa.struct({"seat": _INT, "resource": _TEXT, "amount": _INT})),
        "pieces": _NAMES,
    }
)


def tabulate(games: Iterable[StoredGame], with_log: bool) -> dict[str, pa.Table]:
    """The tables of these games."""
    kinds = {"seats": (SEATS, _seat_rows)} | ({"log": (LOG, _log_rows)} if with_log else {})
    batches: dict[str, list[pa.RecordBatch]] = {name: [] for name in kinds}
    numbered = enumerate(games)
    while some := list(islice(numbered, _GAMES_AT_ONCE)):
        for name, (schema, rows_of) in kinds.items():
            rows = [row for index, stored in some for row in rows_of(index, stored)]
            batches[name].append(pa.RecordBatch.from_pylist(rows, schema))
    return {name: pa.Table.from_batches(batches[name], kinds[name][0]) for name in kinds}


def _seat_rows(index: int, stored: StoredGame) -> Iterator[_Row]:
    game, result = stored.game, stored.result
    options, forfeit = game.options, result and result.forfeit
    shared = {
        "game": index,
        "source": str(stored.source).encode(errors="backslashreplace").decode(),
        "number": stored.number,
        "deal": stored.deal,
        "players": options.players,
        "expansions": options.expansions,
        "revision": options.revision,
        "turns": game.turn,
        "is_over": game.is_over,
        "truncated": game.truncated,
        "forfeit": forfeit and forfeit.kind,
    }
    wins = [seat.win for seat in result.seats] if result else game.returns() * game.is_over
    for seat, (player, score) in enumerate(zip(game.players, game.score_breakdown(), strict=True)):
        baron = player.baron is not None
        yield {
            **shared,
            "seat": seat,
            "bot": BARON if baron else stored.bots[seat] if stored.bots else None,
            "baron": baron,
            "experiment": player.experiment,
            "win": wins[seat] if wins else None,
            **({} if forfeit else {name: getattr(score, part) for part, name in _SCORES.items()}),
            "technologies": player.technologies,
            "contracts": player.fulfilled,
            "buildings": [placed.building for placed in player.buildings],
            "energized": sum(placed.energized for placed in player.buildings),
            "mines": len(player.mines),
            "turbines": len(player.turbines),
            "railways": len(player.railways),
            "recharges": player.recharges,
        }


def _log_rows(index: int, stored: StoredGame) -> Iterator[_Row]:
    for entry in stored.game.log():
        row = msgspec.to_builtins(entry) | dict.fromkeys(_RESOURCES, 0) | {"game": index}
        for change in entry.changes:
            if change.seat == entry.seat and change.resource in _RESOURCES:
                row[change.resource] += change.amount
        yield row
