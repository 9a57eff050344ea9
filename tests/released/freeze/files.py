"""Writes the files and folders that users may have."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nucleum
from nucleum import rules as r
from nucleum.arena import run_arena, run_selfplay
from nucleum.learning.training import train
from nucleum.rating import rate
from nucleum.rules.baron import BaronCard, Prefer, Rule, Use, city, site
from tests.released import using
from tests.released.fixtures import output, plain
from tests.released.freeze.games import BOTH, options, played, solo_variants
from tests.released.playing import chooser, opened, play_on
from tests.web.serving import owner_of, serving
from tests.web.test_server import ask, started

TIMES = ("seconds", "slowest", "seconds_per_move", "slowest_move")
TIMES += ("processor_seconds", "processor_seconds_per_move")
EDITED = "components/edited.toml"
EVERYTHING = {"expansions": BOTH, "patrons": True}
CONTENT = [
    r.Tile("Survey", [r.Industrialize(uranium=1), r.TakeContract()], [r.PURPLE, r.ORANGE]),
    r.Tile("Camp", [r.Urbanize(), r.Gain(workers=1)], [r.WHITE, r.WILD]),
    r.Tile("Assay", [r.Energize(), r.Develop()], [r.PURPLE, r.GREEN]),
    r.Experiment(
        name="P",
        title="Prospector",
        tiles=["Survey", "Camp", "Assay", "Directive"],
        ability=r.When(r.RAILWAY_PLACED, r.Gain(thaler=1)),
        turbine=r.Modifier(electricity=1),
        technologies=[
            r.Technology("P1", 1, r.Choose(r.Gain(uranium=2), r.Gain(thaler=3))),
            r.Technology("P2", 2, r.When(r.ENERGIZED, r.ForEach(r.Mines(), r.Gain(vp=1)))),
            r.Technology("P3", 3, r.Goal(r.Colors(r.Mines()), [2, 3, 4])),
        ],
    ),
    r.Contract("Stockpile", r.SILVER, r.AtLeast(4, r.Uranium()), [r.Gain(vp=3), r.Unlock(1)]),
]


IN_PRAHA = [Prefer(site.city_is(city.named("Praha")), "house rule"), Use("city to build in")]
BARON = [
    BaronCard(
        "Praha first",
        [
            Rule("Thaler income", "1 more.", Use("Thaler income") + 1),
            Rule("city to build in", "Praha goes first.", IN_PRAHA),
        ],
    )
]


def components():
    output("components", "export", "components/stand-ins.toml")
    output("components", "export", "components/all.toml", "--all")
    text = Path("components/stand-ins.toml").read_text(encoding="utf-8")
    for old, new in {
        'nucleum_bonus = "tile -2 thaler"': 'nucleum_bonus = "2 thaler + 1 worker"',
        'urban = ["factory+laboratory", "red"]': 'urban = ["factory", "red", "red"]',
    }.items():
        assert old in text
        text = text.replace(old, new, 1)
    Path(EDITED).write_text(text, encoding="utf-8")
    cases = {}
    for path in sorted(Path("components").iterdir()):
        for given in (options(1), options(2), options(3, **EVERYTHING)):
            game = nucleum.Game(**given, components=path)
            case = {"options": given, "spec_id": game.spec_id, "result": play_on(game)}
            cases.setdefault(path.name, []).append(case)
    return cases


def baron_moments():
    """Solo games that have stopped in a Baron's step: one for each job and kind of node."""
    found = {}
    for _, given in solo_variants():
        whole = played(given | {"chance": "explicit"})
        game = whole.at(0)
        for action in whole.history:
            node = game.describe(action).kind if game.current_player < 0 else "decision"
            for step in game.to_dict()["pending"]:
                if step["step"].startswith("baron"):
                    name = f"baron-{step.get('job') or 'actions'}-at-{node}".replace("_", "-")
                    if name not in found:
                        found[name] = game.clone()
            game.apply(action)
    return found


def stopped_games():
    switched = played(options(2), 60).clone(conversions="any_time")
    from_position = nucleum.Game.from_dict(played(options(3), 150).to_dict(), seed=2)
    reseeded = played(options(2), 60).clone(seed=2**64 - 1)
    for game in (switched, from_position, reseeded):
        play_on(game, most=40)
    return {
        "new": played(options(2), 0),
        "base": played(options(2), 150),
        "finished": played(options(4)),
        "truncated": played(options(2, max_turns=5, beginner=True)),
        "in-auction": played(options(3, auction=True, **EVERYTHING), 2),
        "expansions-auction": played(options(4, auction=True, **EVERYTHING), 400),
        "explicit-setup": played(options(3, chance="explicit"), 5),
        "solo": played(options(1), 60),
        "solo-finished": played(options(1, **EVERYTHING)),
        "two-sly-barons": played(options(1, barons=2, sly=True, **EVERYTHING), 60),
        "start-position": from_position,
        "switched-conversions": switched,
        "reseeded": reseeded,
        "corrections": played(options(2, components={"tiles": {"T50": {"remove": True}}}), 100),
        "edited-export": played(options(2, components=EDITED), 100),
        "own-content": played(options(2, content=CONTENT, experiments=("P", "A")), 100),
        "own-baron": played(options(1, content=BARON), 60),
        "revision-1": played(options(2, revision=1), 100),
    } | baron_moments()


def records():
    cases = {}
    for name, game in stopped_games().items():
        game.save(Path("records", f"{name}.json"))
        cases[f"{name}.json"] = opened(game)
    return cases


