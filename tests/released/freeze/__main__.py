"""Runs every writer in a scratch folder, then packs the files into the release's folder."""

import gzip
import json
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import nucleum
from tests.released.fixtures import HERE, plain
from tests.released.freeze import files, games, manual, pickles, surface

# Each writes its files below the working folder, and gives what the tests are to expect.
TOPICS = {
    "games": games.whole_games,
    "editions": games.editions,
    "batches": games.batches,
    "components": files.components,
    "records": files.records,
    "positions": files.positions,
    "rulesets": files.rulesets,
    "runs": files.runs,
    "play": files.play,
    "app": files.app,
    "puzzles": files.puzzles,
    "training": files.training,
    "weights": files.weights,
    "pickles": pickles.pickles,
    "names": surface.names,
    "attributes": surface.attributes,
    "commands": surface.commands,
    "engine": surface.engine,
    "external-bot": surface.external_bot,
    "programs": manual.programs,
}
# People read the playthroughs, and Rust reads the rulesets.
UNPACKED = ("playthroughs", "rulesets")

target = HERE.resolve() / nucleum.__version__
if target.exists():
    sys.exit(f"release {target.name} is already frozen")
with TemporaryDirectory() as scratch, chdir(scratch):
    for folder in ("expected", "playthroughs", "components", "records", "positions", "rulesets"):
        Path(folder).mkdir()
    games.playthroughs()
    for topic, write in TOPICS.items():
        Path("expected", f"{topic}.json").write_text(json.dumps(plain(write())))
    for path in filter(Path.is_file, Path().rglob("*")):
        data = path.read_bytes()
        if path.parts[0] not in UNPACKED:
            path, data = path.with_name(path.name + ".gz"), gzip.compress(data, mtime=0)
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_bytes(data)
