"""Checks that a `Ruleset` can be played, and that it fits the core's capacities."""

from nucleum.editions.actions import ActionTable
from nucleum.editions.validation.boards import check_player_board, check_side_board
from nucleum.editions.validation.content import check_content, check_tiles_are_used
from nucleum.editions.validation.effects import check_effects
from nucleum.editions.validation.experiments import check_experiments
from nucleum.editions.validation.world import check_map
from nucleum.errors import InvalidData
from nucleum.rules.ruleset import Ruleset
from nucleum.util.spelling import fold

__all__ = ["validate"]


def validate(ruleset: Ruleset) -> None:
    """Raise `InvalidData` for the first fault. Places are named as in a component file."""
    check_map(ruleset.map)
    check_player_board(ruleset.player_board)
    check_side_board(ruleset.side_board, ruleset.contracts)
    check_content(ruleset)
    check_experiments(ruleset)
    check_effects(ruleset)
    check_tiles_are_used(ruleset)
    # Last, because the size of the table depends on numbers that are checked above.
    _check_action_texts(ruleset)


def _check_action_texts(ruleset: Ruleset) -> None:
    seen = set()
    for action in ActionTable(ruleset).actions:
        if (text := fold(action.text)) in seen:
            raise InvalidData(f"two actions would read {action.text!r}; rename one of the things")
        seen.add(text)
