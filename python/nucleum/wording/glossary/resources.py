"""The aim of the game, and what a player collects."""

from collections.abc import Iterator

from nucleum.editions.options import Options
from nucleum.rules.fixed import ELECTRICITY_PER_URANIUM
from nucleum.rules.ruleset import Ruleset
from nucleum.wording.amounts import amount_words
from nucleum.wording.glossary.term import Term, term

_WHEN_TO_CONVERT = {
    "when_short": """You are asked to convert only when a payment is more than you hold, so you
        can afford whatever conversions would cover.""",
    "any_time": """You may convert at any of your decisions, and may take a Worker in place of
        a cube that you gain.""",
}


def terms(ruleset: Ruleset, options: Options) -> Iterator[Term]:
    setup = ruleset.setup
    workers = setup.beginner_workers if options.beginner else setup.workers
    yield term(
        "goal",
        "Aim of the game",
        """Have the most victory points (VP) after final scoring. You put Buildings on the map, join
        them to power plants by rail, and energize them with coal or Uranium. Energized Buildings,
        Contracts, Milestones and income bring most of the VP. The seats take turns in a fixed
        order. Nobody has secrets: only future draws are unknown.""",
    )
    yield term(
        "vp",
        "VP",
        """Victory points. What you gain in play goes on the VP track at once. Buildings,
        Milestones and goals add theirs only in final scoring.""",
    )
    yield term(
        "thaler",
        "Thaler",
        f"Money. It pays for Buildings, tiles, coal and red spaces. You start with {setup.thaler}.",
    )
    yield term(
        "workers",
        "Workers",
        f"""Workers pay for railways, Mines and Turbines. You start with {workers} to use, and the
        rest of your {setup.total_workers} wait in your reserve. Those that you gain come from the
        reserve, and those paid for a Mine or Turbine go back to it. One on a railway stays there
        for good. With an empty reserve, each Worker that you would gain is 1 Thaler instead.""",
    )
    yield term(
        "uranium",
        "Uranium",
        f"""Fuel worth {ELECTRICITY_PER_URANIUM} electricity a cube. Cubes lie on your Mines: you
        choose a Mine with room for each one that you gain, and it never moves to another. A cube
        that finds no room becomes a Worker.""",
    )
    yield term(
        "conversion",
        "Conversion",
        "A Uranium cube can become 1 Worker, and a Worker 1 Thaler, but never the other way.",
        _WHEN_TO_CONVERT[options.conversions],
    )
    yield term(
        "achievements",
        "Achievements",
        """Tokens that come mainly from energizing. They decide how high your Milestone marker may
        go at your next Recharge, and that Recharge takes them all away.""",
    )
    yield term(
        "income",
        "Income",
        f"""You have three income tracks: Thaler, Workers and VP. A gain of income moves that
        track's marker on by so many steps, and pays nothing until you Recharge. Each step past
        step {len(ruleset.player_board.income.vp) - 1}, the last, gives 1 VP instead.""",
    )
    for key, pays in (
        ("thaler_income", "Thaler at each Recharge, and on its later steps VP too"),
        ("worker_income", "Workers at each Recharge, and on its later steps VP too"),
        ("vp_income", "VP at each Recharge"),
    ):
        yield term(key, amount_words(1, key)[2:], f"Steps on the income track that pays {pays}.")
    yield term(
        "any_income",
        "Income of any kind",
        "Income steps that you share out among your three tracks as you like.",
    )
