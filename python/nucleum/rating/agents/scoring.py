"""The tasks' scores and metrics."""

import math
from typing import Any

import msgspec
from inspect_ai.scorer import Score, Scorer, Target, grouped, mean, scorer, stderr
from inspect_ai.solver import TaskState
from inspect_ai.util import StoreModel

from nucleum.engine.game import Game
from nucleum.rating.agents.turn import Conduct
from nucleum.rating.endgames.solver import lead_of


class Outcome(StoreModel):
    """Where a sample's game stopped. One that is not over is a loss, and has no lead."""

    lead: int | None = None
    win: float = 0.0
    record: dict[str, Any] | None = None

    def note(self, game: Game, seat: int) -> None:
        self.record = msgspec.to_builtins(game.record)
        if game.is_over:
            self.lead, self.win = lead_of(game, seat), game.returns()[seat]


_CONDUCT = {"forfeited": [mean()], "illegal_answers": [mean()], "tokens": [mean()]}


@scorer(
    metrics={
        "solved": [mean(), stderr(), grouped(mean(), "band", all=False)],
        "vp_missed": [mean()],
        **_CONDUCT,
    }
)
def puzzle_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        lead, best = state.store_as(Outcome).lead, state.metadata["puzzle"]["best"]
        missed = math.nan if lead is None else best - lead
        return _score(state, {"solved": float(missed <= 0), "vp_missed": missed})

    return score


@scorer(metrics={"win": [mean(), stderr(cluster="deal")], "lead": [mean()], **_CONDUCT})
def game_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        outcome = state.store_as(Outcome)
        lead = math.nan if outcome.lead is None else outcome.lead
        return _score(state, {"win": outcome.win, "lead": lead})

    return score


def _score(state: TaskState, values: dict[str, float]) -> Score:
    """Inspect leaves a NaN out of its metric."""
    conduct, outcome = state.store_as(Conduct), state.store_as(Outcome)
    ending = f"forfeited by {conduct.forfeit or 'a limit of the evaluation'}"
    return Score(
        value={
            **values,
            "forfeited": float(outcome.lead is None),
            "illegal_answers": conduct.illegal_answers,
            "tokens": state.token_usage,
        },
        explanation=ending if outcome.lead is None else f"a final lead of {outcome.lead} VP",
        metadata={"record": outcome.record},
    )
