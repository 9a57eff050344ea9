"""The requirement and the reward of each of the 50 Contracts, as the rulebook prints them."""

import pytest

from tests.scenario import choices, gains, play

RED_SITES = ("Leipzig 4", "Plauen 1", "Plauen 2", "Freiberg 2", "Freiberg 3", "Chemnitz 3")
CHAIN = (
    *("Leipzig-Grimma", "Grimma-Freiberg", "Freiberg-Marienberg", "Chemnitz-Marienberg"),
    *("Chemnitz-Zwickau", "Zwickau-Joachimsthal"),
)
SINGLE_SPACES = (*CHAIN, "Brüx-Glashütte", "Dresden-Bautzen", "Zittau-Aussig")


# Each requirement is a function that gives seat 0 exactly n of what it counts.


def pieces_on(sites, **state):
    return lambda s, n: s.pieces(*sites.split(", ")[:n], **state)


def buildings(*names):
    def place(s, n):
        s.mine(1, "Brüx mine 1")  # Room for a reward of Uranium.
        for name, site in zip(names[:n], RED_SITES, strict=False):
            s.building(name, site)

    return place


def uranium(s, n):
    s.mine(1, "Brüx mine 1", uranium=3).mine(2, "Brüx mine 2", uranium=2)
    s.mine(3, "Brüx mine 3", uranium=n - 5)


def tiles(s, n):
    s.player(pool=n - 7, played=2)  # With the five starting tiles.


def tokens(s, n):
    s.player(achievements=n)


def railways(s, n):
    s.lines(*SINGLE_SPACES[:n])


def network(s, n):
    s.lines(*CHAIN[: n - 1])


def fulfilled(s, n):
    s.player(fulfilled=["C01", "C05", "C06", "C07", "C08", "C09", "C18", "C36"][:n])


green = pieces_on("Riesa 3, Brüx mine 1, Brüx mine 2, Marienberg 2, Görlitz 3, Brüx mine 3")
white = pieces_on("Leipzig 4, Plauen turbine 1, Aussig mine 3, Plauen 1, Plauen 2, Leipzig 1")
orange = pieces_on(
    "Freiberg 2, Chemnitz mine 1, Chemnitz 3, Joachimsthal mine 2, Freiberg 3, Dresden 1"
)
purple = pieces_on("Grimma 2, Zittau turbine 2, Preßnitz mine 2, Zwickau 3, Zwickau 1, Zwickau 4")
mines = pieces_on("Brüx mine 1, Brüx mine 2, Aussig mine 3, Chemnitz mine 1")
turbines = pieces_on("Plauen turbine 1, Plauen turbine 2, Zittau turbine 2, Grimma turbine 2")
energized = pieces_on(", ".join(RED_SITES), energized=True)
colors = pieces_on("Leipzig 1, Dresden 1, Riesa 1")
in_praha = pieces_on("Praha 1")
energized_in_praha = pieces_on("Praha 1", energized=True)
residences, factories, laboratories = (
    buildings(*(f"{kind} {level}" for level in ("I", "IV", "II", "III")))
    for kind in ("Residence", "Factory", "Laboratory")
)
government = buildings("Residence IV", "Factory IV", "Laboratory IV")

