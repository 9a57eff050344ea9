"""Final scoring, as it would be now. Nothing here changes the position."""

from dataclasses import replace

from nucleum.formats.positions import MAX_HELD
from nucleum.formats.results import Score
from nucleum.oracle.abilities import abilities
from nucleum.oracle.buildings import counted_buildings
from nucleum.oracle.counts import count
from nucleum.oracle.networks import networks
from nucleum.oracle.recharge import open_milestone_spaces, segment_of
from nucleum.oracle.state import Built, State
from nucleum.rules.abilities import Goal
from nucleum.rules.fixed import ZERO_MARKER_VP


def score(state: State, seat: int) -> Score:
    player = state.players[seat]
    if player.baron:
        return _barons_score(state, seat)
    marked = _with_best_final_marker(state, seat)
    goals = _goals(marked, seat)
    for source, vp in goals.items():
        if vp:
            state.note("goal", source)
    income_bonus = state.ruleset.player_board.income.final_bonus
    energized = [built for built in counted_buildings(state, seat) if built.energized]
    parts = {
        "track": player.vp,
        "milestones": _milestones(marked, seat),
        "penalty": ZERO_MARKER_VP * player.markers.count(0),
        "goals": sum(goals.values()),
        "leftovers": _leftovers(state, seat),
        "buildings": sum(_building(state, seat, built) for built in energized),
        "income": sum(income_bonus[steps] for steps in player.income.values()),
        "special": player.special_vp,
        "auction": -player.bid,
    }
    return _limited(parts)


def _limited(parts: dict[str, int]) -> Score:
    """Each source counts for at most what a seat can hold, and all of them for twice that."""
    parts = {source: min(vp, MAX_HELD) for source, vp in parts.items()}
    return Score(**parts, total=min(sum(parts.values()), 2 * MAX_HELD))


def winners(state: State) -> list[int]:
    """The seats with the highest score. The player loses a tie with a Baron."""
    totals = [score(state, seat).total for seat in range(len(state.players))]
    best = [seat for seat, total in enumerate(totals) if total == max(totals)]
    return [seat for seat in best if state.players[seat].baron] or best


def _barons_score(state: State, seat: int) -> Score:
    """A Baron scores every Milestone tile, wherever its markers are."""
    player, rules = state.players[seat], state.solo_rules
    dealt = zip(state.board.milestones, rules.milestone_vp, strict=False)
    governs = player.experiment is not None and player.experiment.name in rules.governors
    parts = dict.fromkeys(("penalty", "goals", "income", "special", "auction"), 0) | {
        "track": player.vp,
        "milestones": sum(vp * _times_met(state, seat, name) for name, vp in dealt if name),
        "leftovers": (player.thaler + player.workers) * rules.leftover_vp,
        "buildings": sum(
            _building(state, seat, b, governs) for b in player.buildings if b.energized
        ),
    }
    return _limited(parts)


def _with_best_final_marker(state: State, seat: int) -> State:
    """The state with the final marker that scores most. On a tie: none, or the lowest space."""
    candidates = [state]
    for space in open_milestone_spaces(state, seat):
        players = list(state.players)
        players[seat] = replace(players[seat], markers=[*players[seat].markers, space])
        candidates.append(replace(state, players=players))
    return max(candidates, key=lambda s: _milestones(s, seat) + sum(_goals(s, seat).values()))


def _milestones(state: State, seat: int) -> int:
    vp = 0
    for multiplier, tier in enumerate(state.ruleset.side_board.tiers, 1):
        for space in state.players[seat].markers:
            if space in tier and (name := state.board.milestones[segment_of(state, space)]):
                vp += _times_met(state, seat, name) * multiplier
    return vp


def _times_met(state: State, seat: int, milestone: str) -> int:
    tile = state.box.milestones[milestone]
    return count(state, seat, tile.count) // tile.per


def _goals(state: State, seat: int) -> dict[str, int]:
    """The VP of each unlocked goal. Only the highest threshold reached counts."""
    scored: dict[str, int] = {}
    for source, goal in abilities(state, seat):
        if isinstance(goal, Goal):
            amount = count(state, seat, goal.count)
            levels = zip(goal.thresholds, goal.vp, strict=True)
            best = max((vp for needed, vp in levels if amount >= needed), default=0)
            scored[source] = scored.get(source, 0) + best
    return scored


def _leftovers(state: State, seat: int) -> int:
    """The most VP that the leftover resources give, after any conversions."""
    player = state.players[seat]
    most_workers = player.workers + state.reserve(seat)
    holdings = set()
    unexplored = [(player.uranium, player.workers, player.thaler)]
    while unexplored:
        uranium, workers, thaler = holding = unexplored.pop()
        if holding in holdings:
            continue
        holdings.add(holding)
        if workers:
            unexplored.append((uranium, workers - 1, thaler + 1))
        if uranium and workers < most_workers:
            unexplored.append((uranium - 1, workers + 1, thaler))
        elif uranium:
            unexplored.append((uranium - 1, workers, thaler + 1))
    return max(uranium // 2 + workers // 2 + thaler // 5 for uranium, workers, thaler in holdings)


def _building(state: State, seat: int, built: Built, governs: bool = False) -> int:
    """A Government Building scores for everyone's Buildings of its type in its network."""
    building, city = built.building, built.site.city
    times = 1
    if building.vp_per_building:
        # A Neutral Building can score for a seat that has no network in its city.
        network = next((each for each in networks(state, seat) if city in each), frozenset([city]))
        times = sum(
            other.site.city in network and building.icons[0] in other.building.icons
            for other in state.buildings()
        )
    rate = building.vp + (governs and building.vp_per_building)
    return rate * times * state.box.cities[city].vp_multiplier
