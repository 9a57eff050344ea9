"""`to_text` shows all of a position under the names that actions use, and no luck."""

import re
from contextlib import suppress
from random import Random

import pytest

from nucleum import Game, InvalidData, InvalidOptions
from nucleum.oracle import Game as Oracle
from tests.api.games import walk
from tests.toolkit.test_observation_complete import differences, single_edits
from tests.toolkit.variants import BOTH, VARIANTS
from tests.verify.own_content import CONTENT
from tests.verify.wild_content import Wild

# Raise it for a longer search.
EFFORT = 1

OPTIONS = VARIANTS | {
    "own-content": {"players": 2, "content": CONTENT, "experiments": ("X", "Y"), **BOTH},
    "espionage": {"players": 3, "experiments": ("J", "K", "G"), "conversions": "any_time", **BOTH},
}
every_variant = pytest.mark.parametrize("options", OPTIONS.values(), ids=OPTIONS)


def typed(engine, **first):
    seats = [{"experiment": "A", **first}, {"experiment": "C"}]
    return engine.from_dict({"options": {"revision": 2}, "players": seats}, seed=1)


def split(text):
    """The text without its part on the last turns, and the lines of that part."""
    found = re.search(r"(?s)## Since your last turn\n(.*?)\n\n", text)
    return (text.replace(found[0], ""), found[1].split("\n")) if found else (text, [])


def table(game, seat=0):
    return split(game.to_text(seat))[0]


def listed_actions(text):
    return text.rpartition("Legal actions:\n")[2].split("\n")


@every_variant
def test_different_positions_read_differently(options):
    """Along games with every draw, and one action to each side of them."""
    seen = {}
    for seed in range(EFFORT):
        for game in walk(Game(chance="explicit", **options), seed, steps=250 * EFFORT):
            for action in game.legal_actions()[-3:]:
                child = game.clone()
                child.apply(action)
                twin = seen.setdefault(table(child), child)
                if twin.key() != child.key():
                    assert differences(twin.to_dict(), child.to_dict()) == set()
    assert len(seen) > 300


@pytest.mark.parametrize("variant", ["4-everything", "solo-everything"])
def test_a_change_to_any_field_shows(variant):
    random, shown, hidden = Random(0), set(), set()
    games = [game.clone() for game in walk(Game(chance="explicit", **OPTIONS[variant]), EFFORT)]
    chosen = random.sample(games[:60], 10) + random.choices(games, k=50 * EFFORT)
    for name, game, other in single_edits(chosen, random, 6 * EFFORT):
        if table(game) != table(other):
            shown.add(name)
        else:
            hidden |= differences(game.to_dict(), other.to_dict())
    assert hidden == set()
    assert len(shown) >= 40


@every_variant
def test_neither_luck_nor_the_engine_changes_it(options):
    for number, game in enumerate(walk(Game(seed=3, **options), steps=200)):
        if number % 20 == 0:
            text = game.to_text()
            assert game.clone(seed=number + 4).to_text() == text
            text = split(text)[0]
            assert Game.from_dict(game.to_dict(), seed=5, chance="explicit").to_text() == text
            assert Oracle.from_dict(game.to_dict(), seed=6).to_text() == text


@every_variant
def test_a_reader_can_answer_and_finds_each_name_on_the_table(options):
    game, random = Game(seed=2, max_turns=60, **options), Random(2)
    while not game.is_over:
        text = game.to_text()
        shown, legal = split(text)[0].rpartition("Legal actions:\n")[0], listed_actions(text)
        assert legal == [game.action_text(action) for action in game.legal_actions()]
        for action in map(game.describe, legal):
            link = action.rail_space and action.rail_space.rpartition(" ")[0]
            names = (action.tile, action.contract, action.building, action.site, action.plant, link)
            names += (action.area, action.technology, action.lane, action.city, action.effect)
            assert [name for name in names if name and name not in shown] == []
        game.apply_turn(random.choice(legal))
    assert "win" in game.to_text().splitlines()[-1]


