"""Faults in declarations, and limits that take many entries to reach."""

import pytest
from msgspec.structs import replace

from nucleum.editions.assembly import build_ruleset
from nucleum.editions.validation import validate
from nucleum.errors import InvalidData
from nucleum.rules import Choose, Gain, GainTiles, Sequence, Unlock

RULESET = build_ruleset(4, 1, None)
TILE = '{ deck = "base", halves = ["%s", "%s"], colors = ["wild", "wild"] }'


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        (Choose(Gain(vp=1)), "options must be at least 2"),
        (Choose(Gain(vp=1), Gain(vp=1)), "twice"),
        (Sequence([Gain(vp=1)]), "sequence must be at least 2"),
        (Sequence([Gain(vp=1)] * 16), "at most 16"),
        (GainTiles(["SA1"]), "no special tile"),
        (Gain(vp=41), "from 0 to 40"),
        (Gain(vp=-1), "from 0 to 40"),
        (Unlock(4), "from 1 to 3"),
    ],
)
def test_malformed_effects(effect, cause):
    first = replace(RULESET.contracts[0], reward=(effect,))
    with pytest.raises(InvalidData, match=rf"contracts.C01.reward\[0\].*{cause}"):
        validate(replace(RULESET, contracts=(first, *RULESET.contracts[1:])))


@pytest.mark.parametrize(
    ("field", "kept", "cause"),
    [
        ("contracts", slice(1, None), "Initial Contracts for 4 players must be at least 4"),
        ("milestones", slice(3), "at least 4"),
        ("experiments", slice(3), "at least 4"),
    ],
)
def test_too_little_for_the_setup(field, kept, cause):
    with pytest.raises(InvalidData, match=cause):
        validate(replace(RULESET, **{field: getattr(RULESET, field)[kept]}))


def test_a_contract_needs_its_city():
    first = RULESET.contracts[12]
    needs = replace(first.needs, count=replace(first.needs.count, city="Wien"))
    contracts = tuple(replace(c, needs=needs) if c is first else c for c in RULESET.contracts)
    with pytest.raises(InvalidData, match="must include Wien, which Contract C13 names"):
        validate(replace(RULESET, contracts=contracts))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([f"tiles.T{n}.remove = true" for n in range(21, 27)], "4 players must be at least 25"),
        ([f"setup_cards.saxony.{n}.remove = true" for n in range(1, 11)], "at least 4, not 3"),
        ([f"tiles.N{n} = {TILE % ('1 vp', '1 vp')}" for n in range(60)], "at most 128, not 129"),
        ([f"tiles.C05 = {TILE % ('1 vp', '1 vp')}"], "two actions would read 'draw C05'"),
        ([f"tiles.directive = {TILE % ('1 vp', '1 vp')}"], "'Directive' occurs twice"),
        (
            [
                f"tiles.N{n} = {TILE % (f'{n} vp or {n} uranium', f'{n} workers or {n} thaler')}"
                for n in range(1, 41)
            ],
            "different effects must be at most 255",
        ),
        (
            [
                f'maps.saxony-3-4.cities.N{n} = {{ number = 1, color = "green", at = [1, 1] }}'
                for n in range(14)
            ],
            "cities must be at most 32, not 33",
        ),
    ],
    ids=range(7),
)
def test_counts_and_clashes(lines, cause, corrected):
    with pytest.raises(InvalidData, match=cause):
        corrected("\n".join(lines))
