"""What a typed position means where it is silent. docs/appendix/positions.md lists the defaults."""

from itertools import count
from typing import Any, TypeAlias

from nucleum.editions.options import Options
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import TRACKS

_Data: TypeAlias = dict[str, Any]

_SOLO = {
    **dict.fromkeys(("die", "logic_card", "first_mining_rubble")),
    **{"logic_drawn": (), "acted": False, "flag_lowered": 0, "unboxed_tiles": 0},
}
_ACTIONS: dict[str, _Data] = {
    "market": {"tiles": (), "closed": False},
    "energize": dict.fromkeys(("targets", "burn", "fees", "coal"), ()),
    "railway": {"reversed": False},
}


def filled_in(given: _Data, ruleset: Ruleset, options: Options) -> _Data:
    """Sound data with every field. What `dealing` deals or works out is still empty."""
    top = {"phase": "play", "turn": 0, "turn_player": 0, "contract_fulfilled": False}
    top |= {"end_conditions": (), "turns_left": None} | given
    own = {"seat": top["turn_player"]}
    action, steps = given.get("action"), given.get("pending", ())
    if action is not None:
        action = own | _ACTIONS.get(str(action.get("kind")), {}) | action
    if top["phase"] != "setup":
        steps = [own | step for step in steps]
    board, seats = given.get("board", {}), given.get("players", [{}] * ruleset.seats)
    players = [_player(seat, each, board, ruleset, options) for seat, each in enumerate(seats)]
    solo = given.get("solo")
    return {"turn_kind": _turn_kind(top, options)} | {
        **top,
        "action": action,
        "pending": steps,
        "players": players,
        "board": _board(board, players[: options.players], ruleset),
        "solo": _SOLO | (solo or {}) if options.barons or solo else None,
    }


def _turn_kind(top: _Data, options: Options) -> str | None:
    action, steps = top.get("action") or {}, top.get("pending", ())
    if top["phase"] != "play" or not (action or steps):
        return None
    if top["turn_player"] >= options.players:
        return "baron"
    if any(step.get("step") == "marker" for step in steps):
        return "recharge"
    last = steps[-1].get("window") if steps else action.get("kind")
    return "railway" if last == "railway" else "tile"


def _player(seat: int, given: _Data, board: _Data, ruleset: Ruleset, options: Options) -> _Data:
    setup, is_baron = ruleset.setup, seat >= options.players
    named = options.experiments if isinstance(options.experiments, tuple) else ()
    workers = setup.beginner_workers if options.beginner else setup.workers
    player: _Data = {
        "experiment": named[seat] if seat < len(named) else None,
        "thaler": 0 if is_baron else setup.thaler,
        "workers": 0 if is_baron else workers,
        **dict.fromkeys(("achievements", "vp"), 0),
        **dict.fromkeys(("played", "technologies", "fulfilled", "markers"), ()),
        "contracts": ((),) * len(ruleset.player_board.contract_rewards),
        **given,
        "income": dict.fromkeys(TRACKS, 0) | given.get("income", {}),
        "buildings": _buildings(given.get("buildings", ())),
        "mines": _numbered([{"uranium": 0} | mine for mine in given.get("mines", ())], "row"),
        "turbines": _numbered(given.get("turbines", []), "row"),
        "railways": [{"reversed": False} | railway for railway in given.get("railways", ())],
    }
    coal_mines = [{"slot": None} | m if is_baron else m for m in given.get("coal_mines", ())]
    player["coal_mines"] = _numbered(coal_mines, "slot")
    if (baron := given.get("baron")) is not None:
        player["baron"] = {"specializations": (), "park": None} | baron
    laid = (railway["tile"] for railway in player["railways"])
    elsewhere = {*player["played"], *laid, *board.get("removed_tiles", ())}
    own = (e.tiles for e in ruleset.experiments if e.name == player["experiment"] and not is_baron)
    return {"pool": [tile for tile in next(own, ()) if tile not in elsewhere]} | player


def _buildings(placed: list[_Data]) -> list[_Data]:
    return [{"energized": False} | building for building in placed]


def _numbered(pieces: list[_Data], key: str) -> list[_Data]:
    """A piece without a row or slot comes from the lowest that no other names."""
    named = {piece.get(key) for piece in pieces}
    free = (number for number in count(1) if number not in named)
    return [piece if key in piece else {key: next(free)} | piece for piece in pieces]


def _board(given: _Data, players: list[_Data], ruleset: Ruleset) -> _Data:
    world, side = ruleset.map, ruleset.side_board
    markers = [marker for player in players for marker in player["markers"]]
    coal = given.get("coal", {})
    return {
        "market": (None,) * len(side.market_prices),
        "offer": (None,) * 4,
        "purple": (None,) * len(side.purple_groups),
        "milestones": (None,) * len(side.segments),
        "segment_nucleums": [
            segment.nucleum and not any(segment.first <= m <= segment.last for m in markers)
            for segment in side.segments
        ],
        "nucleums": [plant.city for plant in world.plants if plant.nucleum],
        "industry_rubble": [site.name for site in world.industry_sites if site.rubble],
        **dict.fromkeys(("urban_rubble", "setup_cards", "removed_tiles", "removed_contracts"), ()),
        **given,
        "neutral": _buildings(given.get("neutral", ())),
        "coal": {a.name: _wagons(coal.get(a.name, {}), a.wagons) for a in world.coal_areas},
    }


def _wagons(given: dict[str, int], wagons: int) -> dict[str, int]:
    """No wagon has left, so those that are not at one price are at the other."""
    at_1 = given.get("at_1", max(0, wagons - given.get("at_2", 0)))
    return {"at_1": at_1, "at_2": given.get("at_2", max(0, wagons - at_1))}
