"""Pickles every public kind of object that can be pickled."""

import pickle
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pyspiel

import nucleum
import nucleum.envs.openspiel
from nucleum import arena, bots, components, envs, oracle, verify
from nucleum import rules as r
from nucleum.learning.training import train
from tests.released.fixtures import plain
from tests.released.freeze.files import BARON, CONTENT, EDITED, EVERYTHING, TIMES
from tests.released.freeze.games import options
from tests.released.freeze.surface import MODULES
from tests.released.using import USES, by_score, scores_so_far

GIVEN = options(2, experiments=["A", "C"])
NEEDS = {"gymnasium": "gymnasium", "pettingzoo": "pettingzoo", "openspiel": "pyspiel"}


def raised(call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except nucleum.NucleumError as error:
        return error
    raise AssertionError(f"{call} raised nothing")


def games():
    for name in ("base", "expansions-auction", "two-sly-barons", "start-position", "own-content"):
        yield f"game-{name}", "game", nucleum.load(f"records/{name}.json")
    for name in ("switched-conversions", "corrections", "baron-turn-at-roll", "own-baron"):
        yield f"game-{name}", "game", nucleum.load(f"records/{name}.json")
    for name in ("base", "solo", "baron-turn-at-roll"):
        yield f"oracle-{name}", "oracle", oracle.Game.load(f"records/{name}.json")


def values():
    game, solo = (
        nucleum.load(f"records/{n}.json") for n in ("expansions-auction", "two-sly-barons")
    )
    ways = (way for n in range(400) for way in game.at(n).energize_options(0, electricity=2))
    way = next(way for way in ways if way.routes)
    kinds = {game.describe(a).kind: game.describe(a) for a in range(game.num_actions)}
    loaded = components.load_components(GIVEN["revision"], expansions=())
    for name, value in {
        "action": game.describe(game.history[-1]),
        "actions": list(kinds.values()),
        "score": game.score_breakdown()[0],
        "energize-option": way,
        "route": way.routes[0],
        "baron-step": solo.baron_log()[-1],
        "playouts": game.playout(4),
        "player": game.players[0],
        "players": game.players,
        "players-solo": solo.players,
        "board": game.board,
        "ruleset": game.ruleset,
        "ruleset-solo": nucleum.Game(**options(1)).ruleset,
        "record": nucleum.records.read_record("records/start-position.json"),
        "components": loaded,
        "component-value": components.list_values(loaded)[0],
        "events": solo.events(),
        "log": solo.log(),
        "turn": game.at(20).legal_turns(limit=3)[0],
        "reasons": game.reasons(),
        "contract-progress": game.contract_progress(0),
        "end-progress": game.end_progress(),
        "score-sources": game.score_sources(0),
        "evaluation": nucleum.evaluate([game]),
        "planner-leaves": nucleum.Planner([game.at(20)], nodes=4).leaves(),
        "position": game.position,
        "position-solo": solo.position,
        "afterstates": nucleum.afterstates([game.at(20)]),
        "leaves": nucleum.Search([game.at(20)], scores=True).leaves(),
        "features": nucleum.features(game),
        "analysis": nucleum.analyze(game.at(20), nodes=50),
        "review": nucleum.review(game.at(40), nodes=20),
    }.items():
        yield name, "value", value
    yield "puzzle", "puzzle", nucleum.rating.read_puzzles("puzzles/suite.json")[0]
    yield "edition", "edition", game.edition
    yield "baron-cards", "baron", BARON
    for name, more in {"": {}, "-opponents": {"opponents": "greedy", "reuse": "read_only"}}.items():
        games = nucleum.VecGame(2, revision=GIVEN["revision"], **more)
        USES["vec"](games, GIVEN)
        yield f"vec-game{name}", "vec", games
    own = options(2, content=CONTENT, components=EDITED, experiments=("P", "A"))
    yield "options", "options", solo.options
    yield "options-own", "options", nucleum.Game(**own).options
    yield "content", "content", CONTENT
    yield "corrections", "corrections", components.read_corrections(EDITED)
    yield "illegal-action", "error", raised(game.apply, "no such action")
    yield "invalid-options", "error", raised(nucleum.Game, players=9)
    yield "invalid-data", "error", nucleum.InvalidData("is not a tile", "tiles.T99", "box.toml")
    yield "nucleum-error", "error", nucleum.NucleumError("failed")
    yield "outdated-record", "error", nucleum.records.OutdatedRecord("no longer replays")


def tools():
    for bot in (bots.RandomBot(1), bots.GreedyBot(1), bots.MctsBot(4, 1)):
        USES["bot"](bot, GIVEN)
        yield type(bot).__name__.lower().replace("bot", "-bot"), "bot", bot
    yield "search-bot", "strong bot", bots.SearchBot(by_score, 16, 1, scores=True)
    expert = bots.ExpertBot(20, 1, weights="weights/trained.safetensors")
    USES["bot"](expert, GIVEN)
    yield "expert-bot", "strong bot", expert
    level = bots.LevelBot(3, 1)
    USES["bot"](level, GIVEN)
    yield "level-bot", "bot", level
    yield "planner-bot", "strong bot", bots.PlannerBot(scores_so_far, 16, 1)
    with TemporaryDirectory() as out:
        yield "generations", "value", train(out, generations=1, games=4, nodes=2, units=64, seed=1)
    yield "rating-report", "report", nucleum.rating.rate("greedy", games=4, puzzles=2, reviews=1)
    yield "arena-report", "report", arena.run_arena(["greedy", "random"], 4, **options(2))
    with TemporaryDirectory() as out:
        report = arena.run_selfplay(["greedy"], 1, out=out, **options(2, max_turns=2))
    yield "selfplay-report", "report", report
    report = verify.compare(0, positions=2, revision=GIVEN["revision"])
    yield "verify-report", "report", report
    case = verify.Case.load("records/start-position.json")
    yield "case", "case", case
    yield "difference", "difference", verify.Difference(case, "the scores differ")
    yield "lockstep", "lockstep", verify.Lockstep(case)


def environments():
    revision = GIVEN["revision"]
    for name, use, env in (
        (
            "gymnasium",
            "gymnasium",
            envs.gymnasium_env(["greedy", "random"], players=3, revision=revision),
        ),
        ("gymnasium-solo", "gymnasium", envs.gymnasium_env(players=1, revision=revision)),
        ("gymnasium-vector", "gymnasium vector", envs.gymnasium_vector_env(2, revision=revision)),
        ("pettingzoo", "pettingzoo", envs.pettingzoo_env(revision=revision, **EVERYTHING)),
    ):
        env.reset(seed=1)
        USES[use](env, GIVEN)
        yield name, use, env
    game = pyspiel.load_game(f"python_nucleum(players=3,revision={revision})")
    state = game.new_initial_state()
    USES["openspiel"](state, GIVEN)
    yield "openspiel-game", "openspiel game", game
    yield "openspiel-state", "openspiel", state


def public_name(kind):
    for name in MODULES:
        if getattr(import_module(name), kind.__name__, None) is kind:
            return f"{name}:{kind.__name__}"
    return None


def pickles():
    Path("pickles").mkdir()
    cases, everything = {}, b""
    for name, use, value in (*games(), *values(), *tools(), *environments()):
        try:
            data = pickle.dumps(value, protocol=4)
            copy = pickle.loads(data)
        except (TypeError, pickle.PicklingError) as error:
            print(f"{name} cannot be pickled: {error}")
            continue
        Path("pickles", f"{name}.pickle").write_bytes(data)
        everything += data
        given = options(1) if use == "baron" else GIVEN
        cases[f"{name}.pickle"] = {
            "type": public_name(type(value)),
            "use": use,
            "needs": [module for word, module in NEEDS.items() if word in use],
            "options": given,
            "result": plain(USES[use](copy, given), TIMES),
        }
    classes = [name for name in r.__all__ if isinstance(getattr(r, name), type)]
    print("In no pickle:", [n for n in classes if bytes([len(n)]) + n.encode() not in everything])
    return cases