@pytest.mark.parametrize("variant", ["4-everything", "solo-everything"])
def test_each_seat_is_told_the_others_turns_since_its_own(variant):
    told = 0
    for number, game in enumerate(walk(Game(seed=4, **OPTIONS[variant]), steps=150)):
        if number % 5 == 0:
            owners = {each.turn: each.seat for each in game.events() if each.kind == "turn"}
            log = [each for each in game.log() if each.kind != "setup"]
            for seat in range(game.num_players):
                # A seat's turn that is under way does not end what it is told.
                own = [turn for turn, owner in owners.items() if owner == seat]
                last = max((turn for turn in own if turn < game.turn), default=-1)
                expected = [each.text for each in log if each.turn > last and each.turn not in own]
                assert split(game.to_text(seat))[1] == expected
                told += len(expected)
    assert told > 40


def test_the_score_is_given_by_its_sources(engine):
    text = typed(engine, vp=12, thaler=10, workers=0, markers=[0]).to_text()
    total, parts = re.search(r"Score if the game ended now: (\d+) \((.*)\)", text).groups()
    assert {"12 on the VP track", "2 for leftover resources"} <= set(parts.split(", "))
    assert re.search(r"-\d for markers on 0", parts)
    assert sum(int(part.split()[0]) for part in parts.split(", ")) == int(total)


def test_any_accepted_content_has_both_texts():
    played = 0
    for seed in range(6 * EFFORT):
        with suppress(InvalidData, InvalidOptions):
            start = Game(seed=seed, **Wild(Random(seed)).options())
            assert start.rules_text().startswith("# The rules")
            assert all("## Now" in game.to_text() for game in walk(start, seed, steps=60))
            played += 1
    assert played >= 2


def test_what_is_printed_on_things(engine):
    building = {"building": "Factory I", "site": "Riesa 1", "energized": False}
    game = typed(
        engine,
        contracts=["C05"],
        technologies=["A2"],
        buildings=[building],
        mines=[{"site": "Brüx mine 2", "uranium": 2}],
        railways=[{"space": "Leipzig-Riesa 2", "tile": "SA3", "reversed": True}],
    )
    text = game.to_text()
    for expected in (
        "1: C05 (silver) needs 2 Laboratories; gives 1 uranium + 3 vp\n",
        "Unlocked Technologies:\nA2 level 1, after an Energize: 1 thaler\n",
        "Riesa (green). Riesa 1: Blue Factory I, unenergized;",
        "Factory I: 2 Thaler; needs 3 electricity;",
        "Brüx mine 2: Blue row 1;",
        "Mines built: row 1 with 2 Uranium\n",
        "1 empty, 2 Blue SA3 reversed [industrialize (purple) | urbanize (white)];",
        "Praha (wild, VP x2).",
        "Riesa: coal only\n",
    ):
        assert expected in text


def test_the_choices_of_an_action_under_way(engine):
    game = typed(engine)
    game.apply_turn("play SA3; do urbanize; build Residence I")
    now = game.to_text().partition("## Now\n")[2]
    assert "Under way for Blue: urbanize. Chosen so far: build Residence I." in now
    assert "1. Blue may still use, in any order: industrialize; a Contract may be" in now


def test_a_short_payment_is_named(engine):
    game = typed(engine, thaler=1, workers=1, mines=[{"site": "Brüx mine 2", "uranium": 1}])
    game.apply_turn("play SA1; do develop")
    assert "payment is short" not in game.to_text()
    game.apply_turn(f"buy {game.board.market[0]}")
    assert "payment is short" in game.to_text()


def test_the_experiments_on_offer_are_shown_whole():
    game = Game(players=2, seed=1, expansions="eri", patrons=True)
    text = game.to_text()
    for experiment in game.ruleset.experiments:
        is_offered = experiment.name in game.board.experiments
        assert all((f"\n{t.name} level" in text) == is_offered for t in experiment.technologies)
    assert text.count("\nPatron, for ") == 3


def test_the_seat_changes_only_who_is_addressed(engine):
    game = typed(engine)
    blue, yellow = game.to_text(0), game.to_text(1)
    assert game.to_text() == blue and "You are Blue" in blue and "You are Yellow" in yellow
    assert (
        blue.replace(" (you)", "").split("\n")[2:] == yellow.replace(" (you)", "").split("\n")[2:]
    )
    assert "You are" not in engine(chance="explicit").to_text()
    for seat in (-1, 2, "Blue", True):
        with pytest.raises(InvalidOptions, match="seat"):
            game.to_text(seat)
