"""A plain enumeration of turns, which works on either engine."""

from collections import deque

from tests.api.games import EXPANDED

VARIANTS = {
    "2-players": {"players": 2},
    "3-players": {"players": 3},
    "4-players": {"players": 4},
    "australia": {"players": 2, "expansions": ("australia",)},
    "eri": {"players": 3, "expansions": ("eri",)},
    "patrons": {"players": 2, "expansions": ("eri",), "patrons": True},
    "auction": {"players": 3, "auction": True},
    "everything": {"players": 4, **EXPANDED},
    "solo": {"players": 1},
    "solo-expanded": {
        "players": 1,
        "barons": 2,
        "expansions": ("australia", "eri"),
        "patrons": True,
    },
}


def plain_turns(game, limit):
    """The ids of the first turns, and whether they are all. Positions are compared whole."""
    seat, turn, phase = game.current_player, game.turn, game.position.phase
    root = game.clone(chance="explicit")
    seen, queue, turns = {root.position.to_json()}, deque([(root, ())]), []
    while queue and len(turns) <= limit:
        parent, steps = queue.popleft()
        for action in parent.legal_actions():
            child = parent.clone()
            child.apply(action)
            position = child.position
            if (whole := position.to_json()) not in seen:
                seen.add(whole)
                if (child.current_player, child.turn, position.phase) == (seat, turn, phase):
                    queue.append((child, (*steps, action)))
                else:
                    turns.append((*steps, action))
    return turns[:limit], len(turns) <= limit


def with_forced_steps(game, turn):
    """The texts of all that the deciding seat does in a turn, by choice or not."""
    start = game.clone(chance="explicit")
    events = start.after(turn).events(len(start.history))
    own = (e for e in events if (e.seat, e.turn) == (game.current_player, game.turn))
    return [game.action_text(e.action) for e in own if e.kind in ("choice", "forced")]
