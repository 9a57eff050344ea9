import pytest
from playwright.sync_api import expect

from tests.hosting.lines import kinds, until
from tests.web.clicking import IN_SIGHT, Mouse, put
from tests.web.serving import PHONE


@pytest.mark.parametrize(
    ("asked", "lit"),
    [({"fulfill", "done"}, ".contract.choice"), ({"unlock", "score"}, ".technology.choice")],
)
def test_a_phone_shows_what_is_asked_about_and_ones_own_resources(visit, folder, asked, lit):
    game = until(lambda game: kinds(game) == asked)
    page = visit(f"/{put(folder, game, ['human', 'human'])}", PHONE)
    Mouse(page, None).wait(".option.choice")
    page.wait_for_function("scrollY > 0")
    assert all(page.evaluate(IN_SIGHT, lit))
    assert page.evaluate(IN_SIGHT, ".holdings .held") == [True]
    player = game.players[game.current_player]
    held = [player.thaler, player.workers, player.uranium, player.achievements, player.vp]
    expect(page.locator(".holdings .amount")).to_have_text([str(each) for each in held])
    expect(page.locator(".option.fulfill")).to_have_count(int("fulfill" in asked))
    rows = [page.locator(f'[data-key="turbine:{row}"]').bounding_box() for row in range(1, 5)]
    assert len({box["x"] for box in rows}) == 1, "the Turbine of row 3 lies in the third row"
    assert [box["y"] for box in rows] == sorted({box["y"] for box in rows})
