import json

import pytest

from nucleum import Game
from nucleum import rules as r
from nucleum.editions.tables import compile_tables
from nucleum.rules.revising import amended


@pytest.mark.parametrize("options", [{"players": n} for n in (1, 2, 3, 4)] + [{"barons": 2}])
def test_the_base_game_keeps_its_ids_and_layout(options):
    first, second = (Game(**{"players": 1} | options, revision=n) for n in (1, 2))
    assert (first.spec_id, first.observation_layout) == (second.spec_id, second.observation_layout)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("expansions", [(), ("eri",), ("australia", "eri")])
def test_revision_3_keeps_the_ids_and_layout_of_revision_2(players, expansions):
    options = {"expansions": expansions, "patrons": "eri" in expansions}
    second, third = (Game(players, revision=n, **options) for n in (2, 3))
    assert (second.spec_id, second.observation_layout) == (third.spec_id, third.observation_layout)


def test_the_tables_list_only_the_readings_that_are_on():
    games = (Game(2, revision=n) for n in (1, 2, 3))
    first, second, third = (json.loads(compile_tables(g.ruleset, g.edition.table)) for g in games)
    earlier = ("uranium_at_the_end", "skippable_parts", "free_actions_at_any_step")
    assert "readings" not in first
    assert second["readings"] == dict.fromkeys(earlier, True)
    assert third["readings"] == dict.fromkeys((*earlier, "patron_price_at_the_end"), True)


def test_a_position_keeps_its_revision_and_is_of_the_first_without_one():
    position = Game(2, seed=1).to_dict()
    assert Game.from_dict(position).options.revision == 3
    del position["options"]["revision"]
    assert Game.from_dict(position).options.revision == 1


def test_an_amendment_replaces_only_the_declaration_with_its_name():
    ruleset = Game(2).ruleset
    new = r.Technology("A2", 1, r.Gain(vp=1))
    before = ruleset.experiments[0].technologies
    assert amended(ruleset, new).experiments[0].technologies == (before[0], new, *before[2:])
    with pytest.raises(LookupError, match="A9"):
        amended(ruleset, r.Technology("A9", 1, r.Gain(vp=1)))
