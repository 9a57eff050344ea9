"""What a seat's link can do within its game, and for how long."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import nucleum
from tests.web.clicking import put
from tests.web.serving import owner_of, secret_of, serving
from tests.web.test_server import ask, link_for, started


def post(client, route, **fields):
    """Asks about the game as it stands, as a seat's page does."""
    return client.post(f"/api/{route}", json={"version": ask(client, "state")["version"]} | fields)


def move(client, *actions):
    response = post(client, "apply", actions=actions)
    assert response.status_code == 200, response.text
    return response.json()


@pytest.fixture
def blue_and_yellow(client):
    name = started(client, seed=987654321987654321)["game"]
    with owner_of(link_for(client, name, 0)) as blue, owner_of(link_for(client, name, 1)) as yellow:
        yield blue, yellow


def test_a_request_cannot_run_on_into_the_next_seats_turn(blue_and_yellow, folder):
    blue, yellow = blue_and_yellow
    assert ask(yellow, "state")["previews"] == []
    assert post(blue, "apply", actions=["recharge", "recharge"]).status_code == 403
    assert nucleum.load(folder / "g.json").history == []
    stamp = ask(yellow, "stamp")
    assert move(blue, "recharge")["previews"] == []
    assert ask(yellow, "stamp") != stamp
    assert move(yellow, "recharge")["view"]["turn"] == 2


def test_a_seat_takes_back_only_its_own_last_action(blue_and_yellow):
    blue, yellow = blue_and_yellow
    move(blue, "recharge")
    assert post(yellow, "undo").status_code == 403
    move(yellow, "play SC1")
    assert post(blue, "undo").status_code == 403
    assert post(yellow, "undo").json()["view"]["moves"] == 1
    assert post(blue, "undo").json()["view"]["moves"] == 0


def test_a_seat_cannot_look_at_a_draw_and_take_it_back(blue_and_yellow):
    blue, _ = blue_and_yellow
    state = move(blue, "play SA1", "do develop")
    market = state["view"]["board"]["market"]
    while set(state["view"]["board"]["market"]) <= {None, *market}:
        state = move(blue, state["previews"][0]["action"]["id"])
    assert "led to a draw" in post(blue, "undo").json()["error"]["message"]


@pytest.mark.parametrize("seats", [["human", "random"], ["human"]], ids=["bot", "Baron"])
def test_a_seat_cannot_take_back_a_rivals_answer(client, seats):
    name = started(client, seats=seats, experiments=["A", "C"][: len(seats)])["game"]
    with owner_of(link_for(client, name, 0)) as blue:
        move(blue, "recharge")
        post(blue, "advance")
        assert "before anyone else" in post(blue, "undo").json()["error"]["message"]


def test_a_seat_is_told_no_seed_and_nothing_of_the_owners_files(folder, tmp_path):
    (tmp_path / "bot.py").write_text("class Bot:\n def choose(self, game): raise OSError(__file__)")
    spec, seed = f"{tmp_path}/bot.py:Bot", 987654321987654321
    with serving(folder, [spec]) as server, owner_of(server.link) as client:
        name = started(client, seats=["human", spec], seed=seed)["game"]
        with owner_of(link_for(client, name, 0)) as blue:
            told = [ask(blue, "state"), ask(blue, "components"), move(blue, "recharge")]
            told.append(post(blue, "advance").json()["error"])
            (folder / name).write_text("my notes")
            told.append(blue.post("/api/state", json={}).json()["error"])
    for hidden in (str(seed), "luck", '"seed"', tmp_path.name, "bot.py"):
        assert hidden not in json.dumps(told)


def test_a_seat_sees_the_same_whatever_luck_is_to_come(client, folder):
    game, states = nucleum.Game(seed=1, experiments=("A", "C")), []
    game.apply("play SA1")
    for seed in (1, 2):
        put(folder, game.clone(seed=seed), ["human", "human"])
        with owner_of(link_for(client, "game.json", 0)) as blue:
            ahead = post(blue, "previews", actions=["do develop"]).json()
            states.append(ask(blue, "state") | {"version": "", "stamp": "", "ahead": ahead})
    assert states[0] == states[1]


def test_a_link_outlives_the_server_and_a_new_name_but_is_not_on_the_disk(folder):
    with serving(folder) as server, owner_of(server.link) as client:
        link = link_for(client, started(client)["game"], 0)
        ask(client, "rename", game="g.json", name="Friday")
    assert not any(secret_of(link) in path.read_text() for path in folder.iterdir())
    with serving(folder, port=server.port), owner_of(link) as blue:
        assert move(blue, "recharge")["name"] == "Friday.json"


def test_a_link_opens_no_later_game_of_the_same_name(client, folder, blue_and_yellow):
    blue, _ = blue_and_yellow
    nucleum.Game(seed=2).save(folder / "g.json")
    assert blue.post("/api/state", json={}).status_code == 403
    assert ask(client, "state", game="g.json")["linked"] == []
    (folder / "g.json").unlink()
    assert started(client, seed=987654321987654321)["game"] == "g.json"
    assert blue.post("/api/state", json={}).status_code == 403


def test_deleting_a_game_ends_its_links(client, blue_and_yellow):
    ask(client, "restore", game=ask(client, "delete", game="g.json")["name"])
    assert [each.post("/api/state", json={}).status_code for each in blue_and_yellow] == [403, 403]


def test_a_damaged_file_of_links_lets_nobody_in_and_says_so(client, folder, blue_and_yellow):
    (folder / ".seat-links").write_text("[")
    assert blue_and_yellow[0].post("/api/state", json={}).status_code == 403
    assert ".seat-links" in client.post("/api/state", json={"game": "g.json"}).text


def test_only_a_persons_seat_gets_a_link(client):
    name = started(client, seats=["human", "greedy"])["game"]
    real = started(client, seats=["human"], experiments=["A"], chance="explicit")["game"]
    for game, seat in [(name, 1), (name, 2), (name, -1), (real, 0)]:
        assert client.post("/api/link", json={"game": game, "seat": seat}).status_code == 400


def test_of_two_devices_that_move_at_once_one_is_saved_and_one_is_told(
    client, folder, blue_and_yellow
):
    seen = {"game": "g.json", "version": ask(client, "state", game="g.json")["version"]}

    def play(device, tile):
        return device.post("/api/apply", json=seen | {"actions": [f"play {tile}"]}).status_code

    with ThreadPoolExecutor() as pool:
        naming = pool.submit(ask, client, "names", game="g.json", names=["Ada", ""])
        statuses = list(pool.map(play, [client, blue_and_yellow[0]], ["SA1", "SA2"]))
        naming.result()
    assert sorted(statuses) == [200, 409]
    played = nucleum.load(folder / "g.json").players[0].played
    assert list(played) == [["SA1", "SA2"][statuses.index(200)]]
    assert ask(client, "state", game="g.json")["seats"][0]["name"] == "Ada"
