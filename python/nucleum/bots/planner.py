"""A bot that plans whole turns with the caller's evaluator."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nucleum.bots.expert import Plan, PlanningBot
from nucleum.editions.options import flag, one_of
from nucleum.engine.expert import PLANNER_NODES, Budget
from nucleum.errors import InvalidOptions

if TYPE_CHECKING:
    from nucleum.engine.game import Game
    from nucleum.engine.planner import Inputs, TurnEvaluator


class PlannerBot(PlanningBot):
    """Plays as `ExpertBot` does, with `expected = evaluate(leaves)` in place of its network.

    It runs a `nucleum.Planner` at a turn's first decision, and answers the others from that plan.
    After a draw or a rival's choice, and for a choice in another seat's turn, it plans again with
    a quarter of the budget. It pickles if `evaluate` does.

    Args:
        evaluate: Takes `PlannerLeaves`, and gives the final scores to expect, rows by seats.
        nodes: The budget for a turn, up to 100,000,000.
        seed: With the answers of `evaluate`, it fixes the play.
        inputs: What the leaves show: the expert's `"features"`, or each seat's `"observations"`.
        pad: Makes each batch's rows a power of two, as for `Planner`.
    """

    def __init__(
        self,
        evaluate: TurnEvaluator,
        nodes: int = PLANNER_NODES,
        seed: int | None = None,
        inputs: Inputs = "features",
        *,
        pad: bool = False,
    ) -> None:
        # Imported here, as the other bots need no numpy.
        from nucleum.engine.planner import Inputs

        super().__init__(seed, Budget.of(nodes, None, PLANNER_NODES))
        if not callable(evaluate):
            raise InvalidOptions("evaluate must be a function from leaves to the scores to expect")
        self.evaluate = evaluate
        self._inputs: Inputs = one_of("inputs", inputs, Inputs)
        self._pad = flag("pad", pad)

    def _search(self, game: Game, budget: Budget, number: int) -> Plan:
        from nucleum.engine.planner import Planner

        seed = (self._seed + number) % 2**64
        planner = Planner([game], budget.nodes, seed, inputs=self._inputs, pad=self._pad)
        actions, keys, copy = list(planner.run(self.evaluate).turns[0].actions), [], game.clone()
        for action in actions:
            keys.append(copy.key())
            copy.apply(action)
        return Plan(actions, keys, planner.margins[0].tolist())
