"""One trial: a whole game, or a stretch of play from a generated position."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options, make_options
from nucleum.rules.abilities import Goal
from nucleum.rules.content import Contract
from nucleum.rules.terms import GOLD, GOLD_CONTRACT_FULFILLED
from nucleum.verify.cases import Case, Difference
from nucleum.verify.checks import unlisted_outcomes
from nucleum.verify.generation import rich_position
from nucleum.verify.generation.solo import solo_position
from nucleum.verify.generation.spotlights import Spotlight, spotlights
from nucleum.verify.generation.themes import THEMES
from nucleum.verify.lockstep import MODIFIERS, Lockstep
from nucleum.verify.policies import GREEDY, POLICIES, Policy
from nucleum.verify.report import Report

STRETCH = 30
"""Decisions from a generated position."""

_QUERY_RATE = 1 / 25
_PROBE_RATE = 1 / 400
_SETUP_RATE = 1 / 8
_WISH_RATE = 0.9
_FOREIGN_CARD_RATE = 0.1

# What a trial picks for the options that the caller left open.
_VARIED: dict[str, tuple[object, ...]] = {
    "chance": ("sampled", "explicit"),
    "conversions": ("when_short", "when_short", "any_time"),
    "experiments": (None, "random"),
    "beginner": (False, False, True),
}
_VARIED_IN_SOLO: dict[str, tuple[object, ...]] = {"barons": (1, 2), "sly": (False, True)}


@dataclass(frozen=True)
class Trial:
    """Its play depends on these fields alone, so trials can run in any order or process."""

    seed: int
    number: int
    whole_game: bool
    players: int
    options: Mapping[str, Any]
    greedy: bool = False

    def run(self) -> Report:
        random = Random(f"{self.seed} {self.number} {self.whole_game}")
        options = self._options(random)
        case, report = Case(options, random.getrandbits(64)), Report()
        try:
            if self.whole_game:
                _play(case, self._policies(), random, report)
                report.games[self.players] += 1
                return report
            # A run with few whole games would otherwise see too few setups.
            if random.random() < _SETUP_RATE:
                _play(case, self._policies(), random, report, STRETCH)
            theme, (focus, spotlight) = random.choice(THEMES), self._aims(options, random)
            generate = solo_position if options.barons else rich_position
            start = generate(options, random, theme, focus, spotlight)
            wishes = (*([f"fulfill {focus.name}"] if focus else ()), *spotlight.wishes())
            policies = self._policies(theme.policy)
            _play(Case(options, case.seed, start), policies, random, report, STRETCH, wishes)
            report.positions += 1
        except Difference as difference:
            report.difference = difference
        return report

    def _policies(self, name: str | None = None) -> list[Policy]:
        return [GREEDY] if self.greedy else [p for p in POLICIES if name in (None, p.name)]

    def _options(self, random: Random) -> Options:
        varied = _VARIED | _VARIED_IN_SOLO if self.players == 1 else _VARIED
        picked = {name: random.choice(values) for name, values in varied.items()}
        if self.options.get("auction") or self.options.get("offer"):
            del picked["experiments"]
        given = {**picked, **self.options}
        if not given.get("experiments") and random.random() < 0.3:
            given.setdefault("offer", random.randint(self.players, 4))
        return make_options(self.players, given)

    def _aims(self, options: Options, random: Random) -> tuple[Contract | None, Spotlight]:
        """Each Contract and each power in turn."""
        edition, given = edition_for(options), options.experiments
        powers = spotlights(edition)
        if isinstance(given, tuple):
            powers = [each for each in powers if each.experiment.name in given[: self.players]]
        spotlight, contracts = powers[self.number % len(powers)], edition.ruleset.contracts
        if isinstance(spotlight.power, Goal):
            return None, spotlight
        if GOLD_CONTRACT_FULFILLED in spotlight.subjects:
            return random.choice([c for c in contracts if c.deck == GOLD]), spotlight
        # The shift keeps a power from always meeting the same Contracts.
        return contracts[(self.number + self.number // len(powers)) % len(contracts)], spotlight


def _play(
    case: Case,
    candidates: Sequence[Policy],
    random: Random,
    report: Report,
    decisions: float = math.inf,
    wishes: tuple[str, ...] = (),
) -> None:
    def note(category: str, name: str) -> None:
        # Goals are told whenever scores are asked for, so they count once a trial.
        if category != "goal" or (category, name) not in report.exercised:
            report.exercised[category, name] += 1

    pair, last = Lockstep(case, note), report.decisions + decisions
    game, first_turn = pair.core, pair.core.turn
    policies = random.choices(candidates, k=game.num_seats)
    while (seat := game.current_player) is not None and report.decisions < last:
        report.decisions += 1
        if random.random() < _QUERY_RATE:
            report.queried += 1
            pair.check_queries([random.randrange(game.num_players)], [random.choice(MODIFIERS)])
        if random.random() < _PROBE_RATE:
            report.probed += 1
            pair.check_every_id()
        wished = (
            [a for a in map(game.describe, game.legal_actions()) if a.text.startswith(wishes)]
            if wishes
            else []
        )
        if wished and game.turn == first_turn and random.random() < _WISH_RATE:
            action = random.choice(wished)
        elif (foreign := unlisted_outcomes(game)) and random.random() < _FOREIGN_CARD_RATE:
            action = game.describe(random.choice(foreign))
        else:
            action = game.describe(policies[seat].choose(game, random))
        pair.apply(action.id)
        if action.technology:
            note(action.kind, action.technology)
    if game.is_over:
        note("ending", game.position.phase)
        pair.check_queries(modifiers=())
