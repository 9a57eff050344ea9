import re

from nucleum import Game

TABLES = ["1 player against the Baron", "2 players", "3 players", "4 players"]


def test_every_player_count_by_default(run):
    status, out, err = run("soak", "--games", 3, "--seed", 4)
    assert (status, err) == (0, "")
    assert out.startswith("Seed 4\n")
    assert re.findall(r"(.*): 3 games, [\d,]+ decisions, no fault", out) == TABLES


def test_options_reach_the_games(run):
    flags = ("--conversions", "any_time", "--experiments", "A,B,C", "--max-turns", 9)
    out = run("soak", "--games", 150, "--seed", 4, "--threads", 1, *flags).out
    root = Game(3, chance="explicit", conversions="any_time", experiments=[*"ABC"], max_turns=9)
    decisions = root.playout(150, seed=4).decisions.sum()
    assert out == (
        f"Seed 4\n3 players: 150 games, {decisions:,} decisions, no fault; never in play: D\n"
    )


def test_every_player_count_with_every_set_and_every_experiment(run):
    status, out, err = run("soak", "--every-set", "--patrons", "--games", 40, "--seed", 4)
    assert (status, err) == (0, "")
    sets = {"": 4, ", australia": 4, ", eri, patrons": 12, ", australia, eri, patrons": 12}
    assert re.findall(
        r"(.*): 40 games, [\d,]+ decisions, no fault; all (\d+) Experiments", out
    ) == [
        # The solo game lacks the Mistress of Espionage.
        (f"{table}{names}", str(experiments - ("Baron" in table and "eri" in names)))
        for names, experiments in sets.items()
        for table in TABLES
    ]


def test_the_flags_of_the_expansions_reach_the_games(run):
    flags = ("--expansion", "eri", "--expansion", "australia", "--patrons", "--auction")
    out = run("soak", "--games", 2, "--seed", 4, "--offer", 2, *flags).out
    options = {"expansions": ("australia", "eri"), "patrons": True, "auction": True, "offer": 2}
    decisions = Game(2, chance="explicit", **options).playout(2, seed=4).decisions.sum()
    # Two Experiments are too few for more players.
    [line] = out.splitlines()[1:]
    assert line.startswith(f"2 players, australia, eri, patrons, auction: 2 games, {decisions:,} ")


def test_flags_that_do_not_go_together(refused):
    assert "--every-set chooses" in refused("soak", "--every-set", "--expansion", "eri")
    assert "Energy Research Institute" in refused("soak", "--patrons")
    assert "do not describe it" in refused("soak", "--expansion", "court")
    assert "offer must be" in refused("soak", "--offer", 0)


def test_a_fault_exits_with_1_and_says_where(run, monkeypatch):
    monkeypatch.setattr(Game, "_soak", lambda *_: (0, ["game 2, after 9 decisions: a dead end"]))
    status, out, err = run("soak", "--players", 3, "--seed", 4)
    assert (status, out) == (1, "Seed 4\n")
    assert err == "nucleum: 3 players, seed 4, game 2, after 9 decisions: a dead end\n"


def test_every_player_count_is_checked_before_the_first_is_played(refused):
    assert "players must be" in refused("soak", "--players", 2, "--players", 7)


def test_greedy_can_play_the_games(run, refused):
    flags = ("--every-set", "--patrons", "--policy", "greedy", "--games", 4, "--seed", 4)
    status, out, err = run("soak", *flags)
    assert (status, err, out.count("no fault")) == (0, "", 16)
    decisions = Game(2, chance="explicit").playout(4, seed=4, policy="greedy").decisions.sum()
    assert f"\n2 players: 4 games, {decisions:,} decisions" in out
    assert "policy must be 'random' or 'greedy'" in refused("soak", "--policy", "mcts")
