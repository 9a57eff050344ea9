"""The core against the oracle, in games that Hypothesis makes up and shrinks."""

from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nucleum.editions.options import make_options
from nucleum.verify import Case, Difference, Lockstep
from nucleum.verify.generation import rich_position
from nucleum.verify.generation.themes import THEMES
from tests.verify.failures import replayable

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
seeds = st.integers(0, 2**64 - 1)
game_options = st.builds(
    lambda players, box, modes: make_options(players, box | modes),
    st.integers(2, 4),
    st.sampled_from([{}, {"expansions": ("australia", "eri"), "patrons": True}]),
    st.fixed_dictionaries(
        {
            "chance": st.sampled_from(["sampled", "explicit"]),
            "conversions": st.sampled_from(["when_short", "any_time"]),
            "experiments": st.sampled_from([None, "random"]),
            "beginner": st.booleans(),
        }
    ),
)


def indices(most):
    """Hypothesis favours short lists, so the length is drawn first."""
    lengths = st.integers(0, most)
    return lengths.flatmap(lambda n: st.lists(st.integers(0, 255), min_size=n, max_size=n))


def assert_agreement(case, picks):
    try:
        pair = Lockstep(case)
        for pick in picks:
            if legal := pair.core.legal_actions():
                pair.apply(legal[pick % len(legal)])
        pair.check_queries()
        pair.check_every_id()
    except Difference as difference:
        raise AssertionError(replayable(difference)) from None


@settings(seeded, max_examples=24)
@given(game_options, seeds, indices(200))
def test_the_engines_agree_from_the_setup(options, seed, picks):
    assert_agreement(Case(options, seed), picks)


@settings(seeded, max_examples=50)
@given(game_options, seeds, st.sampled_from(THEMES), indices(40))
def test_the_engines_agree_from_a_rich_position(options, seed, theme, picks):
    assert_agreement(Case(options, seed, rich_position(options, Random(seed), theme)), picks)
