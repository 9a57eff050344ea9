"""Runs the Baron's procedures for an engine, one for each pending step."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from nucleum.baron import (
    boat,
    contract,
    develop,
    energize,
    industrialize,
    recharge,
    setup,
    turn,
    urbanize,
)
from nucleum.baron.baron import Baron, Facts, Wait
from nucleum.baron.table import Table
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import Job

_PROCEDURES: dict[int, Callable[..., None]] = {
    Job.SETUP: setup.set_up,
    Job.UNBOX_TILE: setup.unbox_tile,
    Job.FIRST_BUILDING: setup.find_first_city,
    Job.START_IN: setup.start_in,
    Job.SHUFFLE: setup.shuffle,
    Job.SPECIALIZE: recharge.specialize,
    Job.NEXT_PARK: urbanize.reveal_park,
    Job.TURN: turn.take_turn,
    Job.FOLLOW: turn.follow,
    Job.PUT_BACK: turn.put_back,
    Job.FINISH: turn.finish,
    Job.ACTIONS: turn.resolve_actions,
    Job.BOAT: boat.place_boat,
    Job.PARK: urbanize.build_park,
    Job.URBANIZE: urbanize.urbanize,
    Job.INDUSTRIALIZE: industrialize.industrialize,
    Job.DEVELOP: develop.develop,
    Job.CONTRACT: contract.contract,
    Job.ENERGIZE: energize.energize,
    Job.FREE_ENERGIZE: energize.energize_for_free,
    Job.ENERGIZE_NEW: energize.energize_new_building,
    Job.IMPORT_COAL: energize.import_coal,
    Job.MARKETEER_CONTRACT: contract.finish_marketeers_action,
    Job.DISCARD_CARD: turn.discard_card,
}


class Driver:
    """The Barons of one ruleset."""

    def __init__(self, ruleset: Ruleset, first_outcome: Mapping[str, int]) -> None:
        assert ruleset.solo, "only a solo game has Barons"
        self._facts = Facts(ruleset, ruleset.solo, first_outcome)

    def __call__(self, table: Table, outcome: int | None) -> Sequence[int] | None:
        """Work on the Barons' steps for as long as one is next.

        If a step draws lots, it stays, and the ids of the equally likely outcomes are returned. The
        next call then brings the `outcome`, and does that step alone.
        """
        facts = self._facts
        baron = Baron(facts, table, outcome)
        argument: Any
        while step := table.take_step():
            job, argument = step
            baron.patron, baron.rule = facts.patrons[table.experiment], None
            try:
                if argument is None:
                    _PROCEDURES[job](baron)
                else:
                    _PROCEDURES[job](baron, argument)
            except Wait as wait:
                table.keep_step()
                if wait.push is None:
                    return wait.lots
                wait.push()
                return None
            if outcome is not None:
                break
        return None
