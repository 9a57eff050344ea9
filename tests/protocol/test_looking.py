"""A client of `nucleum engine` gets all that the browser app gets."""

from xml.etree import ElementTree

import pytest

import nucleum
from nucleum.protocol import engine
from tests.protocol.test_engine import Client
from tests.scenario import Scenario


@pytest.fixture
def ask():
    """Game 1, in which seat 0 has built a Residence in Plauen and may Industrialize."""
    client = Client()
    client("load", position=Scenario(nucleum.Game).to_dict(), seed=1)
    for action in ("play SA3", "do urbanize", "build Residence I", "site Plauen 1"):
        client("apply", game=1, action=action)
    return client


def test_components_have_words_and_their_stand_ins(ask):
    components = ask("components", game=1)["components"]
    tile = components["tiles"]["SA3"]
    assert tile["effects"] == [{"type": "Urbanize"}, {"type": "Industrialize"}]
    assert (tile["words"], tile["stand_in"]) == ("Urbanize (white) | Industrialize (purple)", [])
    assert components["tiles"]["T07"]["stand_in"] == ["halves[0]"]
    assert components["buildings"]["Residence I"]["need"] == 2


def test_the_log_has_the_whole_action_that_the_last_choice_completed(ask):
    [entry] = ask("log", game=1, since=-1)["log"]
    assert (entry["kind"], entry["seat"], entry["pieces"]) == ("urbanize", 0, ["Plauen_1"])
    assert (entry["start"], entry["end"]) == (1, 4)
    assert entry["changes"] == [
        {"seat": 0, "resource": "thaler", "amount": -4, "cause": "urbanize"}
    ]
    assert ask("log", game=1)["log"][-1] == entry


def test_events_steps_scores_and_networks(ask):
    told = ask("events", game=1, since=-1)
    [step] = told["steps"]
    assert [event["kind"] for event in told["events"]] == ["choice", "change"]
    assert (step["after"], step["pieces"]) == (4, ["Plauen_1"])
    assert step["changes"] == [{"seat": 0, "resource": "thaler", "amount": -4, "cause": "urbanize"}]
    view = ask("view", game=1)
    assert ask("networks", game=1)["networks"] == view["networks"] == [[["Plauen"]], []]
    assert [score["total"] for score in ask("breakdown", game=1)["breakdown"]] == view["scores"]


def test_previews_look_ahead_and_change_nothing(ask):
    before = ask("record", game=1)
    first = ask("previews", game=1, actions=["do industrialize"])["previews"]
    assert "turbine 1" in [each["action"]["text"] for each in first]
    assert ask("previews", game=1)["previews"][0]["wastes"] == ["industrialize"]
    assert ask("record", game=1) == before


def test_reasons_progress_and_sources(ask):
    assert ask("why_not", game=1, action="done")["reason"] is None
    assert ask("why_not", game=1, action="recharge")["reason"]["kind"] == "not_asked"
    # The Residence on a red site took all 4 Thaler, and row 4 costs 3 Workers.
    ahead = ask("reasons", game=1, actions=["do industrialize"])["reasons"]
    [reason] = (each for each in ahead if each["action"]["text"] == "turbine 4")
    assert (reason["kind"], reason["amount"]) == ("workers", 1)
    progress = ask("progress", game=1)
    assert progress["end"][2]["text"] == "0 of 6 Recharges"
    assert progress["contracts"] == ask("view", game=1)["progress"]["contracts"]
    assert ask("breakdown", game=1)["sources"][0][0]["text"] == "2 Workers"


def test_energize_options_and_a_plan(ask):
    for action in ("done", "recharge", "play SA4"):
        ask("apply", game=1, action=action)
    [option] = (o for o in ask("fuel", game=1, seat=0)["options"] if o["site"] == "Plauen 1")
    assert (option["coal"]["Ruhr"], option["cost"]) == (2, 2)
    for action in ask("energize", game=1, actions=["do energize"])["plan"]["actions"]:
        ask("apply", game=1, action=action)
    assert ask("view", game=1)["players"][0]["buildings"][0]["energized"]


def test_jumping_to_a_move_opens_another_game(ask):
    assert ask("view", game=ask("at", game=1, move=1)["game"])["moves"] == 1
    assert ask("view", game=1)["moves"] == 4
    assert "from 0 to 4" in ask.send("at", game=1, move=5)["error"]["message"]


def test_each_piece_of_the_picture_has_an_id(ask):
    picture = ask("picture", game=1)
    ids = [g.get("id") for g in ElementTree.fromstring(picture["svg"]) if g.get("id")]
    on_map = [piece["id"] for piece in picture["map"]["pieces"]]
    assert len(set(ids)) == len(ids)
    assert {"Plauen", "Plauen_1", "Plauen_plant", "Leipzig-Riesa_2"} < set(on_map)
    assert set(on_map) - set(ids) == {"ground"}
    assert {"SA1_of_seat_0", "Milestone_space_9"} < set(ids)


def test_analysis_and_review(ask):
    analysis = ask("analyze", game=1, nodes=20)["analysis"]
    assert sum(analysis["win"]) == pytest.approx(1, abs=1e-3)
    [building] = (line for line in analysis["lines"][:1] if line["pieces"])
    assert building["steps"][0]["action"]["id"] == building["actions"][0]
    ask("apply", game=1, action="done")
    [turn] = ask("review", game=1, nodes=20)["turns"]
    assert (turn["seat"], turn["start"], turn["end"]) == (0, 0, 5)


class Panic(BaseException):
    """As PyO3's, which is no `Exception`."""


@pytest.mark.parametrize("fault", [Panic("\udcff"), MemoryError(), RecursionError(), KeyError(1)])
def test_the_engine_outlives_a_fault_in_the_middle_of_a_request(ask, monkeypatch, fault):
    def fail(game):
        raise fault

    before = ask("record", game=1)
    monkeypatch.setattr(engine, "state_data", fail)
    assert ask.send("apply", game=1, action="done")["error"]["kind"] == "internal_error"
    assert ask("record", game=1) == before


def test_a_bot_may_name_no_file(ask):
    refusal = ask.send("suggest", game=1, bot="expert:weights=a.safetensors")["error"]
    assert "opens no file" in refusal["message"]
