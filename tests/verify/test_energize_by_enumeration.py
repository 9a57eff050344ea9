"""`energize_options` and the outcomes of an Energize, against an enumeration of all fuel mixes."""

import json
from collections import Counter
from itertools import cycle

import pytest

import nucleum
from nucleum.rules import Energize, When
from nucleum.rules.inventory import choosable_effects
from tests.scenario import legal
from tests.verify.boards import boards
from tests.verify.mixes import all_mixes, up_to

maps = pytest.mark.parametrize("custom", [False, True], ids=["built-in maps", "custom maps"])

# Walking every path of a larger Energize takes too long, above all on the oracle.
MAX_MIXES = {"nucleum": 300, "nucleum.oracle": 36}
NO_BENEFITS = {"buildings": {b.name: {"benefit": []} for b in nucleum.Game().ruleset.buildings}}
ALWAYS_POSSIBLE = "8 achievements"


def rank(mix):
    return mix.cost, sum(mix.burn), sum(mix.coal)


@maps
def test_each_option_is_the_cheapest_of_all_mixes(engine, custom):
    seen = Counter()
    for position, terms in zip(boards(custom, 60), cycle([(0, 0), (2, 0), (0, 1), (1, 2)])):
        game, seat = engine.from_dict(position, seed=0), position["turn_player"]
        mixes = list(all_mixes(game.ruleset, position, seat, *terms))
        options = game.energize_options(seat, electricity=terms[0], discount=terms[1])
        assert sorted(option.site for option in options) == sorted({mix.site for mix in mixes})
        for option in options:
            own = [mix for mix in mixes if mix.site == option.site]
            least, coal = min(map(rank, own)), tuple(option.coal.values())
            best = {(m.plant, m.burn, sum(m.fees), m.coal, m.cost) for m in own if rank(m) == least}
            assert (option.plant, option.uranium, option.fees, coal, option.cost) in best
            seen.update(uranium=any(option.uranium), coal=any(coal), fees=option.fees)
    assert min(seen["uranium"], seen["coal"], seen["fees"]) > 0


@maps
def test_an_energize_reaches_exactly_the_outcomes_of_all_mixes(engine, custom):
    seen = Counter()
    for number, position in enumerate(boards(custom, 60, **NO_BENEFITS)):
        ruleset, seat = nucleum.Game.from_dict(position).ruleset, position["turn_player"]
        forget_triggers(ruleset, position["players"][seat])
        effects = [(t, e) for t, e in choosable_effects(ruleset).items() if type(e) is Energize]
        text, effect = effects[number % len(effects)]
        mixes = list(all_mixes(ruleset, position, seat, effect.electricity, effect.discount))
        # Fees are rare, so a board without them has a lower limit.
        has_fees = any(any(mix.fees) for mix in mixes)
        if len(mixes) > MAX_MIXES[engine.__module__] / (1 if has_fees else 3):
            continue
        game = with_halves(engine, position, text, ALWAYS_POSSIBLE)
        assert (f"do {text}" in legal(game)) == bool(mixes)
        if mixes:
            game.apply(f"do {text}")
            expected = {outcome for mix in mixes for outcome in results(mix, ruleset, position)}
            assert set(outcomes(game, seat)) == expected
            seen.update(fees=has_fees, coal=any(any(m.coal) for m in mixes))
    assert min(seen["fees"], seen["coal"]) > 0


def forget_triggers(ruleset, player):
    """Without these and the Buildings' benefits, all that changes is due to the fuel."""
    [board] = (e for e in ruleset.experiments if e.name == player["experiment"])
    triggers = {t.name for t in board.technologies if isinstance(t.effect, When)}
    rows = [row.turbine or board.turbine for row in ruleset.player_board.rows]
    player["technologies"] = [name for name in player["technologies"] if name not in triggers]
    player["turbines"] = [t for t in player["turbines"] if not isinstance(rows[t["row"] - 1], When)]


def with_halves(engine, position, *halves):
    step = {"step": "actions", "seat": position["turn_player"], "effects": sorted(halves)}
    begun = {"turn_kind": "tile", "pending": [step | {"window": None}]}
    return engine.from_dict(position | begun, seed=0)


def outcomes(game, seat):
    """What each path through the Energize leaves, with conversions on the way."""
    waiting, visited = [game], set()
    while waiting:
        game = waiting.pop()
        if game.key() in visited:
            continue
        visited.add(game.key())
        position = game.to_dict()
        if position["action"] is None:
            yield summary(position, seat)
            continue
        assert game.legal_actions(), "a dead end"
        for action in game.legal_actions():
            waiting.append(game.clone())
            waiting[-1].apply(action)


def summary(position, seat):
    """Thaler and Workers are added up, because a short payment may convert either way."""
    players = position["players"][seat:] + position["players"][:seat]
    buildings = players[0]["buildings"] + position["board"]["neutral"]
    return (
        frozenset(built["site"] for built in buildings if built["energized"]),
        players[0]["achievements"],
        tuple(player["thaler"] + player["workers"] for player in players),
        frozenset((mine["row"], mine["uranium"]) for mine in players[0]["mines"]),
        tuple(
            (area["at_1"], area["at_2"]) for _, area in sorted(position["board"]["coal"].items())
        ),
    )


def results(mix, ruleset, position):
    """The summaries that a mix can lead to: one for each way of selling cubes to pay for it."""
    seat = position["turn_player"]
    player = position["players"][seat]
    left = [mine["uranium"] - mix.burn[mine["row"] - 1] for mine in player["mines"]]
    lacking = max(0, mix.cost - player["thaler"] - player["workers"])
    # While Thaler are short, cubes may be sold: as Workers, and with an empty reserve as Thaler.
    reserve = ruleset.setup.total_workers - player["workers"] - len(player["railways"])
    most = mix.cost - player["thaler"] + reserve if mix.cost > player["thaler"] else 0
    for sold in up_to(left):
        if lacking <= sum(sold) <= most:
            yield summary(after(mix, sold, ruleset, position), seat)


def after(mix, sold, ruleset, before):
    seat, position = before["turn_player"], json.loads(json.dumps(before | {"options": None}))
    player, *rivals = position["players"][seat:] + position["players"][:seat]
    [built] = (
        b for b in player["buildings"] + position["board"]["neutral"] if b["site"] == mix.site
    )
    built["energized"] = True
    player["achievements"] += next(b.need for b in ruleset.buildings if b.name == built["building"])
    player["thaler"] += sum(sold) - mix.cost
    for mine, cubes in zip(player["mines"], sold, strict=True):
        mine["uranium"] -= cubes + mix.burn[mine["row"] - 1]
    for rival, fee in zip(rivals, mix.fees, strict=True):
        rival["thaler"] += fee
    for area, units in zip(ruleset.map.coal_areas, mix.coal, strict=True):
        wagons = position["board"]["coal"][area.name]
        flipped = min(units, wagons["at_1"])
        wagons["at_1"] -= flipped
        wagons["at_2"] = max(0, wagons["at_2"] + flipped - (units - flipped))
    return position
