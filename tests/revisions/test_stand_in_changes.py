"""The stand-ins that revision 3 changes, so that they do not decide games."""

import pytest

import nucleum
from nucleum.components import list_values, load_components

CHANGED = {
    "XB1": ("urbanize -2 thaler", "energize +3"),
    "XB2": ("industrialize -1 worker +1 uranium", "contract x2"),
    "SG1": ("contract", "develop"),
    "SG2": ("urbanize", "1 thaler income"),
    "SG3": ("industrialize", "pay 1 thaler for 1 any income"),
    "SG4": ("energize", "1 worker or 2 thaler"),
    "SI1": ("urbanize", "contract"),
    "SI2": ("develop", "1 thaler income"),
    "SI3": ("industrialize", "1 worker or 2 thaler"),
    "SI4": ("energize", "pay 1 thaler for 1 any income"),
}
"""Each tile with its halves in revisions 1 and 2."""


def test_revision_3_changes_only_these_stand_ins():
    old, new = ({(v.entry, v.field): v for v in list_values(load_components(r))} for r in (2, 3))
    assert old.keys() == new.keys()
    changed = [(old[place], value) for place, value in new.items() if value != old[place]]
    assert {value.entry for _, value in changed} == {("tiles", name) for name in CHANGED}
    assert {value.status for pair in changed for value in pair} == {"stand-in"}


@pytest.mark.parametrize("revision", [1, 2])
def test_released_revisions_keep_their_stand_ins(revision):
    tiles = load_components(revision).box.tiles
    assert {name: tiles[name].halves for name in CHANGED} == CHANGED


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
