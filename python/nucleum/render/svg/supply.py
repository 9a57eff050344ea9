"""The Buildings, Mines and Turbines that are still on a player's board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from nucleum.editions.index import Index
from nucleum.formats.positions import PlacedBuilding
from nucleum.formats.views import Player
from nucleum.render.svg.elements import FAINT, PAPER, SPARK, label, rect, tip
from nucleum.render.svg.parts import Block
from nucleum.render.svg.pieces import NUMERALS
from nucleum.render.svg.symbols import icon
from nucleum.rules import Building, Experiment
from nucleum.rules.inventory import modifiers_held
from nucleum.wording.components import building_words, power_words


def unbuilt(
    index: Index, player: Player, experiment: Experiment, neutral: Sequence[PlacedBuilding]
) -> Iterator[Block]:
    """A chip for each Building, Mine and Turbine that the player can still build."""
    # A spy's Buildings stand among the Neutral ones.
    built = {placed.building for placed in (*player.buildings, *neutral)}
    for name in experiment.buildings:
        if name not in built:
            block = _building(index.buildings[name], name in player.energized_on_board)
            yield block.named(f"{name} of seat {player.seat}")
    rows = [
        (number, row)
        for number, row in enumerate(index.ruleset.player_board.rows, 1)
        if not row.extension or "extension" in modifiers_held(experiment, player.technologies)
    ]
    for number, row in rows:
        if all(mine.row != number for mine in player.mines):
            words = f"Mine of row {number}: costs {row.cost} Workers, holds {row.capacity} Uranium"
            yield _piece("mine", str(number), words)
    for number, row in rows:
        if all(turbine.row != number for turbine in player.turbines):
            does = power_words(index.turbine(number, experiment.name))
            words = f"Turbine of row {number}: costs {row.cost} Workers; {does}"
            yield _piece("turbine", str(number), words)


@lru_cache(maxsize=256)
def _building(building: Building, energized: bool) -> Block:
    words = f"{building.name}: costs {building.cost} Thaler; {building_words(building)}"
    return _piece(building.icons[0], NUMERALS[building.level], words, energized)


@lru_cache(maxsize=256)
def _piece(shape: str, mark: str, words: str, energized: bool = False) -> Block:
    width = 44 if energized else 33
    markup = rect(0.5, 0.5, width - 1, 19, SPARK if energized else PAPER, stroke=FAINT)
    markup += icon(shape, 10, 10, 13) + label(24.5, 10, mark) + icon("bolt", 37, 10, 12) * energized
    return Block(width, 20, tip(words + "; energized" * energized) + markup)
