"""The stand-ins that revision 3 changes, so that they do not decide games."""

import pytest

import nucleum
from nucleum.components import list_values, load_components

CHANGED = {
    ("tiles", "XB1"): ("urbanize -2 thaler", "energize +3"),
    ("tiles", "XB2"): ("industrialize -1 worker +1 uranium", "contract x2"),
}
"""Each with its halves in revision 2."""


def test_revision_3_changes_only_these_stand_ins():
    old, new = ({(v.entry, v.field): v for v in list_values(load_components(r))} for r in (2, 3))
    assert old.keys() == new.keys()
    changed = [(old[place], value) for place, value in new.items() if value != old[place]]
    assert {value.entry for _, value in changed} == CHANGED.keys()
    assert {value.status for pair in changed for value in pair} == {"stand-in"}


@pytest.mark.parametrize("revision", [1, 2])
def test_released_revisions_keep_their_stand_ins(revision):
    tiles = load_components(revision).box.tiles
    assert {entry: tiles[entry[1]].halves for entry in CHANGED} == CHANGED


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2},
        {"players": 4, "expansions": ("australia",)},
        {"players": 1, "expansions": ("eri",)},
        {"players": 3, "expansions": ("australia", "eri"), "patrons": True},
    ],
    ids=str,
)
def test_models_of_revision_2_carry_over(options):
    assert (
        nucleum.Game(revision=3, **options).spec_id == nucleum.Game(revision=2, **options).spec_id
    )
