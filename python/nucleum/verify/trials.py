"""One trial: a whole game, or a stretch of play from a generated position."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options, make_options
from nucleum.rules.abilities import ABOUT_EVENTS, Goal
from nucleum.rules.content import Contract
from nucleum.rules.terms import GOLD, GOLD_CONTRACT_FULFILLED
from nucleum.verify.cases import Case, Difference
from nucleum.verify.checks import unlisted_outcomes
from nucleum.verify.generation import rich_position
from nucleum.verify.generation.featured import FeaturedPower, featured_powers
from nucleum.verify.generation.solo import solo_position
from nucleum.verify.generation.themes import THEMES
from nucleum.verify.lockstep import MODIFIERS, Lockstep
from nucleum.verify.report import Report
from nucleum.verify.styles import GREEDY, STYLES, PlayStyle

STRETCH = 30
"""How many decisions are played from a generated position."""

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
    """One comparison. Its fields decide its play, so trials can run in any order or process."""

    seed: int
    number: int
    whole_game: bool
    players: int
    options: Mapping[str, Any]
    greedy: bool = False

    def run(self) -> Report:
        """Plays the trial on both engines. The report holds any difference."""
        random = Random(f"{self.seed} {self.number} {self.whole_game}")
        options = self._options(random)
        case, report = Case(options, random.getrandbits(64)), Report()
        try:
            if self.whole_game:
                _play(case, self._styles(), random, report)
                report.games[self.players] += 1
                return report
            # A run with few whole games would otherwise see too few setups.
            if random.random() < _SETUP_RATE:
                _play(case, self._styles(), random, report, STRETCH)
            theme, (focus, featured) = random.choice(THEMES), self._aims(options, random)
            generate = solo_position if options.barons else rich_position
            start = generate(options, random, theme, focus, featured)
            overrides = (*([f"fulfill {focus.name}"] if focus else ()), *featured.leading_actions())
            styles = self._styles(theme.style)
            _play(Case(options, case.seed, start), styles, random, report, STRETCH, overrides)
            report.positions += 1
        except Difference as difference:
            report.difference = difference
        return report

    def _styles(self, name: str | None = None) -> list[PlayStyle]:
        return [GREEDY] if self.greedy else [p for p in STYLES if name in (None, p.name)]

    def _options(self, random: Random) -> Options:
        varied = _VARIED | _VARIED_IN_SOLO if self.players == 1 else _VARIED
        picked = {name: random.choice(values) for name, values in varied.items()}
        if self.options.get("auction") or self.options.get("offer"):
            del picked["experiments"]
        given = {**picked, **self.options}
        if not given.get("experiments") and random.random() < 0.3:
            given.setdefault("offer", random.randint(self.players, 4))
        return make_options(self.players, given)

    def _aims(self, options: Options, random: Random) -> tuple[Contract | None, FeaturedPower]:
        """The Contract and the power to bring into play. Trials take each of them in turn."""
        edition, given = edition_for(options), options.experiments
        powers = featured_powers(edition)
        if isinstance(given, tuple):
            powers = [each for each in powers if each.experiment.name in given[: self.players]]
        featured, contracts = powers[self.number % len(powers)], edition.ruleset.contracts
        if isinstance(featured.power, Goal):
            return None, featured
        if ABOUT_EVENTS[GOLD_CONTRACT_FULFILLED] in featured.needs:
            return random.choice([c for c in contracts if c.deck == GOLD]), featured
        # The shift keeps a power from always meeting the same Contracts.
        return contracts[(self.number + self.number // len(powers)) % len(contracts)], featured


def _play(
    case: Case,
    candidates: Sequence[PlayStyle],
    random: Random,
    report: Report,
    decisions: float = math.inf,
    overrides: tuple[str, ...] = (),
) -> None:
    def note(category: str, name: str) -> None:
        # Goals are told whenever scores are asked for, so they count once a trial.
        if category != "goal" or (category, name) not in report.exercised:
            report.exercised[category, name] += 1

    pair, last = Lockstep(case, note), report.decisions + decisions
    game, first_turn = pair.core, pair.core.turn
    styles = random.choices(candidates, k=game.num_seats)
    while (seat := game.current_player) is not None and report.decisions < last:
        report.decisions += 1
        if random.random() < _QUERY_RATE:
            report.queried += 1
            pair.check_queries([random.randrange(game.num_players)], [random.choice(MODIFIERS)])
        if random.random() < _PROBE_RATE:
            report.probed += 1
            pair.check_every_id()
        wished = (
            [a for a in map(game.describe, game.legal_actions()) if a.text.startswith(overrides)]
            if overrides
            else []
        )
        if wished and game.turn == first_turn and random.random() < _WISH_RATE:
            action = random.choice(wished)
        elif (foreign := unlisted_outcomes(game)) and random.random() < _FOREIGN_CARD_RATE:
            action = game.describe(random.choice(foreign))
        else:
            action = game.describe(styles[seat].choose(game, random))
        pair.apply(action.id)
        if action.technology:
            note(action.kind, action.technology)
    if game.is_over:
        note("ending", game.position.phase)
        pair.check_queries(modifiers=())
