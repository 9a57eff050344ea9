"""What each Experiment is like."""

from collections.abc import Iterator

from nucleum.editions.options import Options
from nucleum.rules.abilities import Goal, each_ability
from nucleum.rules.content import Experiment
from nucleum.rules.ruleset import Ruleset
from nucleum.wording.components import patron_words, power_words
from nucleum.wording.glossary.term import Term, term

_CHARACTERS = {
    "A": "Builds cheaply and widely, and makes coal cheap. Its powers are simple to use.",
    "B": "Profits from railways and Contracts, and collects Achievements for high Milestones.",
    "C": "Gets the most from Uranium and from each Energize, and can come to need no lines.",
    "D": "Lays many railways, is paid for them, and can make every one match.",
    "G": "Holds more Contracts, meets them more easily, and gains tiles by fulfilling them.",
    "H": "Builds more Mines and Turbines than anyone, in any city, and buys coal cheaply.",
    "I": "Builds Government Buildings in many cities, and can use everyone's railways.",
    "J": "Scores Neutral Buildings and borrows from rivals. It is hard, and best with 3 or 4.",
    "K": "Has twice the Technologies, and buys them with points. It needs planning.",
    "L": "Builds Parks, above all on red sites, and reaches higher Milestones.",
    "M": "Races up the income tracks, and scores for running past their ends.",
    "N": "Gathers Structures in a few cities, and can energize a Building as it is built.",
}
SIMPLEST_FIRST = tuple("ADCBHMGILNKJ")
"""The order in which they are recommended for a first game, by how little planning they need."""


def characters(options: Options) -> dict[str, str]:
    """What the built-in Experiments are like, without those that the user's content replaces."""
    own = {each.name for each in options.content if isinstance(each, Experiment)}
    return {name: text for name, text in _CHARACTERS.items() if name not in own}


def experiment_key(name: str) -> str:
    return f"experiment:{name}"


def terms(ruleset: Ruleset, options: Options) -> Iterator[Term]:
    yield term(
        "experiment",
        "Experiment",
        """Each player has a different one. It gives the starting tiles, the Technologies, and the
        effect of one Turbine.""",
        "They are picked before the first turn, the last seat first."
        * (options.experiments is None and not options.auction and not options.barons),
    )
    for experiment in ruleset.experiments:
        character = characters(options).get(experiment.name, "")
        title = f"{experiment.title} (Experiment {experiment.name})"
        yield term(experiment_key(experiment.name), title, character, *_facts(experiment))


def _facts(experiment: Experiment) -> Iterator[str]:
    if experiment.ability:
        yield f"From the start: {power_words(experiment.ability)}."
    yield f"Its Turbine: {power_words(experiment.turbine)}."
    for technology in experiment.technologies:
        for ability in each_ability(technology.effect):
            if isinstance(ability, Goal):
                yield f"Goal: {power_words(ability)}."
    if experiment.extra_contracts:
        yield f"It adds {experiment.extra_contracts} to each stack of Contracts."
    if experiment.patron:
        yield f"Its Patron, {patron_words(experiment.patron)}."
