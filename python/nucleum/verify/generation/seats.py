"""The Experiments of a generated position, and what each seat has unlocked."""

from random import Random
from typing import Any

from msgspec.structs import replace

from nucleum.editions.catalog import edition_for
from nucleum.editions.options import Options
from nucleum.engine.game import Game
from nucleum.rules.abilities import Modifier, each_ability
from nucleum.rules.content import Experiment
from nucleum.rules.ruleset import Ruleset
from nucleum.verify.generation.spotlights import Spotlight


def after_setup(options: Options, spotlight: Spotlight | None, random: Random) -> dict[str, Any]:
    """A real setup supplies the Rubble, the Neutral pieces, the Milestone tiles and the bids."""
    plain = replace(options, chance="sampled", conversions="when_short")
    given = isinstance(options.experiments, tuple)
    if not given:
        plain = replace(plain, experiments=None, offer=len(edition_for(plain).ruleset.experiments))
    game = Game.from_options(plain, random.getrandbits(64), None)
    wanted = spotlight and spotlight.experiment.name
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
    ruleset: Ruleset, player: dict[str, Any], spotlight: Spotlight | None, random: Random
) -> None:
    """All but one at most. The spotlight's is left for play to unlock."""
    names = [technology.name for technology in experiment_of(ruleset, player).technologies]
    count = random.choice((random.randrange(len(names)), len(names) // 2, len(names) - 1))
    if spotlight and spotlight.technology:
        names.remove(spotlight.technology)
    player["technologies"] = random.sample(names, count)


def experiment_of(ruleset: Ruleset, player: dict[str, Any]) -> Experiment:
    return next(each for each in ruleset.experiments if each.name == player["experiment"])


def has_modifier(ruleset: Ruleset, player: dict[str, Any], field: str) -> bool:
    """Through its Experiment or an unlocked Technology."""
    experiment = experiment_of(ruleset, player)
    unlocked = (t.effect for t in experiment.technologies if t.name in player["technologies"])
    abilities = (each for power in (experiment.ability, *unlocked) for each in each_ability(power))
    return any(isinstance(each, Modifier) and getattr(each, field) for each in abilities)
