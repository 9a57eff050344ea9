import pytest

from nucleum import Game
from nucleum import rules as r
from nucleum.rules.revising import amended


@pytest.mark.parametrize("options", [{"players": n} for n in (1, 2, 3, 4)] + [{"barons": 2}])
def test_the_base_game_keeps_its_ids_and_layout(options):
    first, second = (Game(**{"players": 1} | options, revision=n) for n in (1, 2))
    assert (first.spec_id, first.observation_layout) == (second.spec_id, second.observation_layout)


def test_a_position_keeps_its_revision_and_is_of_the_first_without_one():
    position = Game(2, seed=1).to_dict()
    assert Game.from_dict(position).options.revision == 2
    del position["options"]["revision"]
    assert Game.from_dict(position).options.revision == 1


def test_an_amendment_replaces_only_the_declaration_with_its_name():
    ruleset = Game(2).ruleset
    new = r.Technology("A2", 1, r.Gain(vp=1))
    before = ruleset.experiments[0].technologies
    assert amended(ruleset, new).experiments[0].technologies == (before[0], new, *before[2:])
    with pytest.raises(LookupError, match="A9"):
        amended(ruleset, r.Technology("A9", 1, r.Gain(vp=1)))
