"""The rules as short entries, each under a key. `rules_text` prints them in order."""

from nucleum.editions.catalog import Edition
from nucleum.editions.options import Options
from nucleum.wording.glossary import (
    actions,
    baron,
    board,
    expansions,
    experiments,
    resources,
    scoring,
    turns,
)
from nucleum.wording.glossary.term import Term

__all__ = ["Term", "chapters", "glossary"]


def chapters(edition: Edition, options: Options) -> dict[str, list[Term]]:
    """The entries for a game with these options, under headings and in the order of reading."""
    ruleset = edition.ruleset
    every = {
        "The game": resources.terms(ruleset, options),
        "The map": board.terms(ruleset),
        "Turns": turns.terms(ruleset),
        "Actions": actions.terms(ruleset),
        "Milestones and the end": scoring.terms(ruleset, options),
        "Further rules of this game": expansions.terms(edition),
        "Experiments": experiments.terms(ruleset, options),
        "The Baron": baron.terms(ruleset),
    }
    return {heading: found for heading, terms in every.items() if (found := list(terms))}


def glossary(edition: Edition, options: Options) -> dict[str, Term]:
    """The same entries by key."""
    return {term.key: term for terms in chapters(edition, options).values() for term in terms}
