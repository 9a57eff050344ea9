"""The comparison finds faults that are planted in the oracle, and reports them usefully."""

import pytest
from msgspec.structs import replace

import nucleum
from nucleum import oracle
from nucleum.editions.options import make_options
from nucleum.oracle import fuel, luck, play, recharge, resources, scoring
from nucleum.verify import Case, Difference, Lockstep, compare, replay, shrink
from tests.scenario import Scenario

NEW_GAME = Case(make_options(2, {}), seed=0)


def test_a_wrong_rule_shrinks_to_a_record_that_replays(monkeypatch, tmp_path):
    path = tmp_path / "difference.json"
    with monkeypatch.context() as patch:
        patch.setattr(fuel, "TOP_COAL_PRICE", 4)
        difference = compare(0, positions=100).difference
        assert len(difference.case.actions) <= 2
        difference.case.save(path)
        assert replay(Case.load(path)).cause == difference.cause
        assert oracle.Game.load(path).options.players == difference.case.options.players
    assert replay(Case.load(path)) is None


def test_a_whole_game_shrinks_to_its_last_position(monkeypatch):
    monkeypatch.setattr(scoring, "ZERO_MARKER_VP", -2)
    difference = compare(1, positions=0).difference
    assert difference.cause.endswith("].penalty: the core has -3, the oracle -2")
    assert difference.case.start is not None
    assert difference.case.actions == ()


def test_a_wrong_sampled_draw_stays_sampled_in_its_record(monkeypatch, tmp_path):
    monkeypatch.setattr(luck, "sample", lambda seed, stream, drawn, weights: min(weights))
    shrink(replay(NEW_GAME)).case.save(tmp_path / "difference.json")
    assert Case.load(tmp_path / "difference.json") == NEW_GAME


def test_a_wrong_probability_is_a_difference(monkeypatch):
    monkeypatch.setattr(play.Play, "weights", lambda self: dict.fromkeys(self.legal(), 1))
    case = Case(make_options(2, {"chance": "explicit"}), seed=0)
    assert replay(case).cause.startswith("chance_outcomes[0][1]: the core has 0.0333")


def test_a_wrong_cause_is_a_difference_that_names_the_event(monkeypatch):
    game = Scenario(nucleum.Game).player(played=1).start()
    case = Case(game.options, 0, game.position, ("play Directive", "done", "recharge", "recharge"))
    assert replay(case) is None
    monkeypatch.setattr(recharge, "gain", lambda *arguments: resources.gain(*arguments[:3]))
    difference = replay(case)
    assert difference.case == case
    core, reference = difference.cause.split(", the oracle ")
    assert core.startswith("events(-1)[1]: the core has Event(index=3, turn=2, seat=0")
    assert core.endswith("amount=4, cause='income')")
    assert reference.endswith("amount=4, cause='effect')")


def test_an_event_that_is_missing_at_the_start_is_a_difference(monkeypatch):
    game = Scenario(nucleum.Game).start()
    monkeypatch.setattr(play, "tell_starting_holdings", lambda state: None)
    cause = replay(Case(game.options, 0, game.position)).cause
    assert cause.startswith("events(0)[0]: the core has Event(")
    assert cause.endswith("cause='setup'), the oracle no such event")


def test_accepting_an_illegal_id_is_a_difference(monkeypatch):
    pair, apply = Lockstep(NEW_GAME), oracle.Game.apply
    monkeypatch.setattr(oracle.Game, "apply", lambda game, id_: id_ == 1 or apply(game, id_))
    with pytest.raises(Difference, match="the oracle accepts the id 1, which is not legal"):
        pair.check_every_id()


def test_a_refusal_that_changes_the_game_is_a_difference(monkeypatch):
    pair, refusal = Lockstep(NEW_GAME), oracle.Game._refusal

    def costly(game, action):
        game._play.state.players[0].vp = 1
        return refusal(game, action)

    monkeypatch.setattr(oracle.Game, "_refusal", costly)
    with pytest.raises(Difference, match="a refused action changed the oracle's game"):
        pair.check_every_id()


def test_a_crash_is_a_difference_whose_record_keeps_the_action(monkeypatch):
    pair = Lockstep(NEW_GAME)
    monkeypatch.setattr(oracle.Game, "apply", lambda game, action: 1 / 0)
    with pytest.raises(Difference, match="an engine raised ZeroDivisionError") as caught:
        pair.apply("experiment B")
    assert caught.value.case.record().actions[-1] == "experiment B"


@pytest.mark.parametrize(
    ("cities", "is_right"),
    [
        (("Plauen", "Zwickau"), True),
        (("Plauen", "Chemnitz", "Zwickau"), False),
        (("Marienberg", "Zwickau"), False),
        (("Plauen", "Chemnitz"), False),
    ],
)
def test_a_route_must_be_shortest_and_have_the_right_ends(monkeypatch, cities, is_right):
    board = Scenario(nucleum.Game).lines("Plauen-Zwickau", "Chemnitz-Plauen", "Chemnitz-Zwickau")
    game = board.player(thaler=9).building("Residence I", "Zwickau 1").start()
    options = nucleum.Game.energize_options

    def rerouted(*arguments, **keywords):
        return [
            replace(option, routes=(*option.routes[:-1], nucleum.Route("electricity", cities)))
            for option in options(*arguments, **keywords)
        ]

    monkeypatch.setattr(nucleum.Game, "energize_options", rerouted)
    assert (replay(Case(game.options, 0, game.position)) is None) == is_right
