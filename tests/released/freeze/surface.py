"""Lists what programs may rely on: names, signatures, flags and messages."""

import enum
import inspect
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import nucleum
from tests.released import using
from tests.released.fixtures import command, output, plain
from tests.released.freeze.games import options, played

# The modules that the reference shows. Those without `__all__` come with the names that it gives.
MODULES = {
    "nucleum": "",
    "nucleum.analysis": "",
    "nucleum.arena": "",
    "nucleum.bots": "",
    "nucleum.envs": "",
    "nucleum.envs.openspiel": "",
    "nucleum.learning": "",
    "nucleum.learning.training": "",
    "nucleum.oracle": "",
    "nucleum.rating": "",
    "nucleum.records": "OutdatedRecord Record read_record",
    "nucleum.render.page": "to_html",
    "nucleum.rules": "",
    "nucleum.rules.actions": "Action",
    "nucleum.rules.baron": "",
    "nucleum.verify": "",
}
# Wording and version numbers may change.
FREE = ("sentence", "message", "version", "rules")
# So may pictures, and what the expert thinks.
FREE_TO_SHOW = (*FREE, "text", "words", "forced", "follows", "svg", "map", "analysis", "turns")


def entry(value):
    """The name and kind of each parameter and whether it is required, for what users call."""
    made = inspect.isclass(value) and not isinstance(value, enum.EnumType)
    if not (callable(value) and (inspect.isroutine(value) or made)) or value is nucleum.bots.Bot:
        return {}
    try:
        parameters = using.signature(value).parameters.values()
    except ValueError:
        # An error class that takes any arguments has no signature.
        return {}
    return {"parameters": [[p.name, p.kind.name, p.default is p.empty] for p in parameters]}


def entries(module, name):
    value = getattr(module, name)
    described = entry(value)
    if isinstance(value, str | int) and name != "LATEST_REVISION":
        described["value"] = value
    if module is not nucleum and name in nucleum.__all__ and value is getattr(nucleum, name):
        yield name, {"same_as": f"nucleum:{name}"}
        return
    yield name, described
    if inspect.isclass(value):
        bases = {"nucleum:NucleumError": nucleum.NucleumError, "builtins:ValueError": ValueError}
        described["bases"] = [path for path, base in bases.items() if issubclass(value, base)]
        own = [kind for kind in value.__mro__ if kind.__module__.startswith("nucleum")]
        for member in sorted({m for kind in own for m in vars(kind) if m[0] != "_"}):
            yield f"{name}.{member}", entry(getattr(value, member))


def names():
    cases = {}
    for name, unlisted in MODULES.items():
        module = import_module(name)
        listed = sorted(getattr(module, "__all__", ()))
        public = [*listed, *unlisted.split()]
        cases[name] = {
            "needs": ["pyspiel"] if name.endswith("openspiel") else [],
            "all": listed,
            "names": dict(pair for each in public for pair in entries(module, each)),
        }
    return cases


def attributes():
    """What follows `nucleum.` after a bare `import nucleum`."""
    return [
        *("__version__", "Game", "VecGame", "load", "observe_many", "arena.run_arena"),
        *("bots.GreedyBot", "envs.gymnasium_env", "oracle.Game", "records.read_record"),
        *("render.page.to_html", "rules.actions.Action", "verify.compare", "Search", "analyze"),
        *("analysis.costliest", "learning.SelfplayData"),
    ]


def commands(*words):
    text = output(*words, "--help")
    flags = re.findall(r"^  (--[a-z-]+)", text.partition("\nOptions:\n")[2], re.MULTILINE)
    flags = [flag for flag in flags if flag != "--help"]
    switches = [flag for flag in flags if command(*words, "--help", flag)[0] == 0]
    case = {
        "arguments": using.arguments_in(text.partition("\n\n")[0]),
        "switches": switches,
        "with_value": [flag for flag in flags if flag not in switches],
    }
    cases = {" ".join(["nucleum", *words]): case}
    for inner in re.findall(r"^  ([a-z]+)", text.partition("\nCommands:\n")[2], re.MULTILINE):
        cases |= commands(*words, inner)
    return cases


def engine():
    def new(**given):
        return {"command": "new", "seed": str(given.pop("seed")), "options": given}

    def on(game, name, **fields):
        return {"command": name, "game": game, **fields}

    given = options(2, experiments=["A", "C"])
    game = played(given, 30)
    requests = [new(**given) | {"id": "first", "protocol": 1}]
    for action in game.history:
        requests += [on(1, "legal"), on(1, "apply", action=game.action_text(action))]
    requests += [on(1, "suggest", bot=bot, seed=1) for bot in ("random", "greedy", "mcts:4")]
    requests += [
        on(1, "undo"),
        on(1, "apply", action=game.history[-1], id=7),
        on(1, "clone", seed=3),
    ]
    requests += [on(2, "position"), on(2, "record"), on(2, "close"), on(2, "undo")]
    requests += [
        {"command": "load", "record": plain(nucleum.records.read_record("records/solo.json"))},
        {"command": "load", "position": game.to_dict(), "seed": 1, "chance": "explicit"},
        new(**options(1, chance="explicit")),
        *(on(number, "legal") for number in (3, 4, 5)),
        on(1, "apply", action="no such action"),
        new(**options(9)),
        {"command": "load", "record": {}},
        {"command": "no such command"},
    ]
    playing = len(requests)
    for number in (1, 3):
        looks = ("components", "view", "breakdown", "networks", "previews", "picture")
        requests += [on(number, name) for name in looks]
        requests += [on(number, "events", since=-5), on(number, "fuel", seat=0)]
        requests += [on(number, "analyze", nodes=20), on(number, "review", nodes=2)]
    requests.append(on(1, "at", move=10))
    hello, *replies = using.engine_replies([{"command": "hello"}, *requests])
    replies = plain(replies[:playing], FREE) + plain(replies[playing:], FREE_TO_SHOW)
    return {"hello": hello, "requests": requests, "replies": replies}


def external_bot():
    given = options(2, max_turns=6)
    with TemporaryDirectory() as folder:
        return {"options": given, "messages": plain(using.bot_messages(given, Path(folder)), FREE)}
