"""A training run's folder. One file holds all that resuming needs, and is replaced in one step."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from nucleum.engine.expert import Weights
from nucleum.errors import InvalidData, InvalidOptions, naming_file
from nucleum.formats.positions import check_format
from nucleum.learning.training.config import Hyperparameters, Variant
from nucleum.util.files import MIB, convert, read_json, write_atomically

CHECKPOINT, WEIGHTS, CHART = "checkpoint.json", "weights.safetensors", "strength.svg"
_FORMAT, _VERSION = "nucleum-training", 2


class Generation(msgspec.Struct, frozen=True):
    """One match of a new network against the best so far, and the learning from its games."""

    games: int
    seconds: float
    """Since the run began, without its pauses."""
    gain: float
    """How many VP better a seat did under the new network."""
    error: float
    """The standard error of `gain`."""
    kept: bool
    strength: float
    """How many VP better a seat did under the new network than under the run's fixed opponent.
    That is the network that the run started from, or else Greedy."""
    miss: float
    """The root of the mean squared difference between forecast and target, in VP."""
    pace: Hyperparameters
    strength_error: float | None = None
    """The standard error of `strength`. It is None in a generation that release 0.2.0 played, whose
    `strength` is only a sum of the gains that were kept."""
    hits: float | None = None
    """The share of decisions at which the policy's favourite was the best action."""


class Checkpoint(msgspec.Struct, kw_only=True):
    format: str = _FORMAT
    version: int = _VERSION
    seed: int
    units: int
    pace: Hyperparameters
    variants: list[Variant]
    digests: list[dict[str, str]] = []
    """Of each variant's rules and the engine. A run of release 0.2.0 gets them on resuming."""
    start: str | None = None
    """The digest of the first weights, or "" without any. Release 0.2.0 did not record it."""
    generations: list[Generation] = []
    challenger: bytes | None = None
    """The newest network; None until one has been learnt."""
    champion: bytes | None = None
    """The last network that won its match; None while that is Greedy."""
    reference: bytes | None = None
    """The fixed opponent that strength is measured against; None for Greedy."""

    def networks(self) -> list[Weights | None]:
        """The challenger, the champion and the reference."""
        stored = self.challenger, self.champion, self.reference
        return [None if data is None else Weights(data) for data in stored]


def read(folder: Path) -> Checkpoint | None:
    path = folder / CHECKPOINT
    if not path.exists():
        if (folder / WEIGHTS).exists():
            raise InvalidOptions(
                f"{folder / WEIGHTS} belongs to no run, as {CHECKPOINT} is missing; move it"
            )
        return None
    data = read_json(path, 64 * MIB)
    with naming_file(path):
        check_format(convert(data, dict[str, object]), _FORMAT, _VERSION)
        checkpoint = convert(data, Checkpoint)
        if checkpoint.version == 1:
            # It has no fixed opponent, so the best network so far becomes that.
            checkpoint.version, checkpoint.reference = _VERSION, checkpoint.champion
        checkpoint.networks()
        if not checkpoint.variants or min(variant.share for variant in checkpoint.variants) < 1:
            raise InvalidData("needs at least one, and shares above 0", "variants")
        if len(checkpoint.digests) not in (0, len(checkpoint.variants)):
            raise InvalidData("needs one entry for each variant", "digests")
        return checkpoint


def write(folder: Path, checkpoint: Checkpoint) -> None:
    text = msgspec.json.format(msgspec.json.encode(checkpoint), indent=1)
    write_atomically(folder / CHECKPOINT, text + b"\n")
    if checkpoint.champion is not None:
        write_atomically(folder / WEIGHTS, checkpoint.champion)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps a second run out of it."""
    if folder.exists() and not folder.is_dir():
        raise OSError(errno.ENOTDIR, "is not a folder", str(folder))
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=0):
            yield
    except Timeout:
        raise InvalidOptions(f"{folder} is in use by a run that is still going") from None
