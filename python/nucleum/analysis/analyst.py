"""One run of analysis: its network, budget and luck."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from statistics import fmean, stdev

from nucleum.bots.deciding import derived_seed
from nucleum.editions.options import make_seed
from nucleum.engine.expert import Budget, Forecast, SearchLine, load_weights
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.formats.analysis import Analysis, Line
from nucleum.formats.log import LogEntry
from nucleum.rules.terms import CHANCE
from nucleum.util.files import StrPath
from nucleum.wording.log import in_one_line

NODES = 20_000
# The other draws under which a line must be legal, or over which a chance node is averaged.
_DRAWS = 8


class Analyst:
    """Searches positions of this game. It never looks at the game's own future draws."""

    def __init__(
        self,
        game: Game,
        nodes: int | None,
        seconds: float | None,
        seed: int | None,
        weights: StrPath | None,
        threads: int = 1,
    ) -> None:
        if not isinstance(game, Game):
            kind = f"{type(game).__module__}.{type(game).__qualname__}"
            raise InvalidOptions(f"game must be a nucleum.Game, not a {kind}")
        self.budget, self._seed = Budget.of(nodes, seconds, NODES, threads), make_seed(seed)
        self.weights = load_weights(weights)

    def with_other_luck(self, game: Game, count: int) -> list[Game]:
        """So many copies, each with draws of its own."""
        seeds = (derived_seed(self._seed, game.turn, number) for number in range(count))
        return [game.clone(seed=seed, chance="sampled") for seed in seeds]

    def think(
        self, game: Game, given: Sequence[int] | None = None, parts: int = 1
    ) -> list[SearchLine]:
        """As `Weights.search`, with one of so many parts of the budget."""
        return self.weights.search(
            game, self._seed, game.turn, self.budget.share(parts), True, given
        )

    def position(self, game: Game) -> Analysis:
        seat, lines = game.current_player, []
        if seat is None:
            forecast = self.weights.forecast(game)
        elif seat == CHANCE:
            forecast = _mean(
                [self._after_draw(each) for each in self.with_other_luck(game, _DRAWS)]
            )
        else:
            thoughts = self.think(game)
            forecast = thoughts[0].forecast
            lines = _without_repeats(self.line(game, each) for each in thoughts)
        return Analysis(seat, tuple(forecast.wins), tuple(forecast.margins), tuple(lines))

    def line(self, game: Game, thought: SearchLine, since: int | None = None) -> Line:
        """The thought, up to the first action that only some draws allow.

        With `since`, the line begins with `game.history` from there.
        """
        played = [] if since is None else game.history[since:]
        seat, copies = game.current_player or 0, self.with_other_luck(game, _DRAWS)
        actions: list[int] = []
        for action in thought.actions:
            if not all(action in copy.legal_actions() for copy in copies):
                break
            actions.append(action)
            for copy in copies:
                copy.apply(action)
        cut_short = len(actions) < len(thought.actions)
        # The copies' histories leave out the draws.
        choices = len(actions) + sum(action < game.num_actions for action in played)
        text = in_one_line(turn_entries(copies[0], len(copies[0].history) - choices))
        text += " The rest depends on the draw." * cut_short
        win, margin = thought.forecast.wins[seat], thought.forecast.margins[seat]
        whole = (*played, *actions)
        return Line(whole, text, win, margin, standard_error(thought.margins), cut_short)

    def _after_draw(self, game: Game) -> Forecast:
        if game.is_over:
            return self.weights.forecast(game)
        return self.think(game, parts=_DRAWS)[0].forecast


def _without_repeats(lines: Iterable[Line]) -> list[Line]:
    """Different plans can have the same actions up to the draw that cuts them short."""
    first: dict[tuple[int, ...], Line] = {}
    for line in lines:
        first.setdefault(tuple(sorted(line.actions)), line)
    return list(first.values())


def turn_entries(game: Game, start: int) -> list[LogEntry]:
    """The log from `history[start]` to the end of that turn or of the setup.

    A Baron's entries are left out, as they may rest on a draw.
    """
    entries = [entry for entry in game.log(start) if entry.end > start]
    _, turn = next(groupby(entries, lambda entry: (entry.turn, entry.kind == "setup")), (0, ()))
    return [entry for entry in turn if (entry.seat or 0) < game.num_players]


def standard_error(samples: Sequence[float]) -> float:
    """Of their mean; 0 for fewer than two."""
    return stdev(samples) / math.sqrt(len(samples)) if len(samples) > 1 else 0.0


def _mean(forecasts: Sequence[Forecast]) -> Forecast:
    return Forecast._make(
        [*map(fmean, zip(*part, strict=True))] for part in zip(*forecasts, strict=True)
    )
