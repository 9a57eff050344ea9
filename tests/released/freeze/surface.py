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

PACKAGES = [
    "nucleum",
    *(
        f"nucleum.{name}"
        for name in ("arena", "bots", "components", "envs", "oracle", "rules", "verify")
    ),
]
# Modules without `__all__`, with the names that the manual gives or that `nucleum` takes from them.
MODULES = {
    "baron": "",
    "base": "",
    "bench": "",
    "catalog": "",
    "cli": "main",
    "envs.openspiel": "",
    "errors": "IllegalAction InvalidData InvalidOptions NucleumError",
    "expansions": "",
    "files": "",
    "game": "Game load",
    "interface": "",
    "options": "Options",
    "plain": "",
    "positions": "",
    "protocol": "",
    "records": "OutdatedRecord Record read_record",
    "refusal": "",
    "render": "",
    "render.page": "to_html",
    "respelling": "",
    "results": "BaronStep EnergizeOption Playouts Route Score",
    "rules.actions": "Action",
    "rules.ruleset": "Ruleset",
    "rules.terms": "CHANCE",
    "spelling": "",
    "vec": "VecGame",
    "views": "Board Player Players",
}
# Wording and version numbers may change.
FREE = ("sentence", "message", "version", "rules")


def entry(value):
    """The name and kind of each parameter and whether it is required, for what users call."""
    made = inspect.isclass(value) and not isinstance(value, enum.EnumType)
    if not (inspect.isroutine(value) or made) or value is nucleum.bots.Bot:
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
        for member in sorted({m for kind in own for m in vars(kind) if not m.startswith("_")}):
            yield f"{name}.{member}", entry(getattr(value, member))


def names():
    cases = {}
    listed = {name: import_module(name).__all__ for name in PACKAGES}
    for name, public in (listed | {f"nucleum.{m}": n.split() for m, n in MODULES.items()}).items():
        module = import_module(name)
        cases[name] = {
            "needs": ["pyspiel"] if name.endswith("openspiel") else [],
            "all": listed.get(name, []),
            "names": dict(pair for each in public for pair in entries(module, each)),
        }
    return cases


def attributes():
    """What follows `nucleum.` after a bare `import nucleum`."""
    return [
        *("__version__", "Game", "VecGame", "load", "observe_many", "arena.run_arena"),
        *("bots.GreedyBot", "components.read_corrections", "envs.gymnasium_env", "oracle.Game"),
        *("errors.InvalidData", "options.Options", "positions", "records.read_record", "files"),
        *("render.page.to_html", "results.Score", "rules.actions.Action", "verify.compare"),
        "views.Player",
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
    hello, *replies = using.engine_replies([{"command": "hello"}, *requests])
    return {"hello": hello, "requests": requests, "replies": plain(replies, FREE)}


def external_bot():
    given = options(2, max_turns=6)
    with TemporaryDirectory() as folder:
        return {"options": given, "messages": plain(using.bot_messages(given, Path(folder)), FREE)}
