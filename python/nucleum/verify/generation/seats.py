"""The Experiments of a generated position, and what each seat has unlocked."""

from random import Random
from typing import Any

from msgspec.structs import replace

from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options
from nucleum.engine.game import Game
from nucleum.rules.content import Experiment
from nucleum.rules.inventory import modifiers_held
from nucleum.rules.ruleset import Ruleset
from nucleum.verify.generation.featured import FeaturedPower


def after_setup(options: Options, featured: FeaturedPower | None, random: Random) -> dict[str, Any]:
    """The position after a real setup, with Rubble, Neutral pieces, Milestone tiles and bids."""
    simple = replace(options, chance="sampled", conversions="when_short")
    given = isinstance(options.experiments, tuple)
    if not given:
        simple = replace(
            simple, experiments=None, offer=len(edition_for(simple).ruleset.experiments)
        )
    game = Game.from_options(simple, random.getrandbits(64), None)
    wanted = featured and featured.experiment.name
    while game.position.phase == "setup":
        legal = [game.describe(action) for action in game.legal_actions()]
        game.apply(
            random.choice([a for a in legal if wanted and a.experiment == wanted] or legal).id
        )
    position, active = game.to_dict(), random.randrange(options.players)
    players = position["players"]
    holder = next((s for s, player in enumerate(players) if player["experiment"] == wanted), active)
    if given:
        active = holder
    players[active], players[holder] = players[holder], players[active]
    position["turn_player"] = active
    return position


def unlock_some(
    ruleset: Ruleset, player: dict[str, Any], featured: FeaturedPower | None, random: Random
) -> None:
    """Unlocks some Technologies, but never all. The featured one is left for play to unlock."""
    names = [technology.name for technology in experiment_of(ruleset, player).technologies]
    count = random.choice((random.randrange(len(names)), len(names) // 2, len(names) - 1))
    if featured and featured.technology:
        names.remove(featured.technology)
    player["technologies"] = random.sample(names, count)


def experiment_of(ruleset: Ruleset, player: dict[str, Any]) -> Experiment:
    """The Experiment of a player in a position's data."""
    return next(each for each in ruleset.experiments if each.name == player["experiment"])


def has_modifier(ruleset: Ruleset, player: dict[str, Any], field: str) -> bool:
    """Whether the player's Experiment or an unlocked Technology sets this field of `Modifier`."""
    return field in modifiers_held(experiment_of(ruleset, player), player["technologies"])