def positions():
    cases = {}
    for path in sorted(Path("records").iterdir()):
        data = nucleum.load(path).to_dict()
        Path("positions", path.name).write_text(json.dumps(data))
        chance = data["options"].get("chance", "sampled")
        modes = ["explicit"] if path.name.startswith("baron") else sorted({"sampled", chance})
        cases[path.name] = {
            mode: play_on(nucleum.Game.from_dict(data, seed=1, chance=mode)) for mode in modes
        }
    return cases


def rulesets():
    flags = ["--players", "3", "--expansion", "australia,eri", "--patrons", "--auction"]
    output("ruleset", *flags, "--out", "rulesets/three-players-expansions.json")
    given = options(3, auction=True, **EVERYTHING)
    case = {"flags": flags, "options": given, "result": play_on(nucleum.Game(**given))}
    return {"three-players-expansions.json": case}


def runs():
    bots, cases = ["greedy", "random"], {}
    run_arena(bots, 4, out="runs/arena", records=True, **options(2))
    run_arena([*bots, "mcts:2"], 3, out="runs/arena-picks", pick=True, **options(3, max_turns=12))
    run_arena(["random"], 2, out="runs/arena-solo", **options(1, **EVERYTHING))
    run_selfplay(["mcts:4", "greedy"], 2, out="runs/selfplay", **options(2, max_turns=4))
    run_arena(bots, 4, out="runs/arena-sequential", sequential=True, **options(2))
    short = options(2, max_turns=6)
    run_selfplay(["mcts:4", "greedy"], 2, out="runs/selfplay-2", format_version=2, **short)
    exploring = {"explore": 0.1, "temperature": 1, "keep": 0.5, "shard_games": 1}
    run_selfplay(["mcts:4"], 2, out="runs/selfplay-exploring", **exploring, **short)
    rate("greedy", games=20, puzzles=4, reviews=1, out="runs/rate")
    for lock in Path("runs").glob("*/.lock"):
        lock.unlink()
    longer = {"arena": 8, "arena-picks": 6, "arena-solo": 4, "arena-sequential": 40, "rate": 40}
    longer |= dict.fromkeys(("selfplay", "selfplay-2", "selfplay-exploring"), 3)
    for name, games in longer.items():
        kind = name.partition("-")[0]
        with TemporaryDirectory() as scratch:
            copy = shutil.copytree(Path("runs", name), Path(scratch, name))
            finished = using.resume(kind, copy)
            extended = using.resume(kind, copy, "--games", games)
        case = {"command": kind, "games": games, "finished": finished, "extended": extended}
        if kind == "selfplay":
            case["batch"] = using.selfplay_batch(Path("runs", name))
        cases[name] = plain(case, TIMES)
    return cases


def play():
    def take_turn(path):
        """Types a person's actions until the bot has replied. Gives them, and the history."""
        typed, choose = [], chooser("uniform")
        while True:
            game = nucleum.load(path)
            typed.append(game.action_text(choose(game)))
            game.apply(typed[-1])
            output("play", path, typed=f"{typed[-1]}\nquit\n")
            if game.current_player != 0:
                return {"typed": typed, "history": game.history}

    Path("play").mkdir()
    cases = {}
    for name, seats in {"friday": "human,greedy", "levels": "human,expert:1,mcts:4"}.items():
        path = f"play/{name}.json"
        output("play", path, "--seats", seats, "--seed", 1, typed="quit\n")
        for _ in range(4):
            take_turn(path)
        with TemporaryDirectory() as scratch:
            copy = shutil.copytree("play", Path(scratch, "play"))
            cases[f"{name}.json"] = take_turn(copy / f"{name}.json")
    return cases


def app():
    Path("app", "games").mkdir(parents=True)
    with serving(Path("app", "games")) as server, owner_of(server.link) as client:
        for name in ("named", "resigned", "deleted"):
            started(client, name=name, names=["Ada", "Bö"])
        ask(client, "resign", game="resigned.json", seat=0)
        ask(client, "delete", game="deleted.json")
    for lock in Path("app").rglob("*.lock"):
        lock.unlink()
    return {"games": using.app_games(Path("app", "games"))}


def puzzles():
    Path("puzzles").mkdir()
    output("puzzles", "make", "--out", "puzzles/suite.json", "--count", 4, "--seed", 1, "--jobs", 1)
    return {"suite.json": nucleum.rating.read_puzzles("puzzles/suite.json")}


def training():
    small = {"generations": 2, "games": 8, "nodes": 2, "seed": 1}
    runs = {
        "from-nothing": small | {"units": 64, "players": 3, "max_turns": 12},
        "every-variant": small | {"units": 64, "every_variant": True},
    }
    cases = {name: train(Path("training", name), **given) for name, given in runs.items()}
    for lock in Path("training").glob("*/.lock"):
        lock.unlink()
    return cases


def weights():
    Path("weights").mkdir()
    shipped = next(Path(nucleum.__file__).parent.rglob("*.safetensors"))
    shutil.copy(shipped, "weights/shipped.safetensors")
    with TemporaryDirectory() as scratch:
        train(scratch, generations=12, games=300, nodes=20, units=64, seed=2, jobs=2)
        shutil.copy(Path(scratch, "weights.safetensors"), "weights/trained.safetensors")
    return {path.name: options(2) for path in sorted(Path("weights").iterdir())}
