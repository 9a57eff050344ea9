import pytest
from playwright.sync_api import expect

import nucleum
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
    expect(page.locator(".standings > b")).to_have_text([str(each) for each in game.scores()])
    assert all(page.evaluate(IN_SIGHT, ".hand .tile"))
    expect(page.locator(".option.fulfill")).to_have_count(int("fulfill" in asked))
    rows = [page.locator(f'[data-key="turbine:{row}"]').bounding_box() for row in range(1, 5)]
    assert len({box["x"] for box in rows}) == 1, "the Turbine of row 3 lies in the third row"
    assert [box["y"] for box in rows] == sorted({box["y"] for box in rows})


def test_a_phone_tells_the_last_turn_the_rivals_move_and_one_discounted_action(visit, folder):
    game = nucleum.Game(seed=1, experiments=("A", "B"), max_turns=4)
    for action in ("play SA2", "done", "play SB3", "do 1 thaler income", "done"):
        game.apply(action)
    mouse = Mouse(page := visit(f"/{put(folder, game, ['human', 'greedy'])}", PHONE), None)
    mouse.wait(".choice")
    expect(page.locator(".prompt")).to_contain_text("Your last turn")
    assert page.evaluate(IN_SIGHT, ".recent .step") == [True, True]
    expect(page.locator(".recent")).to_contain_text("Yellow plays")
    mouse.click('[data-key="tile:Directive"]')
    mouse.click(".option.play")
    expect(page.locator(".prompt")).to_contain_text("Choose one")
    expect(page.locator(".options")).to_contain_text("Urbanize (1 Thaler off)")
