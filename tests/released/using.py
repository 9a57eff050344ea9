"""Uses stored objects, folders and the protocols as a program would. Fixtures depend on it."""

import inspect
import json
import shlex
import sys

import msgspec
import numpy as np

import nucleum
from nucleum.arena import run_arena
from nucleum.bots import RandomBot
from tests.released.fixtures import output
from tests.released.playing import digest, opened, play_on

LISTENING_BOT = """
import json, sys
with open(sys.argv[1], "a", encoding="utf-8") as log:
    for line in sys.stdin.buffer:
        message = json.loads(line)
        print(json.dumps(message), file=log, flush=True)
        if message["type"] == "start":
            print(json.dumps({"protocol": 1}), flush=True)
        elif message["type"] == "choose":
            print(json.dumps({"action": message["legal"][-1]["id"]}), flush=True)
"""


def use_bot(bot, options):
    game = nucleum.Game(**options)
    for _ in range(40):
        game.apply(bot.choose(game))
    return game.history


def beats_random(bot, options):
    """For a bot whose search may improve, so that its actions cannot be pinned."""
    game, bots = nucleum.Game(**options), [bot, RandomBot(1)]
    while not game.is_over:
        game.apply(bots[game.current_player].choose(game))
    return game.winners() == [0]


def by_score(leaves):
    """The evaluator of a pickled `SearchBot`."""
    weights = np.exp(leaves.scores / 10)
    return leaves.masks, weights / weights.sum(axis=1, keepdims=True)


def scores_so_far(leaves):
    """The evaluator of a pickled `PlannerBot`."""
    return leaves.scores


def use_vec(games, _):
    seen = []
    for _ in range(40):
        games.step(games.sample_actions())
        seen.append([digest(games.observations), digest(games.rewards)])
    return seen


def use_vector_env(envs, _):
    steps = (envs.step(envs.greedy_actions()) for _ in range(40))
    return [[digest(array) for array in step[:4]] for step in steps]


def use_gymnasium(env, _):
    seen = []
    for step in range(40):
        if step == 30:
            seen.append(digest(env.reset()[0]))
        observation, *result, info = env.step(int(env.action_masks().nonzero()[0][-1]))
        seen.append([digest(observation), *result, info["scores"]])
    return seen


def use_pettingzoo(env, _):
    seen = []
    for step in range(40):
        if step == 30:
            env.reset()
        last = env.last()[0]
        seen.append([env.agent_selection, digest(last["observation"])])
        env.step(int(last["action_mask"].nonzero()[0][-1]))
    return seen


def use_openspiel(state, _):
    for _ in range(40):
        state.apply_action(state.legal_actions()[-1])
    return [state.history(), str(state.game.key())]


def use_lockstep(both, _):
    for _ in range(10):
        both.apply(both.core.legal_actions()[-1])
    return both.case.actions


def use_error(error, _):
    return [str(error), *(getattr(error, name, None) for name in ("file", "place", "cause"))]


USES = {
    "value": lambda value, _: value,
    "game": lambda game, _: opened(game),
    "oracle": lambda game, _: opened(game, most=30),
    "options": lambda value, _: [value, play_on(nucleum.Game(seed=1, **value.to_dict()), most=50)],
    "content": lambda value, options: [value, play_on(nucleum.Game(**options, content=value))],
    "corrections": lambda value, options: opened(nucleum.Game(**options, components=value)),
    "report": lambda report, _: [report.to_dict(), bool(str(report))],
    "case": lambda case, _: [case.seed, case.actions, opened(case.on_oracle(), most=10)],
    "difference": lambda error, _: [error.cause, error.case.actions],
    "error": use_error,
    "bot": use_bot,
    "strong bot": beats_random,
    "puzzle": lambda puzzle, _: [puzzle, puzzle.is_solved_by(puzzle.solution)],
    "edition": lambda edition, _: edition.ruleset,
    "baron": lambda cards, options: play_on(nucleum.Game(**options, content=cards)),
    "vec": use_vec,
    "gymnasium vector": use_vector_env,
    "gymnasium": use_gymnasium,
    "pettingzoo": use_pettingzoo,
    "openspiel": use_openspiel,
    "openspiel game": lambda game, options: use_openspiel(game.new_initial_state(), options),
    "lockstep": use_lockstep,
}
"""For each kind of pickle: a function of the object and some game options, giving what to pin."""


def arena_games(folder):
    lines = (folder / "games.jsonl").read_text(encoding="utf-8").splitlines()
    return sorted(map(json.loads, lines), key=lambda line: line["game"])


def selfplay_rows(folder):
    """A digest of each column."""
    import pyarrow.parquet

    table = pyarrow.parquet.read_table(folder)
    table = table.sort_by([("game", "ascending"), ("step", "ascending")])
    return {name: digest(table[name].to_pylist()) for name in table.column_names}


def selfplay_batch(folder):
    """A digest of each column, as the package's reader gives it."""
    from nucleum.learning import SelfplayData

    (batch,) = SelfplayData(folder).batches(1000, shuffle=False)
    return {name: digest(column) for name, column in batch.items()}


def resume(kind, folder, *flags):
    """The report and the games of a run's folder, once it has been resumed."""
    report = json.loads(output(kind, "--out", folder, "--resume", "--jobs", 1, "--json", *flags))
    return {
        "report": report,
        "games": (selfplay_rows if kind == "selfplay" else arena_games)(folder),
    }


def app_games(folder):
    """Each seat's name and the winners of the games that the app lists, the deleted ones too."""
    from tests.web.serving import owner_of, serving
    from tests.web.test_server import ask

    with serving(folder) as server, owner_of(server.link) as client:
        kept, deleted = (ask(client, "games", deleted=each)["games"] for each in (False, True))
        states = {game["name"]: ask(client, "state", game=game["name"]) for game in kept}
    games = {
        name: [[seat["name"] for seat in state["seats"]], state["view"]["winners"]]
        for name, state in states.items()
    }
    return games | {"deleted": [game["name"] for game in deleted]}


def engine_replies(requests):
    text = output("engine", typed="".join(json.dumps(request) + "\n" for request in requests))
    return [json.loads(line) for line in text.splitlines()]


def bot_messages(options, folder):
    """What an external bot is sent in one game."""
    script, log = folder / "bot.py", folder / "messages.jsonl"
    script.write_text(LISTENING_BOT, encoding="utf-8")
    bot = "listener=exec:" + shlex.join([sys.executable, str(script), str(log)])
    assert run_arena([bot, "random"], games=1, **options).forfeited == 0
    messages = map(json.loads, log.read_text(encoding="utf-8").splitlines())
    return [message for message in messages if message["type"] in ("start", "choose", "end")]


def arguments_in(usage):
    """Whether each argument in a command's usage line is "required" or "optional"."""
    words = usage.partition("[OPTIONS]")[2].split()
    return ["optional" if word.startswith("[") else "required" for word in words]


def signature(function):
    """As `inspect.signature`, which fails for a Struct whose annotations cannot be evaluated."""
    if not (isinstance(function, type) and issubclass(function, msgspec.Struct)):
        return inspect.signature(function)
    names, new = function.__struct_fields__, inspect.Parameter
    defaults = dict(zip(reversed(names), reversed(function.__struct_defaults__), strict=False))
    return inspect.Signature(
        new(
            name,
            new.POSITIONAL_OR_KEYWORD if name in function.__match_args__ else new.KEYWORD_ONLY,
            default=new.empty
            if defaults.get(name, msgspec.NODEFAULT) is msgspec.NODEFAULT
            else None,
        )
        for name in names
    )
