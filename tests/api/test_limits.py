"""Whatever content or position is accepted plays to its end, and is read back."""

from random import Random

import pytest

import nucleum
from nucleum import Game, InvalidData, InvalidOptions
from nucleum import rules as r
from nucleum.bots import ExpertBot
from nucleum.engine.native import played_out, soak
from nucleum.verify import Case, Lockstep
from tests.verify.wild_content import Wild

BILLION = 10**9


def own(*halves, **fields):
    """Options with an Experiment Z, whose tile Z1 has these halves."""
    fields = {"turbine": (), "technologies": [r.Technology("ZT", 3, r.Gain(vp=1))]} | fields
    experiment = r.Experiment(name="Z", title="Z", tiles=["Z1"], **fields)
    content = [r.Tile("Z1", halves or [r.Gain(vp=1)]), experiment]
    if "buildings" in fields:
        terms = {"level": 1, "cost": 1, "need": 1, "benefit": [], "vp": 1}
        content.append(r.Building(name="ZB", icons=[r.FACTORY], **terms))
    return {"content": content, "experiments": ("Z", "A")}


def with_seat(engine, options, **seat):
    return engine.from_dict({"options": options, "players": [seat, {}]}, seed=1)


def take_the_half(game):
    game.apply("play Z1")
    game.apply(game.legal_actions()[-1])
    return game.players[0]


def stored(options):
    return {k: v for k, v in Game(**options).options.to_dict().items() if k in options}


@pytest.mark.parametrize(("held", "then"), [(10**6, 10**6 + 2), (BILLION - 1, BILLION)])
def test_an_amount_stops_at_a_billion(engine, held, then, tmp_path):
    game = with_seat(engine, {"experiments": ["A", "B"]}, thaler=held)
    game.apply("recharge")
    assert game.players[0].thaler == game.position.players[0].thaler == then
    assert repr(game) and str(then) in str(game) and game.to_svg()
    game.save(tmp_path / "game.json")
    assert engine.from_dict(game.to_dict()).players == engine.load(tmp_path / "game.json").players


def test_a_gain_for_each_of_millions(engine):
    gain = r.Gain(thaler=2, workers=1, achievements=40, vp_income=1, potential=1)
    options = stored(own(r.ForEach(r.Achievements(), gain)))
    game = with_seat(engine, options, achievements=10**8)
    seat, steps = take_the_half(game), len(game.ruleset.player_board.income.vp) - 1
    # 16 Workers leave the reserve, and each further one is a Thaler. The flag gives 3 VP.
    assert (seat.thaler, seat.workers) == (4 + 3 * 10**8 - 16, 18)
    assert (seat.achievements, seat.potential, seat.vp) == (BILLION, 255, 10**8 - steps + 3)


def test_a_score_does_not_wrap(engine):
    options = own(ability=r.Modifier(special_vp=True))
    options["content"] += [r.MilestoneTile(f"z{n}", r.Achievements()) for n in range(4)]
    seat = dict.fromkeys(("thaler", "achievements", "vp", "special_vp"), BILLION)
    board = {"milestones": ["z0", "z1", "z2", "z3"]}
    game = engine.from_dict({"options": stored(options), "players": [seat, {}], "board": board})
    assert (game.score_breakdown()[0].milestones, game.scores()[0]) == (BILLION, 2 * BILLION)


def test_modifiers_add_up_to_255(engine):
    options = stored(own(r.Gain(vp_income=40), ability=[r.Modifier(overflow_bonus=40)] * 7))
    game = with_seat(engine, options)
    steps = len(game.ruleset.player_board.income.vp) - 1
    assert take_the_half(game).vp == 40 - steps + 255 + 3


FREE_MOVES = own(buildings=["ZB"], ability=r.Modifier(espionage=True, move_discount=4))


def test_free_moves_end_and_the_game_can_be_saved(tmp_path):
    game, moves = Game(seed=1, max_turns=4, **FREE_MOVES), 0
    for _ in range(51_000):
        if not game.is_over:
            moves += game.describe(last := game.legal_actions()[-1]).kind == "move"
            game.apply(last)
    assert (game.is_over, moves) == (True, 50_000 + 1)  # One places the marker in the setup.
    game.save(tmp_path / "game.json")
    assert nucleum.load(tmp_path / "game.json").history == game.history


def test_the_oracle_counts_moves_too(monkeypatch):
    from nucleum.oracle import Game, free_actions

    assert free_actions.MAX_MOVES == 50_000
    monkeypatch.setattr(free_actions, "MAX_MOVES", 3)
    game = with_seat(Game, stored(FREE_MOVES))
    for city in ("Leipzig", "Riesa", "Leipzig"):
        game = game.clone()
        game.apply(f"move {city}")
    assert [game.action_text(action) for action in game.legal_actions()] == ["recharge", "play Z1"]


def test_a_turbine_lets_contracts_stack():
    options = stored(own(turbine=r.Modifier(stacked_contracts=True)))
    seat = {"contracts": [["C05", "C06"]]}
    with pytest.raises(InvalidData, match="a space holds at most 1"):
        with_seat(Game, options, **seat)
    game = with_seat(Game, options, **seat, turbines=[{"row": 2, "site": "Zittau turbine 1"}])
    assert game.players[0].contracts[0] == ("C05", "C06")


def test_a_baron_that_has_its_queue_needs_its_marker():
    game = Game(1, seed=1, experiments=("A", "C"), chance="explicit")
    while not game.players[1].markers:
        game.apply(game.legal_actions()[0])
    position = game.to_dict()
    position["players"][1]["markers"] = []
    assert position["phase"] == "setup"
    with pytest.raises(InvalidData, match=r"players\[1\].markers: lacks the marker of the setup"):
        Game.from_dict(position)


def test_easier_contracts_never_ask_for_more(engine):
    options = own(ability=r.Modifier(easier_contracts=1))
    options["content"].append(r.Contract("ZC", r.GOLD, r.AtLeast(0, r.Railways()), [r.Gain(vp=1)]))
    game = with_seat(engine, stored(options), contracts=["ZC"])
    game.apply("play Z1")
    assert game.parse_action("fulfill ZC") in game.legal_actions()


def test_the_expert_plays_on_with_a_lead_of_a_billion():
    game = with_seat(Game, {"experiments": ["A", "B"]}, vp=BILLION)
    assert ExpertBot(400, seed=1).choose(game) in game.legal_actions()
    assert nucleum.analyze(game, nodes=100).win == (1, 0)


def test_content_at_its_limits_plays_to_its_end():
    accepted = 0
    for seed in range(8):
        options = Wild(random := Random(seed)).options()
        names = ("Z", "A", "B")[: options["players"]]
        try:
            game = Game(**options, experiments=names, max_turns=40, chance="explicit")
        except (InvalidOptions, InvalidData):
            continue
        accepted += 1
        assert soak(game, range(5), seed, 1)[1] == []
        end = played_out(game, seed, 0)
        assert Game.from_dict(end.to_dict()).scores() == end.scores()
        pair = Lockstep(Case(game.options, seed))
        for _ in range(60):
            pair.apply(random.choice(pair.core.legal_actions()))
    assert accepted >= 3