# What is counted, how many are needed, the level of the Technology, and the other rewards.
CONTRACTS = {
    "C01": (green, 2, 1, {"vp": 2, "thaler": 2}),
    "C02": (purple, 2, 1, {}),
    "C03": (white, 2, 1, {}),
    "C04": (orange, 2, 1, {}),
    "C05": (laboratories, 2, 0, {"vp": 3, "uranium": 1}),
    "C06": (tiles, 8, 1, {"workers": 1}),
    "C07": (tokens, 6, 0, {"vp": 4}),
    "C08": (railways, 5, 1, {"vp": 2}),
    "C09": (turbines, 2, 0, {"vp": 2, "workers": 1}),
    "C10": (energized, 2, 0, {"vp": 2, "thaler": 2}),
    "C11": (residences, 2, 1, {}),
    "C12": (factories, 2, 1, {"vp": 2}),
    "C13": (in_praha, 1, 1, {}),
    "C14": (network, 4, 1, {"vp": 3}),
    "C15": (government, 1, 1, {"vp_income": 2}),
    "C16": (colors, 2, 0, {"vp": 3, "thaler": 2}),
    "C17": (mines, 2, 0, {"vp": 2, "thaler": 2}),
    "C18": (orange, 5, 2, {"vp": 6}),
    "C19": (green, 5, 2, {"vp": 6, "workers": 2}),
    "C20": (purple, 5, 2, {"vp": 6}),
    "C21": (white, 5, 2, {"vp": 6}),
    "C22": (colors, 3, 0, {"vp": 6}),
    "C23": (energized, 4, 0, {"vp": 6, "thaler": 3}),
    "C24": (energized_in_praha, 1, 2, {"thaler": 4}),
    "C25": (railways, 7, 2, {"vp": 6}),
    "C26": (tiles, 11, 2, {"vp": 5, "workers": 2}),
    "C27": (tokens, 13, 0, {"vp": 8}),
    "C28": (residences, 3, 2, {"vp": 3}),
    "C29": (factories, 3, 2, {"vp": 5}),
    "C30": (laboratories, 3, 0, {"vp": 5, "uranium": 2}),
    "C31": (government, 2, 2, {"vp_income": 2}),
    "C32": (turbines, 3, 0, {"vp": 5, "workers": 2}),
    "C33": (mines, 3, 0, {"vp": 6, "thaler": 4}),
    "C34": (network, 7, 2, {"vp": 6}),
    "C35": (fulfilled, 5, 2, {"vp": 2}),
    "C36": (turbines, 4, 3, {"vp": 6}),
    "C37": (tokens, 17, 3, {"vp": 4}),
    "C38": (government, 3, 3, {"vp": 6}),
    "C39": (mines, 4, 3, {"vp": 6}),
    "C40": (uranium, 8, 3, {"vp": 6}),
    "C41": (purple, 6, 3, {"vp": 7}),
    "C42": (orange, 6, 3, {"vp": 7}),
    "C43": (green, 6, 3, {"vp": 10}),
    "C44": (white, 6, 3, {"vp": 7}),
    "C45": (factories, 4, 3, {"vp": 5}),
    "C46": (laboratories, 4, 3, {"vp": 7}),
    "C47": (residences, 4, 3, {"vp": 6}),
    "C48": (energized, 6, 0, {"vp": 12}),
    "C49": (fulfilled, 8, 0, {"vp": 12}),
    "C50": (railways, 9, 0, {"vp": 12}),
}
TECHNOLOGIES_UP_TO_LEVEL = (0, 3, 6, 8)


def window_with(scenario, name, requirement, count):
    s = scenario(4).contract(name)
    requirement(s, count)
    game = s.start()
    play(game, "play SA1")
    return game


def test_the_table_has_every_contract(engine):
    assert [contract.name for contract in engine(4).ruleset.contracts] == list(CONTRACTS)


@pytest.mark.parametrize("name", CONTRACTS)
def test_one_short_is_not_enough(scenario, name):
    requirement, needed, _, _ = CONTRACTS[name]
    game = window_with(scenario, name, requirement, needed - 1)
    assert (game.current_player, choices(game, "fulfill")) == (0, set())


@pytest.mark.parametrize("name", CONTRACTS)
def test_meeting_it_pays_the_reward_and_costs_nothing(scenario, name):
    requirement, needed, level, reward = CONTRACTS[name]
    game = window_with(scenario, name, requirement, needed)
    play(game, f"fulfill {name}")
    assert gains(game) == reward
    assert len(choices(game, "unlock")) == TECHNOLOGIES_UP_TO_LEVEL[level]
    assert name in game.players[0].fulfilled
