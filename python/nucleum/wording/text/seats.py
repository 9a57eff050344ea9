"""What each seat holds, and the Experiments that can still be picked."""

from collections.abc import Collection, Iterable

from nucleum.formats.positions import BaronPosition
from nucleum.formats.results import Score
from nucleum.formats.views import Player
from nucleum.rules.content import STANDARD_BUILDINGS, Experiment
from nucleum.wording.amounts import amount_words
from nucleum.wording.components import patron_words
from nucleum.wording.text.faces import Faces
from nucleum.wording.text.layout import column, row

_SCORE_ROWS = {
    "track": "on the VP track",
    "milestones": "for Milestones",
    "penalty": "for markers on 0",
    "goals": "for goal Technologies",
    "leftovers": "for leftover resources",
    "buildings": "for energized Buildings",
    "income": "for income tracks",
    "special": "Special VP",
    "auction": "for the bid",
}


def seat(
    faces: Faces,
    player: Player,
    networks: Iterable[Collection[str]],
    score: Score,
    neutral: set[str],
) -> list[str]:
    """`neutral` has the Buildings that stand on the map as Neutral ones."""
    experiment = faces.index.experiments.get(player.experiment or "")
    built = neutral.union(each.building for each in player.buildings)
    unbuilt = [name for name in experiment.buildings if name not in built] if experiment else []
    joined = ["{" + ", ".join(sorted(cities)) + "}" for cities in networks]
    return [
        _holdings(player),
        f"Score if the game ended now: {_score(score)}",
        *row("Milestone markers", map(str, player.markers)),
        f"Networks: {', '.join(joined) or 'none'}",
        *row("Unbuilt Buildings", unbuilt),
        *row("Of those, energized", player.energized_on_board),
        *row("Turbines built", [f"row {turbine.row}" for turbine in player.turbines]),
        *row("Mines built", [f"row {m.row} with {m.uranium} Uranium" for m in player.mines]),
        *row("Extraction slots", [f"{m.slot}: {m.site}" for m in player.coal_mines if m.slot]),
        *row("Presence marker", [player.presence or ""]),
        *row("Face-down Contracts" if player.baron else "Fulfilled Contracts", player.fulfilled),
        *(_baron(faces, player, player.baron) if player.baron else _player(faces, player)),
        *(_experiment(faces, experiment, player) if experiment and not player.baron else ()),
    ]


def on_offer(faces: Faces, name: str) -> list[str]:
    """An Experiment that nobody has picked."""
    experiment = faces.index.experiments[name]
    is_standard = tuple(experiment.buildings) == STANDARD_BUILDINGS
    return [
        *column("Starting tiles", [faces.tiles[tile] for tile in experiment.tiles]),
        *row("Buildings", ["the standard ones"] if is_standard else experiment.buildings),
        *_experiment(faces, experiment, None),
    ]


def _score(score: Score) -> str:
    parts = [f"{vp} {words}" for row, words in _SCORE_ROWS.items() if (vp := getattr(score, row))]
    return f"{score.total} ({', '.join(parts)})" if parts else str(score.total)


def _holdings(player: Player) -> str:
    tokens = {
        "technology_points": player.technology_points,
        "special_vp": player.special_vp,
        "potential": player.potential,
    }
    return ", ".join(
        [
            amount_words(player.vp, "vp"),
            amount_words(player.thaler, "thaler"),
            f"{amount_words(player.workers, 'workers')} ({player.reserve} more in reserve)",
            amount_words(player.uranium, "uranium"),
            amount_words(player.achievements, "achievements"),
            *(amount_words(amount, unit) for unit, amount in tokens.items() if amount),
            *[f"a bid of {player.bid} VP"] * (player.bid > 0),
        ]
    )


def _player(faces: Faces, player: Player) -> list[str]:
    steps, tiles = player.income, faces.tiles
    filled = len(player.played) - player.followers
    spaces = (
        f"{number}: {' ON TOP OF '.join([faces.contracts[n] for n in names[::-1]]) or 'empty'}"
        for number, names in enumerate(player.contracts, 1)
    )
    return [
        f"Income steps: Thaler {steps.thaler}, Workers {steps.workers}, VP {steps.vp}",
        *(column("Pool", [tiles[name] for name in player.pool]) or ["Pool: empty"]),
        f"Slots filled: {filled} of {faces.ruleset.player_board.tile_slots}",
        *column("Played", [tiles[name] for name in player.played]),
        *column("Contract spaces", spaces),
    ]


def _experiment(faces: Faces, experiment: Experiment, player: Player | None) -> list[str]:
    held, texts = player.technologies if player else (), faces.technologies
    locked = [texts[each.name] for each in experiment.technologies if each.name not in held]
    lines = list(faces.powers[experiment.name])
    if experiment.patron:
        used = " (used)" * bool(player and player.patron_used)
        lines.append(f"Patron{used}, {patron_words(experiment.patron, faces.effect)}")
    return [
        *lines,
        *column("Unlocked Technologies", [texts[name] for name in held]),
        *column("Locked Technologies", locked),
    ]


def _baron(faces: Faces, player: Player, baron: BaronPosition) -> list[str]:
    solo = faces.ruleset.solo
    assert solo is not None
    queue = (
        "the stopblock" if name == solo.stopblock else faces.tiles[name] for name in baron.queue
    )
    cards = (
        text
        for card, text in faces.baron_cards
        if card.experiment in (None, player.experiment)
        and card.specialization in (None, *baron.specializations)
    )
    return [
        *column("Queue, from the front", queue),
        *row("Specializations", baron.specializations),
        *row("Next Park", [baron.park or ""]),
        *cards,
    ]
