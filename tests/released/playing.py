"""Plays games in fixed ways and sums up what happened. Every release's fixtures depend on it."""

import hashlib
import json
from random import Random

import numpy as np

import nucleum
from nucleum.bots import GreedyBot, MctsBot
from tests.released.fixtures import ANY


def digest(value):
    """A short hash of an array's values or of JSON-ready data."""
    if isinstance(value, np.ndarray):
        data = repr(value.shape).encode() + value.astype("<f4").tobytes()
    else:
        data = json.dumps(value, default=bytes.hex).encode()
    return hashlib.sha256(data).hexdigest()[:16]


def chooser(policy):
    """A function from a game to an action, for a policy's name or a list of action ids."""
    if isinstance(policy, list):
        script = iter(policy)
        return lambda game: next(script)
    if policy == "greedy":
        return GreedyBot(seed=1).choose
    if policy == "mcts":
        return MctsBot(simulations=8, seed=1).choose
    # Only `random` of the generator's methods is the same in every Python.
    random = Random(1).random

    def choose(game):
        legal = game.legal_actions()
        return legal[int(random() * len(legal))]

    return choose


def play_on(game, policy="uniform", most=None):
    """Plays to the end, or `most` actions. Gives digests of all nodes, and the result."""
    choose, legal, observations, keys = chooser(policy), [], [], []
    while not game.is_over and len(legal) != most:
        seat = game.current_player
        odds = [round(probability, 9) for _, probability in game.chance_outcomes()]
        legal.append([seat, game.turn, game.legal_actions(), odds])
        if isinstance(game, nucleum.Game):
            keys.append(game.key())
            if seat != nucleum.CHANCE:
                observations.append(digest(game.observe(seat)))
        game.apply(choose(game))
    return {
        "nodes": len(legal),
        "legal": digest(legal),
        "observations": digest(observations),
        "keys": digest(keys),
        "history": digest(game.history),
        "turn": game.turn,
        "truncated": game.truncated,
        "scores": game.score_breakdown(),
        "winners": game.winners(),
        "returns": game.returns(),
    }


def opened(game, most=None):
    """What a game that was just opened holds, its past included, and how it goes on."""
    past = game.history
    return {
        "options": game.options.to_dict(),
        "seed": str(game.seed),
        "spec_id": game.spec_id,
        "history": [game.action_text(action) for action in past],
        "position": game.to_dict() | {"version": ANY},
        "halfway": play_on(game.at(len(past) // 2), most=10),
        "rest": play_on(game, most=most),
    }


def edition(game):
    """What a trained model relies on: the ids with their texts, and the observation's layout."""
    return {
        "spec_id": game.spec_id,
        "num_actions": game.num_actions,
        "texts": digest([game.action_text(action) for action in range(game.num_actions)]),
        "observation_size": game.observation_size,
        "layout": game.observation_layout,
    }


def baron_steps(game):
    return [[step.after, step.seat, step.text, step.rule] for step in game.baron_log()]


def events(game):
    """A digest of the events, without their wording."""
    fields = ["index", "turn", "seat", "kind", "action", "resource", "amount", "cause", "subject"]
    return digest([[getattr(event, field) for field in fields] for event in game.events()])


def playouts(options):
    game = nucleum.Game(**options, chance="explicit")
    policies = ["random"] if options["players"] == 1 else ["random", "greedy"]
    return {policy: game.playout(3, seed=5, policy=policy) for policy in policies}


def vec_steps(options):
    """Digests of a `VecGame`'s arrays, over enough steps for its short games to be replaced."""
    games = nucleum.VecGame(3, **options, max_turns=6, reward="margin")
    names = ("observations", "masks", "current_player", "rewards", "terminated", "truncated")
    seen = {name: [] for name in (*names, "final_observations", "final_scores")}
    for _ in range(60):
        games.step(games.sample_actions())
        for name, digests in seen.items():
            digests.append(digest(getattr(games, name)))
    assert games.final_game(0) is not None
    both = [games.game(0), games.game(1)]
    digests = {name: digest(digests) for name, digests in seen.items()}
    return digests | {"observe_many": digest(nucleum.observe_many(both))}


def vec_against_bots(options):
    """A digest of a `VecGame` in bytes, whose other seats are built-in bots."""
    games = nucleum.VecGame(3, **options, max_turns=9, opponents="greedy", dtype=np.uint8)
    seen = []
    for _ in range(60):
        games.step(games.greedy_actions())
        seen += [digest(games.observations), digest(games.own_rewards), digest(games.scores)]
    return digest(seen)


def playthrough(options, choose):
    """A game as text: each action and draw on a line, and what all seats hold after each turn."""
    game, lines = nucleum.Game(**options), [json.dumps(options)]
    while not game.is_over:
        turn, seat, text = game.turn, game.current_player, game.action_text(choose(game))
        lines.append(f"  {'chance' if seat == nucleum.CHANCE else f'seat {seat}'}: {text}")
        game.apply(text)
        if game.turn != turn:
            held = (
                f"{p.vp} VP, {p.thaler} Thaler, {p.workers} Workers, {p.uranium} Uranium"
                for p in game.players
            )
            lines.append(f"after turn {game.turn}: {' | '.join(held)}")
    return [*lines, f"scores {game.scores()}, winners {game.winners()}"]
