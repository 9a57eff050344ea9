"""Names, resigning, rematches, and the list with its renamed and deleted games."""

import gzip
import os
from pathlib import Path

import pytest
from starlette.exceptions import HTTPException

import nucleum
from nucleum.web.game_store import GameStore
from tests.web.clicking import put
from tests.web.devices import played_out
from tests.web.test_server import ask, started

RELEASED = sorted(Path(__file__).parents[1].glob("released/*/play/*.json.gz"))


def names(client, **query):
    return [game["name"].removesuffix(".json") for game in ask(client, "games", **query)["games"]]


def refusal(client, route, **fields):
    return client.post(f"/api/{route}", json=fields).json()["error"]["message"]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


@pytest.mark.parametrize("packed", RELEASED, ids=lambda path: f"{path.parts[-3]} {path.stem}")
def test_a_released_game_is_kept_byte_for_byte(client, folder, packed):
    record = gzip.decompress(packed.read_bytes())
    seats = gzip.decompress(packed.with_suffix(".seats.gz").read_bytes())
    (folder / "old.json").write_bytes(record)
    (folder / "old.json.seats").write_bytes(seats)
    game = nucleum.load(folder / "old.json")
    state = ask(client, "state", game="old.json")
    assert state["view"]["moves"] == len(game.history)
    assert [seat["spec"] for seat in state["seats"]] == seats.decode().strip().split(",")
    ask(client, "names", game="old.json", names=["Ada"] * game.num_players)
    ask(client, "rename", game="old.json", name="new")
    ask(client, "restore", game=ask(client, "delete", game="new.json")["name"])
    assert client.post("/api/download", json={"game": "new.json"}).content == record
    assert (folder / "new.json.seats").read_bytes() == seats
    assert ask(client, "state", game="new.json")["seats"][0]["name"] == "Ada"


def test_renaming_overwrites_nothing_and_leaves_the_folder_never(client, folder):
    started(client, names=["Ada", "Bo"])
    started(client, name="other")
    before = files(folder)
    for name, cause in [("other", "already"), ("../up", "slash"), (" ", "needs a name")]:
        assert cause in refusal(client, "rename", game="g.json", name=name)
    (folder / "h.json.meta").mkdir()
    assert client.post("/api/rename", json={"game": "g.json", "name": "h"}).status_code == 500
    assert "slash" in refusal(client, "restore", game="../g.json")
    assert files(folder) == before


def test_games_of_one_name_are_deleted_and_restored_side_by_side(client, folder):
    for seed in (1, 2):
        ask(client, "delete", game=started(client, seed=seed)["game"])
    assert (names(client), names(client, deleted=True, sort="name")) == ([], ["g", "g-2"])
    started(client, seed=3)
    restored = [ask(client, "restore", game=name)["name"] for name in ("g.json", "g-2.json")]
    assert [nucleum.load(folder / name).seed for name in (*restored, "g.json")] == [1, 2, 3]


def test_a_late_move_does_not_bring_back_a_deleted_game(folder):
    put(folder, nucleum.Game(experiments=("A", "C")), ["human", "human"])
    store = GameStore(folder, ())
    seen = (opened := store.open("game.json")).read()
    (game := seen.game.clone()).apply("recharge")
    store.delete("game.json")
    with pytest.raises(HTTPException, match="no game called"):
        opened.write(game, seen)
    assert files(folder) == {}


def test_bad_names_make_no_game(client, folder):
    wrong = {"needs 2 names": ["a"], "at most 30": ["a" * 31, ""], "control": ["\u202ea", ""]}
    for cause, given in wrong.items():
        assert cause in refusal(client, "new", seats=["human", "human"], names=given)
    assert files(folder) == {}


