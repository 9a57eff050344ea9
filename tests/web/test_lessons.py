"""The guided first game: every lesson can be finished, by the engine and by clicks."""

import pytest
from playwright.sync_api import expect

import nucleum
from nucleum.web.lessons.api import LESSONS
from nucleum.web.lessons.script import Step, answers, listed
from tests.web.clicking import Mouse
from tests.web.serving import DESKTOP, PHONE

expect.set_options(timeout=60_000)

BY_KEY = {lesson.key: lesson for lesson in LESSONS}
# A learner who only follows the frames, and asks to be shown where there is none.
FOLLOW = (".coach .next", ".dock a.next", ".dock .next", ".choice.hinted", ".sheet .hinted")
SHOW_ME = ".coach .row > :last-child"


def endings(lesson, path=()):
    """The last position of each way through a lesson."""
    game, step = lesson.game_after(path), lesson.steps[len(path)]
    assert bool(step.task) == bool(step.answer)
    if len(path) == len(lesson.steps) - 1:
        assert not step.task
        return [game]
    found = answers(game, step)
    assert found, step.task
    assert game.current_player == 0 or not step.task
    return [end for chosen in range(len(found)) for end in endings(lesson, (*path, chosen))]


def lit(player):
    return {each.building for each in player.buildings if each.energized}


@pytest.mark.parametrize(
    ("key", "as_told"),
    [
        ("build", lambda game, blue: (blue.thaler, game.networks(0)) == (2, [{"Grimma"}])),
        ("railways", lambda game, blue: (len(blue.buildings), blue.workers) == (2, 1)),
        ("coal", lambda game, blue: (blue.achievements, blue.thaler) == (2, 4 - 2 + 1 - 1)),
        ("uranium", lambda game, blue: ("Factory I" in lit(blue), blue.vp) == (True, 1)),
        ("contracts", lambda game, blue: (blue.vp, blue.thaler) == (2, 4 + 2 + 2)),
        ("develop", lambda game, blue: list(blue.technologies) == ["A2"]),
        ("recharge", lambda game, blue: [each.vp for each in game.players] == [2 + 6, 2]),
        ("alone", lambda game, blue: "Residence II" in lit(blue)),
        ("end", lambda game, blue: game.is_over and game.winners() == [0]),
    ],
)
def test_every_accepted_answer_leads_to_what_the_lesson_tells(key, as_told):
    for game in endings(BY_KEY[key]):
        assert as_told(game, game.players[0])


def rests_of_turn(game):
    """The game after each way to finish the turn."""
    for action in game.legal_actions():
        (then := game.clone()).apply(action)
        yield from rests_of_turn(then) if then.turn == game.turn else [then]


def energizes(game):
    return "Residence II" in lit(game.players[0])


def wins(game):
    for action in listed(BY_KEY["end"].steps[-2].reply):
        game.apply(action)
    return game.winners() == [0]


def test_an_open_question_accepts_all_that_works_and_says_why_the_rest_fails():
    goals, asked = {"alone": energizes, "end": wins}, 0
    for lesson in LESSONS:
        for place, step in enumerate(lesson.steps):
            if not step.nudge:
                continue
            game, asked = lesson.game_after([0] * place), asked + 1
            works = []
            for whole in answers(game, Step("", answer="*")):
                then = game.clone()
                for action in whole:
                    then.apply(action)
                ends = rests_of_turn(then) if then.turn == game.turn else [then]
                works += [whole] * any(map(goals[lesson.key], ends))
            assert sorted(works) == sorted(answers(game, step)), step.task
            assert step.flaw
    assert asked == 4


def test_the_last_lesson_starts_behind():
    blue, yellow = BY_KEY["end"].game_after([]).scores()
    assert blue < yellow


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ({"lesson": "none"}, 404),
        ({"path": [1]}, 400),
        ({"path": [-1]}, 400),
        ({"path": [0] * 7}, 400),
    ],
)
def test_progress_that_no_lesson_has_is_refused(client, asked, status):
    assert client.post("/api/lessons/state", json={"lesson": "build"} | asked).status_code == status


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_guided_game_by_clicks(visit, folder, size):
    mouse = Mouse(page := visit("/", size), None)
    mouse.click(".offer .primary")
    for lesson in LESSONS:
        page.wait_for_url(f"**/learn?lesson={lesson.key}")
        assert not [*folder.iterdir()]
        mouse.wait(".choice")
        while mouse.click(*FOLLOW, SHOW_ME) > 1:
            pass
    page.wait_for_url("**/?game=*")
    assert (folder / "First game.json.seats").read_text().split() == ["human,level:1"]
    assert nucleum.load(folder / "First game.json").options.beginner
    page.goto("/")
    expect(page.locator("a.game")).to_have_count(1)
    expect(page.locator(".offer")).to_have_count(0)


def test_a_wrong_click_loses_nothing_and_a_reload_keeps_the_step(visit):
    mouse = Mouse(page := visit("/learn?lesson=railways"), None)
    mouse.click(".option.recharge")
    expect(page.locator(".correction")).to_contain_text("Nothing is lost")
    mouse.click('[data-key="tile:SA2"]')
    mouse.click('[data-key="map:Leipzig-Grimma_1"]')
    mouse.click(".option.lay:not(.hinted)")
    expect(page.locator(".correction")).to_be_visible()
    mouse.click(".option.lay.hinted")
    expect(page.locator(".coach")).to_contain_text("step 2 of")
    page.reload()
    expect(page.locator(".coach")).to_contain_text("step 2 of")
    expect(page.locator(".log")).to_contain_text("between Leipzig and Grimma")

    page.goto("/learn?lesson=alone")
    mouse.click(".option.recharge")
    expect(page.locator(".correction")).to_contain_text("a match for the lightning")
    expect(page.locator(".coach")).to_contain_text("step 1 of")
    mouse.click('[data-key="tile:SA4"]')
    mouse.click('[data-key="map:Plauen-Zwickau_1"]')
    mouse.click(".option.lay")
    expect(page.locator(".coach")).to_contain_text("Well found")

    page.goto("/")
    page.click("text=I know the game")
    page.reload()
    expect(page.locator(".new-game")).to_be_visible()
    expect(page.locator(".offer")).to_have_count(0)
    page.click("nav >> text=Learn")
    expect(page.locator(".lessons")).to_contain_text("step 2 of")
