"""How often each Experiment wins among four equal experts. Run `make bench-balance`.

The arena deals every Experiment to every seat equally often, so 25% is fair. Each field plays
twice on the same deals: as built in, and with printed pieces in place of the stand-ins of its own
box's Experiments. The difference is what those stand-ins cause.
"""

import argparse
from typing import Any

from nucleum.arena import Results, run_arena
from nucleum.components import load_components
from nucleum.components.built_in import LATEST_REVISION

FIELDS = {"base": ("ABCD", ()), "eri": ("ABCDGHIJKLMN", ("eri",))}
PLAYERS = 4

# Printed Base tiles with two main actions. Deal and the fifth row have no counterpart, and stay.
ORDINARY_TILES = {"XB1": "T01", "XB2": "T08", "XK1": "T01", "XK2": "T03"}


def ordinary_pieces(expansion: str) -> dict[str, Any]:
    """Corrections for A's starting tiles, Base tiles as Special ones, and standard Buildings."""
    box = load_components(LATEST_REVISION).box
    starting = {f"S{letter}{n}": f"SA{n}" for letter in "BDGHIJKLMN" for n in range(1, 5)}
    tiles = {
        name: box.tiles[other]
        for name, other in (starting | ORDINARY_TILES).items()
        if box.tiles[name].expansion == expansion
    }
    buildings = {
        name: box.buildings[name.partition(" ")[2]]
        for name, building in box.buildings.items()
        if building.level and building.stand_in and building.expansion == expansion
    }
    return {
        "revision": LATEST_REVISION,
        "tiles": {n: {"halves": [*t.halves], "colors": [*t.colors]} for n, t in tiles.items()},
        "buildings": {n: {"benefit": [*b.benefit], "vp": b.vp} for n, b in buildings.items()},
    }


def cells(results: Results) -> str:
    wins, score = results.win_rate, results.score
    assert wins is not None and score is not None
    return f"{wins.mean:6.1%} ({wins.low:5.1%} to {wins.high:5.1%}) {score.mean:4.0f} VP"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fields", nargs="*", help=f"of {', '.join(FIELDS)}; by default both")
    parser.add_argument("--games", type=int, default=1000, help="that each Experiment plays")
    parser.add_argument("--nodes", type=int, default=60, help="of the expert")
    parser.add_argument("--seed", type=int, default=910_000)
    parser.add_argument("--revision", type=int, default=LATEST_REVISION)
    parser.add_argument("--components", help="a file of corrections, to try other stand-ins")
    parser.add_argument("--no-ordinary", action="store_true", help="skip the comparison")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if set(arguments.fields) - set(FIELDS) or arguments.games < 8:
        parser.error(f"it takes at least 8 games, and the fields {', '.join(FIELDS)}")
    for field in arguments.fields or FIELDS:
        variants = {arguments.components or "built in": arguments.components}
        if not arguments.no_ordinary:
            variants["ordinary pieces"] = ordinary_pieces(field)
        letters, expansions = FIELDS[field]
        games, bot = arguments.games * len(letters) // PLAYERS, f"expert:{arguments.nodes}"
        print(f"\n{field}: {games:,} games of {bot}, with 95% intervals", flush=True)
        reports = [
            run_arena(
                [bot],
                games,
                players=PLAYERS,
                seed=arguments.seed,
                jobs=arguments.jobs,
                revision=arguments.revision,
                expansions=expansions,
                components=components,
            )
            for components in variants.values()
        ]
        print(" ", *(f"{name:>31}" for name in variants), sep="   ")
        for letter in letters:
            print(letter, *(cells(report.experiments[letter]) for report in reports), sep="   ")


if __name__ == "__main__":
    main()
