"""Perft counts and golden playthroughs. `python -m tests.verify.golden` writes both anew."""

import json
from pathlib import Path
from random import Random

import nucleum
from nucleum.verify.styles import STYLES

DATA = Path(__file__).parent / "data"
PERFT = DATA / "perft.json"

# For each file: the game's options, and the policy that played it.
PLAYTHROUGHS = {
    "two-players": ({"players": 2, "seed": 1}, "energize"),
    "three-players": ({"players": 3, "seed": 2, "conversions": "any_time"}, "unlock"),
    "four-players": ({"players": 4, "seed": 3, "experiments": "random"}, "nest"),
}


def perft(game, depth):
    """The number of sequences of this many actions. A game that ends earlier counts for none."""
    if depth == 1:
        return len(game.legal_actions())
    total = 0
    for action in game.legal_actions():
        child = game.clone()
        child.apply(action)
        total += perft(child, depth - 1)
    return total


def perft_root(engine, entry):
    """After the first `after` actions of a playthrough, with every draw from there a branch."""
    game = start(engine, entry["playthrough"])
    for text in actions_in(entry["playthrough"])[: entry["after"]]:
        game.apply(text)
    return game.clone(chance="explicit")


def start(engine, name):
    return engine(revision=1, **PLAYTHROUGHS[name][0])


def path_of(name):
    return DATA / f"{name}.txt"


def actions_in(name):
    lines = path_of(name).read_text(encoding="utf-8").splitlines()
    steps = (step for line in lines if line.startswith("  ") for step in line.split("; "))
    return [step.strip().rpartition(": ")[2] for step in steps]


def transcript(game, choose):
    """Plays the game to its end. Each turn has a line of actions, and one of what they left."""
    lines = []
    while not game.is_over:
        turn, seat, steps = game.turn, game.turn_player, []
        while not game.is_over and game.turn == turn:
            text = game.action_text(choose(game))
            actor = game.current_player
            steps.append(text if actor == seat else f"seat {actor}: {text}")
            game.apply(text)
        player = game.players[seat]
        lines += [
            "  " + "; ".join(steps),
            f"turn {turn + 1} leaves seat {seat} with thaler={player.thaler} "
            f"workers={player.workers} uranium={player.uranium} "
            f"achievements={player.achievements} vp={player.vp}",
        ]
    lines += [f"seat {seat}: {score}" for seat, score in enumerate(game.score_breakdown())]
    return "\n".join([*lines, f"winners: {game.winners()}", ""])


def refresh():
    for name, (_, policy_name) in PLAYTHROUGHS.items():
        [policy], random = (p for p in STYLES if p.name == policy_name), Random(name)
        text = transcript(start(nucleum.Game, name), lambda g, p=policy, r=random: p.choose(g, r))
        path_of(name).write_text(text, encoding="utf-8")
    entries = [{"playthrough": name, "after": n} for name in PLAYTHROUGHS for n in (0, 100, 250)]
    for entry in entries:
        root, counts = perft_root(nucleum.Game, entry), []
        while not counts or 0 < counts[-1] < 20_000:
            counts.append(perft(root, len(counts) + 1))
        entry["counts"] = counts
    rows = ",\n".join(f"  {json.dumps(entry)}" for entry in entries)
    PERFT.write_text(f"[\n{rows}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    refresh()
