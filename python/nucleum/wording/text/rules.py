"""The rules of one game, as `Game.rules_text` gives them."""

from collections.abc import Iterable

from nucleum.editions.catalog import Edition
from nucleum.editions.options import Options
from nucleum.wording.glossary import Term, chapters
from nucleum.wording.glossary.experiments import experiment_key
from nucleum.wording.text import notation

_EXPANSIONS = {"australia": "Australia", "eri": "Energy Research Institute"}


def rules_text(edition: Edition, options: Options) -> str:
    """The glossary's entries in order, and then the notation."""
    absent = _absent_experiments(edition, options)
    sections = {
        heading: _entries(term for term in terms if term.key not in absent)
        for heading, terms in chapters(edition, options).items()
    }
    effects = "\n".join(notation.effect_forms(edition))
    sections["Reading a position"] = f"{_entries(notation.READING)}\n\nEffects:\n{effects}"
    sections["Writing actions"] = _entries(notation.WRITING)
    sections["The order of actions"] = "\n".join(notation.order_of_actions(edition))
    sections["All forms of actions"] = "\n".join(notation.action_forms(edition))
    boxes = "".join(f", with {_EXPANSIONS[name]}" for name in options.expansions)
    head = (
        f"# The rules of Nucleum for {options.table_words()}{boxes}\n"
        "Some values of components are stand-ins, so go by those that the position shows."
    )
    return "\n\n".join([head, *(f"## {heading}\n{text}" for heading, text in sections.items())])


def _entries(terms: Iterable[Term]) -> str:
    return "\n".join(f"{term.title}: {term.text}" for term in terms)


def _absent_experiments(edition: Edition, options: Options) -> set[str]:
    """The keys of those that the options keep every player from having."""
    if not isinstance(options.experiments, tuple):
        return set()
    names = {experiment.name for experiment in edition.ruleset.experiments}
    return set(map(experiment_key, names - set(options.experiments[: options.players])))
