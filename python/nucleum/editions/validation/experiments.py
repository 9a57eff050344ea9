"""Checks Experiments: their Technologies, abilities, tiles and Buildings."""

from collections.abc import Iterator
from itertools import pairwise

from nucleum.editions.validation.checks import check_count, check_distinct, check_known, check_name
from nucleum.rules.abilities import Ability, Goal, Modifier, each_ability
from nucleum.rules.content import Experiment
from nucleum.rules.inventory import has_espionage
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.suggestions import did_you_mean

MAX_THRESHOLDS = 8

_FROM_THE_START = ("espionage", "technology_points")


def check_experiments(ruleset: Ruleset) -> None:
    """Each Experiment can be played, alone and beside any other."""
    for experiment in ruleset.experiments:
        place = ("experiments", experiment.name)
        check_name(experiment.title, (*place, "title"))
        check_count(experiment.technologies, 1, 16, "Technologies", (*place, "technologies"))
        for technology in experiment.technologies:
            check_name(technology.name, (*place, "technologies"))
        _check_abilities(experiment, ruleset)
    technologies = [t.name for e in ruleset.experiments for t in e.technologies]
    check_count(technologies, 1, 128, "Technologies in all", ("experiments",))
    check_distinct(technologies, ("technologies",))
    _check_tiles(ruleset)
    _check_buildings(ruleset)


def _abilities(experiment: Experiment) -> Iterator[tuple[str, Place, Ability]]:
    """Each ability, after the kind of its source and its place."""
    place = ("experiments", experiment.name)
    for source in ("ability", "turbine"):
        for ability in each_ability(getattr(experiment, source)):
            yield source, (*place, source), ability
    for technology in experiment.technologies:
        for ability in each_ability(technology.effect):
            yield "technology", (*place, technology.name), ability


def _check_abilities(experiment: Experiment, ruleset: Ruleset) -> None:
    for source, place, ability in _abilities(experiment):
        if isinstance(ability, Goal):
            if source == "ability":
                raise fault(place, "an Experiment's own ability cannot hold a Goal")
            _check_goal(ability, place)
        elif isinstance(ability, Modifier):
            for field in _FROM_THE_START:
                if getattr(ability, field) and source != "ability":
                    raise fault(place, f"{field} can only be an Experiment's own ability")
            if ability.extension and not any(row.extension for row in ruleset.player_board.rows):
                raise fault(place, 'extension needs row 5 of the player board, which "eri" adds')


def _check_goal(goal: Goal, place: Place) -> None:
    check_count(goal.thresholds, 1, MAX_THRESHOLDS, "thresholds", place)
    if len(goal.vp) != len(goal.thresholds):
        raise fault(place, f"a Goal with {len(goal.thresholds)} thresholds needs as many vp")
    if any(low >= high for low, high in pairwise(goal.thresholds)):
        raise fault(place, "a Goal's thresholds must ascend")
    if any(low > high for low, high in pairwise(goal.vp)):
        raise fault(place, "a Goal's vp must not fall")


def _check_tiles(ruleset: Ruleset) -> None:
    tiles = {tile.name: tile for tile in ruleset.tiles}
    owners: dict[str, str] = {}
    for experiment in ruleset.experiments:
        place = ("experiments", experiment.name, "tiles")
        check_count(experiment.tiles, 1, 128, "starting tiles", place)
        check_distinct(experiment.tiles, place)
        for name in experiment.tiles:
            why = f"Experiment {experiment.name} starts with it"
            if name not in tiles:
                hint = did_you_mean(name, tiles)
                raise fault(("tiles", name), f"there is no such tile, but {why}{hint}")
            if tiles[name].deck:
                raise fault(("tiles", name), f"must not be a tile of the market: {why}")
            # A railway is known by its tile, so only tiles that never become one have copies.
            if tiles[name].colors and owners.setdefault(name, experiment.name) != experiment.name:
                raise fault(
                    place,
                    f"{name} is Experiment {owners[name]}'s; only tiles without colours are shared",
                )


def _check_buildings(ruleset: Ruleset) -> None:
    levels = {building.name: building.level for building in ruleset.buildings}
    builders: dict[str, Experiment] = {}
    for experiment in ruleset.experiments:
        place = ("experiments", experiment.name, "buildings")
        check_count(experiment.buildings, 1, 64, "Buildings", place)
        check_known(experiment.buildings, levels, "Building", place)
        check_distinct(experiment.buildings, place)
        for name in experiment.buildings:
            if not levels[name]:
                raise fault(place, f"{name} has level 0, so nobody can build it")
            first = builders.setdefault(name, experiment)
            if first is not experiment and (has_espionage(first) or has_espionage(experiment)):
                raise fault(
                    place,
                    f"Experiment {first.name} also builds {name}, "
                    "but an Experiment with espionage shares no Buildings",
                )
    for name, level in levels.items():
        if level and name not in builders:
            raise fault(("buildings", name), "has a level, but no Experiment builds it")