def test_resigning_ends_a_game_of_two_and_undo_works_on_a_copy(client, folder):
    seen = started(client, names=["Ada", "Bo"])
    seen["version"] = ask(client, "apply", **seen, actions=["recharge"])["version"]
    ask(client, "resign", game="g.json", seat=0)
    view, before = ask(client, "state", game="g.json")["view"], files(folder)
    assert (view["is_over"], view["winners"]) == (True, [1])
    assert "over" in refusal(client, "apply", **seen, actions=["recharge"])
    assert "over" in refusal(client, "undo", **seen)
    assert "over" in refusal(client, "resign", game="g.json", seat=1)
    assert not ask(client, "look", game="g.json", move=0)["view"]["is_over"]
    copy = ask(client, "state", game=ask(client, "reopen", game="g.json")["name"])
    assert (copy["view"]["moves"], copy["view"]["current_player"]) == (1, 1)
    assert before.items() <= files(folder).items()
    assert nucleum.load(folder / "g.json").turn == 1


def test_a_bot_plays_on_for_one_of_three_who_can_no_longer_win(client, folder):
    seen = started(client, seats=["human"] * 3, experiments=["A", "C", "D"])
    ask(client, "resign", game="g.json", seat=0)
    assert "bot's turn" in refusal(client, "apply", **seen, actions=["recharge"])
    assert ask(client, "advance", **seen)["view"]["moves"] > 0
    game = played_out(nucleum.Game(3, seed=1))
    put(folder, game.at(0), ["human"] * 3)
    (best,) = game.winners()
    ask(client, "resign", game="game.json", seat=best)
    game.save(folder / "game.json")
    second = [seat for seat, score in enumerate(game.scores()) if score == sorted(game.scores())[1]]
    assert ask(client, "state", game="game.json")["view"]["winners"] == second


def test_a_finished_game_is_reopened_in_a_copy_and_played_again_with_new_luck(client, folder):
    game = played_out(nucleum.Game(seed=1, expansions=("australia",)))
    put(folder, game, ["human", "greedy"])
    ask(client, "names", game="game.json", names=["Ada", ""])
    version = ask(client, "state", game="game.json")["version"]
    assert "over" in refusal(client, "undo", game="game.json", version=version)
    copy = nucleum.load(folder / ask(client, "reopen", game="game.json")["name"])
    assert (copy.current_player, copy.history) == (0, game.history[: len(copy.history)])
    again = nucleum.load(folder / (name := ask(client, "rematch", game="game.json")["name"]))
    assert (again.options, again.turn) == (game.options, 0)
    assert again.seed != game.seed
    seats = ask(client, "state", game=name)["seats"]
    assert [(seat["spec"], seat["name"]) for seat in seats] == [("greedy", ""), ("human", "Ada")]
    assert ask(client, "rematch", game=name) == {"name": "game, rematch-2.json"}


def test_the_list_shows_results_and_sorts_searches_and_follows_the_files(client, folder):
    games = {name: played_out(nucleum.Game(seed=seed)) for seed, name in enumerate("bca")}
    for place, (name, game) in enumerate(games.items()):
        put(folder, game, ["human", ("random", "expert", "greedy")[place]], f"{name}.json")
        os.utime(folder / f"{name}.json", (place, place))
    started(client, name="d", seats=["human"], experiments=["A"], chance="explicit")
    assert (names(client), names(client, sort="oldest")) == ([*"dacb"], [*"bcad"])
    assert names(client, sort="name") == [*"abcd"]
    assert names(client, sort="opponents") == [*"dcab"]
    assert names(client, sort="score") == [*sorted(games, key=lambda n: -games[n].scores()[0]), "d"]
    assert (names(client, chance="explicit"), names(client, search="EXPERT")) == (["d"], ["c"])
    assert [ask(client, "games", limit=limit)["more"] for limit in (3, 4)] == [True, False]
    (winner,) = games["b"].winners()
    ask(client, "names", game="b.json", names=["Ada" * (seat == winner) for seat in range(2)])
    first = ask(client, "games", sort="winner")["games"][0]
    assert (first["name"], first["stage"]) == ("b.json", "finished")
    assert [seat["score"] for seat in first["seats"]] == games["b"].scores()
    assert [seat["name"] for seat in first["seats"] if seat["won"]] == ["Ada"]
