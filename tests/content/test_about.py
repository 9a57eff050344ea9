"""Each modifier and event carries its words, and what a generated position needs for it."""

from dataclasses import fields
from typing import Annotated

import pytest

from nucleum import Game
from nucleum.rules import Event, Modifier
from nucleum.rules.abilities import ABOUT_EVENTS, ABOUT_MODIFIERS
from nucleum.rules.about import About, about_fields
from nucleum.rules.declaration import Amount, Declaration
from nucleum.verify.generation.plans import Plan


@pytest.mark.parametrize("annotation", [bool, Amount, Annotated[bool, "words alone"]])
def test_a_modifier_without_an_about_is_refused(annotation):
    class Forgetful(Declaration, frozen=True):
        free_coal: annotation

    with pytest.raises(TypeError, match=r"Forgetful\.free_coal must be Annotated"):
        about_fields(Forgetful)


def test_a_misspelt_opening_is_refused():
    with pytest.raises(ValueError, match="'energise' is none of"):
        About("coal is free", "energise")


def test_the_words_of_an_amount_show_it():
    assert list(ABOUT_MODIFIERS) == list(Modifier.__struct_fields__)
    for name, about in ABOUT_MODIFIERS.items():
        assert ("{}" in about.words) == (getattr(Modifier(), name) is not False), name


def test_each_need_names_something_that_exists():
    assert list(ABOUT_EVENTS) == list(Event)
    actions = Game(expansions=("australia", "eri")).edition.table.actions
    for about in (*ABOUT_MODIFIERS.values(), *ABOUT_EVENTS.values()):
        assert set(about.seat) <= {field.name for field in fields(Plan)}
        assert about.action in {None, *(action.text.split()[0] for action in actions)}
