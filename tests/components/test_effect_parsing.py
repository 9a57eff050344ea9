from typing import get_args

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from nucleum import rules as r
from nucleum.editions.assembly import Variant, build_ruleset
from nucleum.errors import InvalidData
from nucleum.rules import (
    Choice,
    Choose,
    CopyTechnology,
    CountAsBuilding,
    Develop,
    Energize,
    ForEach,
    FulfillBoxedContract,
    Gain,
    GainTiles,
    Icon,
    Industrialize,
    May,
    Pay,
    PlaceBoat,
    PlaceRailway,
    Sequence,
    TakeContract,
    TakeTile,
    Unlock,
    Urbanize,
)
from nucleum.rules.counts import Count
from nucleum.rules.inventory import all_effects
from nucleum.rules.notation import effect_text
from nucleum.rules.parsing import parse_effect
from nucleum.wording.effects import effect_words, half_words

amounts = st.integers(0, 40)


def any_of(kind):
    default = kind()
    fields = {
        name: st.booleans() if isinstance(getattr(default, name), bool) else st.just(0) | amounts
        for name in kind.__struct_fields__
    }
    if "icon" in fields:
        fields["icon"] = st.sampled_from([None, *Icon])
    return st.builds(kind, **fields)


places = {
    "color": st.sampled_from([None, *r.Color]),
    "city": st.sampled_from([None, "Praha", "Lucas Heights"]),
    "red": st.booleans(),
}
pieces = st.one_of(
    st.builds(r.Buildings, icon=st.sampled_from([None, *Icon]), energized=st.booleans(), **places),
    st.builds(r.Mines, coal=st.booleans(), **places),
    *(st.builds(k, **places) for k in (r.CoalMines, r.Turbines, r.MinesAndTurbines, r.Structures)),
)
counts = st.one_of(
    pieces,
    st.builds(r.Cities, pieces, st.integers(1, 3)),
    st.builds(r.Colors, pieces),
    st.builds(r.Markers, amounts),
    st.sampled_from([k() for k in get_args(Count) if not k.__struct_fields__]),
)

effects = st.recursive(
    st.one_of(
        *map(any_of, (Gain, Urbanize, Industrialize, Develop, TakeContract, Energize, TakeTile)),
        *map(any_of, (PlaceBoat, PlaceRailway, FulfillBoxedContract, CountAsBuilding)),
        st.builds(Unlock, st.integers(1, 3), st.booleans()),
        st.builds(CopyTechnology, st.integers(1, 3)),
        st.just(GainTiles(["XB1", "x-2"])),
        st.builds(ForEach, counts, any_of(Gain)),
    ),
    lambda inner: st.one_of(
        st.builds(May, inner),
        st.builds(Pay, amounts, inner),
        st.builds(Choice, st.lists(inner, min_size=2, max_size=3)),
        st.builds(Sequence, st.lists(inner, min_size=2, max_size=3)),
    ),
    max_leaves=3,
).filter(lambda effect: len(effect_text(effect)) <= 400)


@given(effects)
def test_parsing_inverts_the_notation(effect):
    assert parse_effect(effect_text(effect)) == effect


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(effects.filter(lambda effect: len(effect_words(effect)) <= 400))
def test_parsing_inverts_the_words_of_the_menus(effect):
    assert parse_effect(effect_words(effect)) == effect


def test_every_built_in_effect_parses_back():
    ruleset = build_ruleset(4, 1, None, Variant(("australia", "eri"), patrons=True))
    for text, effect in all_effects(ruleset).items():
        assert parse_effect(text) == parse_effect(effect_words(effect)) == effect
        # A tile's words put alike options together, and their order means nothing.
        short = parse_effect(half_words(effect))
        assert short == effect or set(short.options) == set(effect.options)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("  2 Thalers+1 WORKERS ", Gain(thaler=2, workers=1)),
        ("1 VP income + 2 achievement", Gain(achievements=2, vp_income=1)),
        ("+2vp", Gain(vp=2)),
        ("Level 2 Technology", Unlock(2)),
        ("Energize -1 Thaler + 2", Energize(electricity=2, discount=1)),
        ("energize+1", Energize(electricity=1)),
        ("develop \u22122 thaler", Develop(discount=2)),
        ("industrialize +1 uranium -2 workers", Industrialize(worker_discount=2, uranium=1)),
        ("Energize +2 electricity", Energize(electricity=2)),
        ("Take two tiles \u22121 Thaler", TakeTile(discount=1, double=True)),
        ("1 VP for each Factory", ForEach(r.Buildings(icon=r.FACTORY), Gain(vp=1))),
        ("contract X 2", TakeContract(double=True)),
        ("tile as railway -2 thaler", TakeTile(discount=2, railway=True)),
        ("(1 worker) OR 2 thaler", Choose(Gain(workers=1), Gain(thaler=2))),
        ("develop then may urbanize", Sequence([Develop(), May(Urbanize())])),
    ],
)
def test_loose_spellings(text, effect):
    assert parse_effect(text) == effect


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("energise +1", "did you mean 'energize'"),
        ("2 taler", "did you mean 'thaler'"),
        ("41 vp", "at most 40"),
        ("1 vp + 1 vp", "vp twice"),
        ("1 vp + thaler", "an amount and a unit"),
        ("develop +1", "develop takes '-N thaler', not '\\+1'"),
        ("energize +1 +2", "twice"),
        ("level 4 technology", "from 1 to 3"),
        ("1 thaler for each ralways", "no count 'ralways'; did you mean 'railways'"),
        ("urbanize castle only", "'ICON only'"),
        ("copy technology", "copy level 1 technology"),
        ("boxed gold contract x2", "takes nothing more"),
        ("pay for develop", "pay 1 thaler for"),
        ("gain 2 thaler", "an amount alone"),
        ("1 vp, 1 thaler", "join amounts"),
        ("1 vp or", "a part is missing"),
        ("(1 vp", "parentheses do not match"),
        ("1 vp or develop, then urbanize", "two ways"),
        ("may develop or urbanize", "two ways"),
        ("(" * 150 + "1 vp" + ")" * 150, "nests deeper"),
        ("may " * 90 + "develop", "nests deeper"),
        ("9" * 5000 + " vp", "longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_faults_are_explained(text, cause):
    with pytest.raises(InvalidData, match=cause):
        parse_effect(text)


WORDS = "( ) , or then may pay for 1 -1 + x2 thaler vp level technology gain tiles energize"


def test_any_text_is_an_effect_or_invalid_data():
    accepted = set()

    @seed(1)
    @settings(max_examples=500, deadline=None, database=None)
    @given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join) | st.text())
    def parse(text):
        try:
            effect = parse_effect(text)
        except InvalidData:
            accepted.add(False)
        else:
            accepted.add(True)
            assert parse_effect(effect_text(effect)) == effect

    parse()
    assert accepted == {True, False}
