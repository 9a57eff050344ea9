"""The Baron as Genius, with each Specialization, and as Urbanist."""

import pytest

from tests.scenario import choices
from tests.solo.builder import STOP

PARKS = ["Park Residence II", "Park Residence III", "Park Factory II", "Park Factory III"]


@pytest.fixture
def genius(solo):
    return lambda *names: solo("K").baron(specializations=list(names))


@pytest.fixture
def urbanist(solo):
    return lambda **options: solo("L", **options).baron(park="Park Factory II")


@pytest.mark.parametrize(("built", "top"), [(1, "IV"), (2, "II"), (3, "III")])
def test_the_genius_stacks_i_iv_ii_iii(genius, built, top):
    s = genius("Contracts").has("Chemnitz mine 1")
    sites = ["Bautzen 1", "Bautzen 2", "Plauen 1"]
    for level, site in zip(["I", "IV", "II"][:built], sites, strict=False):
        s.building(f"Factory {level}", site, seat=1)
    run = s.board(urban_rubble=sites[built:]).resolve("urbanize")
    assert run.built() == [f"Factory {top} on Chemnitz 1"]


@pytest.mark.parametrize(
    ("has", "first", "expected"),
    [
        (["Residence I", "Factory I"], "residence", "Laboratory I"),
        (["Residence I"], "residence", "Factory I"),
        (["Residence I"], "laboratory", "Laboratory I"),
    ],
)
def test_the_genius_builds_the_type_it_has_fewest_of(genius, has, first, expected):
    s = genius("Contracts").owns("Zwickau-Joachimsthal")
    for name, site in zip(has, ("Dresden 1", "Dresden 3"), strict=False):
        s.building(name, site, seat=1)
    assert s.resolve("urbanize", first=first).built()[0].startswith(f"{expected} on Zwickau")


def test_each_recharge_adds_one_of_the_other_specializations(genius):
    run = genius("Contracts").recharge()
    others = {"Development", "Industrialization", "Urbanization"}
    assert choices(run.game, "draw specialization") == others
    run.play("draw specialization Industrialization")
    assert set(run.baron()["specializations"]) == {"Contracts", "Industrialization"}
    assert run.gains() == {"thaler": 4, "workers": 3 + 2}


def test_a_fourth_recharge_finds_no_specialization_left(solo):
    names = ["Development", "Industrialization", "Urbanization", "Contracts"]
    run = solo("KC").baron(specializations=names, markers=[1, 7, 13, 24]).recharge()
    assert (run.gains(), run.waits_for()) == ({"thaler": 4, "workers": 3}, ("roll", 2))


def test_development_shuffles_in_the_special_tiles(genius):
    run = (
        genius("Contracts").queue("SK1", "SK2", STOP).recharge(lots=["specialization Development"])
    )
    assert choices(run.game, "draw") == {"SK1", "SK2", "XK1", "XK2"}
    run.play("draw XK2", "draw SK2", "draw XK1")
    assert (run.queue(), run.waits_for()) == (["XK2", "SK2", "XK1", "SK1", STOP], ("player", 0))


def test_development_boxes_the_rightmost_tile_before_the_refill(genius):
    run = genius("Development").board(market=["T23", "T16", "T50", "T25", "T26"]).resolve("develop")
    assert (run.queue()[:2], run.position["board"]["market"][3:]) == (
        ["T26", "T25"],
        ["T23", "T16"],
    )
    assert "T50" in run.position["board"]["removed_tiles"]


@pytest.mark.parametrize("thaler", [0, 3])
def test_industrialization_makes_industrialize_free(genius, thaler):
    s = genius("Industrialization").baron(thaler=thaler).present_in("Aussig")
    run = s.resolve("industrialize")
    assert (run.built(), run.gains()) == (["Aussig mine 1"], {})


def test_industrialization_keeps_industrialize_available_for_a_match(genius):
    s = genius("Industrialization").baron(thaler=0).railway("Aussig-Praha 1", "T14")
    assert s.spare("T16").turn().laid() == ["T16 on Aussig-Praha 2 reversed"]


@pytest.mark.parametrize(
    ("first", "city", "gains"),
    [
        ("residence", "Dresden", {"thaler": -1, "workers": 1}),
        ("factory", "Dresden", {}),
        ("laboratory", "Freiberg", {"thaler": -1, "vp": 2}),
        ("laboratory", "Dresden", {"thaler": -1, "vp": 4}),
        ("factory", "Freiberg", {"vp": 2}),
    ],
)
def test_urbanization_rewards_the_type_and_a_red_site(genius, first, city, gains):
    assert genius("Urbanization").present_in(city).resolve("urbanize", first=first).gains() == gains


@pytest.mark.parametrize(
    ("offer", "taken", "vp"),
    [("C07 C14 C27 C29", "C29", 5 + 2 * 2), ("C07 C14 C05 C06", "C14", 3 + 2)],
)
def test_contracts_takes_gold_and_scores_2_a_technology_level(genius, offer, taken, vp):
    run = genius("Contracts").board(offer=offer.split()).resolve("contract")
    assert (run.baron()["fulfilled"], run.gains()) == ([taken], {"vp": vp})


def test_the_urbanist_prefers_a_red_site_to_a_plant_and_scores_4(urbanist):
    s = urbanist().present_in("Dresden", "Grimma").board(urban_rubble=["Grimma 3"])
    run = s.resolve("urbanize")
    assert (run.built(), run.gains()) == (["Residence I on Dresden 4"], {"thaler": -1, "vp": 4})


def test_the_urbanist_scores_nothing_on_a_black_site(urbanist):
    run = urbanist().has("Chemnitz mine 1").resolve("urbanize")
    assert (run.built(), run.gains()) == (["Factory I on Chemnitz 1"], {"thaler": -1})


def test_the_park_tile_builds_the_top_park_anywhere_for_free_and_chains(urbanist):
    s = urbanist().baron(thaler=0).board(nucleums=["Grimma"]).queue("Park", "T09", STOP)
    run = s.turn(lots=["Park Residence III"])
    assert (run.built(), run.gains()) == (["Park Factory II on Grimma 3"], {"vp": 4 + 4})
    assert (run.queue(), run.baron()["park"]) == ([STOP, "Park", "T09"], "Park Residence III")


def test_the_last_park_empties_the_stack(urbanist):
    s = urbanist().baron(park=PARKS[3])
    for name, site in zip(PARKS[:3], ("Dresden 1", "Dresden 2", "Dresden 3"), strict=True):
        s.building(name, site, seat=1)
    run = s.queue("Park", STOP).turn()
    assert (run.built(), run.baron()["park"]) == (["Park Factory III on Riesa 2"], None)
    s.building(PARKS[3], "Dresden 4", seat=1).baron(park=None)
    run = s.queue("Park", "T09", STOP).turn()
    assert (run.built(), run.gains()) == ([], {"vp": 4})


def test_a_park_imports_coal_by_its_level(urbanist):
    run = urbanist().building("Park Residence III", "Plauen 1", seat=1).resolve("energize")
    assert run.wagons()[0] == (1, 3)


def test_one_chaining_tile_does_not_follow_the_other(urbanist):
    run = urbanist(expansions=("australia",)).queue("Shipping", "Park", "T09", STOP).turn()
    assert (run.queue(), run.built()) == (["Park", "T09", STOP, "Shipping"], [])
