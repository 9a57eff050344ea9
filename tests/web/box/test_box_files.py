"""The file: editing one that a person wrote, merging two, and what the routes refuse."""

import msgspec
import pytest

from nucleum.components import read_corrections
from nucleum.web.box.draft import Draft
from nucleum.web.box.edits import Edit
from nucleum.web.box.sharing import merge_into
from tests.web.box.owners import FIRST, SECOND, THIRD, base_tile, changed, entered, yours

BY_HAND = """\
# Checked on a rainy Sunday.
Revision = 2

[Tiles.t10]  # The bent one.
Halves = ["Develop", "3 achievement"]
colours = ["white", "wild"]

[maps.saxony-1-2]
cities.bruex.mining = ["red"]
links.Riesa-Leipzig = { spaces = ["red", "black"] }

[player_board]
tile_slots = 9
"""


@pytest.fixture
def post(client):
    """Posts to a route of my-box.toml, as the page does."""
    folder = client.get("/api/box/files").json()["folder"]

    def post(route, **content):
        sent = msgspec.json.encode({"folder": folder} | content)
        return client.post(f"/api/box/files/my-box.toml/{route}", content=sent)

    return post


def test_a_file_written_by_hand_on_windows_keeps_its_comments_and_values(folder, post):
    (path := folder / "my-box.toml").write_bytes(BY_HAND.replace("\n", "\r\n").encode("utf-16"))
    link = {"ends": ["Leipzig", "Riesa"], "spaces": ["black", "red"]}
    edits = [
        base_tile(FIRST),
        base_tile(THIRD, name="T10", seen=SECOND),
        Edit("Saxony 1-2: links", face=link | {"spaces": ["black", "black", "red"]}, seen=link),
    ]
    outcomes = post("edits", edits=edits).json()["outcomes"]
    assert [outcome["name"] for outcome in outcomes] == ["T11", "T10", "Leipzig-Riesa"]
    text, draft = path.read_text(encoding="utf-8"), Draft(read_corrections(path).to_dict())
    assert "# Checked on a rainy Sunday." in text and "# The bent one." in text
    assert yours(draft) == [THIRD, FIRST]
    box = draft.components.box
    assert box.maps["saxony-1-2"].links["Leipzig-Riesa"].spaces == ("black", "black", "red")
    assert box.maps["saxony-1-2"].cities["Brüx"].mining == ("red",)
    assert box.player_board.tile_slots == 9


def test_a_merge_matches_tiles_by_face_and_keeps_ones_own_where_they_differ():
    cities = "Saxony 1-2: cities"
    mine, _ = entered(base_tile(FIRST), base_tile(SECOND), changed(cities, "Riesa", urban=["red"]))
    theirs, _ = entered(
        base_tile(THIRD),
        base_tile({field: values[::-1] for field, values in FIRST.items()}),
        changed(cities, "Riesa", urban=["factory"]),
        changed(cities, "Zittau", color="white"),
        Edit("Saxony 1-2: links", "remove", "Chemnitz-Plauen"),
        draft=Draft({"revision": 2, "player_board": {"tile_slots": 9}}),
    )
    merged, report = merge_into(mine, theirs)
    world = merged.components.box.maps["saxony-1-2"]
    assert yours(merged) == [FIRST, SECOND, THIRD]
    assert (world.cities["Riesa"].urban, world.cities["Zittau"].color) == (("red",), "white")
    assert "Chemnitz-Plauen" not in world.links
    assert merged.components.box.player_board.tile_slots == 9
    assert (report.added, report.same) == (4, 1)
    assert report.left_out == ["maps.saxony-1-2.cities.Riesa: yours differs in urban."]
    assert merge_into(merged, theirs)[0].data == merged.data


def test_a_file_that_is_broken_or_no_component_file_is_reported_and_left_alone(
    folder, client, post
):
    (path := folder / "my-box.toml").write_text("[tiles.T10\n")
    (folder / "pyproject.toml").write_text("[project]\nname = 'mine'\n")
    answer = post("edits", edits=[base_tile(FIRST)])
    assert "my-box.toml: line 1" in answer.json()["error"]["message"]
    assert path.read_text() == "[tiles.T10\n"
    assert client.get("/api/box/files").json()["files"] == []
    assert client.get("/api/box/files/pyproject.toml/download").status_code == 400


def test_refused_requests_write_nothing(folder, client, post):
    (outside := folder.parent / "outside.toml").write_text("revision = 2\n")
    (folder / "link.toml").symlink_to(outside)
    for name in ("link.toml", "game.json", "..%5Coutside.toml"):
        assert client.get(f"/api/box/files/{name}/download").status_code == 400
    assert post("edits", edits=[base_tile(FIRST)], folder="another").status_code == 409
    assert post("edits", edits=[base_tile(FIRST)] * 65).status_code == 400
    for content, cause in ((b"\xfc", "is not UTF-8"), (b"[tilez]", "did you mean 'tiles'")):
        message = post("merge", name="theirs.toml", content=content).json()["error"]["message"]
        assert message.startswith("theirs.toml") and cause in message
    assert [path.name for path in folder.iterdir()] == ["link.toml"]
