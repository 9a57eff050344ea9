"""Games from the form to the final score, by clicks alone."""

import random

import pytest

import nucleum
from nucleum.bots import GreedyBot
from nucleum.editions.action_list import WORDING
from tests.web.clicking import Mouse, put, whole_action

DRAWS = {kind for kind in WORDING if kind.startswith("draw_")} | {"roll", "rubble"}


@pytest.fixture
def start(visit, folder, monkeypatch):
    """Fills in the form for a new game, and gives the mouse on its page."""
    monkeypatch.setattr("nucleum.engine.game.make_seed", lambda seed: 5 if seed is None else seed)

    def start(selects, boxes=()):
        page = visit("/")
        for name, value in selects.items():
            page.select_option(f"[name={name}]", value)
        for name in boxes:
            page.check(f"[name={name}]")
        page.click(".new-game .primary")
        page.select_option("#tools select", "Instant")
        return Mouse(page, next(folder.glob("*.json")))

    return start


def play(mouse, until):
    bot = GreedyBot(1)
    while not until(game := mouse.saved()):
        mouse.take(whole_action(game, bot.choose))
        assert mouse.saved().history[: len(game.history)] == game.history
    return game


def test_a_solo_game(start):
    mouse = start({"barons": "1"})
    game = play(mouse, lambda game: game.is_over)
    totals = mouse.page.locator(".sheet .scores tr:last-child td").all_inner_texts()
    assert totals == [str(score) for score in game.scores()]
    assert game.turn > 30
    assert not game.truncated
    log = mouse.page.text_content(".log")
    assert log.count("Why: ") == sum(entry.rule is not None for entry in game.log())


def test_the_opening_with_both_expansions(start):
    mouse = start({"seat1": "greedy"}, ("auction", "australia", "eri", "patrons"))
    options = play(mouse, lambda game: game.turn > 8).options
    assert options.expansions == ("australia", "eri") and options.patrons and options.auction


def examples():
    """For each kind of decision: a game, and the choices of an action that holds it."""
    missing, options = set(WORDING) - DRAWS, {"expansions": ("australia", "eri"), "patrons": True}
    for seed in range(400):
        dice, greedy = random.Random(seed), GreedyBot(seed)
        conversions = "any_time" if seed == 1 else "when_short"
        game = nucleum.Game(3, seed=seed, auction=True, conversions=conversions, **options)

        def choose(game, dice=dice, greedy=greedy, missing=missing):
            new = [a for a in game.legal_actions() if game.describe(a).kind in missing]
            picking = game.position.phase == "setup" or dice.random() < 0.1
            if new or picking:
                return dice.choice(new or game.legal_actions())
            return greedy.choose(game)

        while missing and not game.is_over:
            before = game.clone()
            actions = whole_action(game, choose)
            # The final score would cover the next example.
            if not game.is_over and (kinds := missing & {action.kind for action in actions}):
                missing -= kinds
                yield before, actions, game.history
        if not missing:
            return
    pytest.fail(f"no game had {missing}")


def test_every_kind_of_decision_can_be_clicked(visit, folder):
    mouse = None
    for before, actions, history in examples():
        query = put(folder, before, ["human"] * 3)
        if mouse is None:
            mouse = Mouse(visit(f"/{query}"), folder / "game.json")
            mouse.page.select_option("#tools select", "Instant")
        # As when the player comes back from another window.
        mouse.wait(".choice")
        mouse.page.evaluate("dispatchEvent(new Event('focus'))")
        mouse.take(actions)
        assert mouse.saved().history == history, actions
