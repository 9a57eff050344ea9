"""Milestones, King's Day, the end and final scoring."""

from collections.abc import Iterator

from nucleum.editions.options import Options
from nucleum.rules.fixed import END_CONDITION_VP, KINGS_DAY_PRIZES, KINGS_DAYS, ZERO_MARKER_VP
from nucleum.rules.ruleset import Ruleset
from nucleum.wording.components import end_conditions
from nucleum.wording.effects import plain_words
from nucleum.wording.glossary.term import Term, term


def terms(ruleset: Ruleset, options: Options) -> Iterator[Term]:
    side, setup = ruleset.side_board, ruleset.setup
    yield term(
        "marker",
        "Milestone marker",
        f"""At each Recharge you put a new marker on the Milestone track: on any space up to your
        Achievements, in a tier where you have none yet. Players may share a space. You gain any
        reward of its segment, and on {side.tiers[-1][-1]} also {plain_words(side.top_reward)}.
        Space 0 is always open: it gives {plain_words(side.bailout)}, and costs {-ZERO_MARKER_VP}
        VP at the end.""",
    )
    yield term(
        "milestone",
        "Milestone",
        """The Milestone track is cut into segments, each with a tile that says what to count, and
        also into tiers. At the end, each of your markers scores its segment's count of your own
        things, times the number of its tier. Only whole sets count.""",
    )
    yield term(
        "kings_day",
        "King's Day",
        f"""It is held as soon as every seat has Recharged once, again when all have twice, and so
        on, {KINGS_DAYS} times in all.
        Everyone with a marker on the highest occupied space of the Milestone
        track gains {KINGS_DAY_PRIZES[0]} VP, and on the next highest {KINGS_DAY_PRIZES[1]}. Old
        markers count, those on 0 do not, and one player can win both.""",
    )
    conditions = " ".join(
        f"({n}) {text}." for n, text in enumerate(end_conditions(ruleset).values(), 1)
    )
    yield term(
        "end",
        "End of the game",
        f"""The end conditions: {conditions} The flag is at {setup.flag} VP.
        Each condition is met only once, and gives
        {END_CONDITION_VP} VP to whoever meets it, even in the last round.
        When {setup.end_conditions} are met, the round
        is finished and one more is played, so all have the same number of turns. A game that
        reaches {options.max_turns} turns in all is stopped and scored as it stands.""",
    )
    yield term(
        "final_scoring",
        "Final scoring",
        """To your VP on the track, add your Milestones, goals, energized Buildings, leftovers and
        the bonus of each income marker near its track's end. Subtract the cost of markers on 0.
        Your remaining Achievements first place one last marker if that helps you. It gives no
        reward, and the best space is chosen for you.""",
        "Tied players share the win." * (not ruleset.solo),
    )
    yield term(
        "leftovers",
        "Leftovers",
        """At the end, every 2 Uranium, every 2 Workers and every 5 Thaler are 1 VP. The best
        conversions are made for you.""",
    )
