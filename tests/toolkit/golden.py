"""Fingerprints of observations. `python -m tests.toolkit.golden` writes them anew.

Trained models depend on every number, so after a release a change needs a new version.
"""

import hashlib
import json
from pathlib import Path

from tests.toolkit.variants import VARIANTS, positions

FILE = Path(__file__).with_name("golden.json")


def fingerprint(options):
    """Of every seat's view along two random games, with their chance nodes."""
    digest = hashlib.sha256()
    for seed in range(2):
        for game in positions(options | {"revision": 1, "chance": "explicit"}, seed):
            for seat in range(game.num_seats):
                digest.update(game.observe(seat).astype("<f4").tobytes())
    digest.update(repr(game.observation_layout).encode())
    return {
        "spec_id": game.spec_id,
        "size": game.observation_size,
        "observations": digest.hexdigest()[:16],
    }


if __name__ == "__main__":
    fingerprints = {name: fingerprint(options) for name, options in VARIANTS.items()}
    FILE.write_text(json.dumps(fingerprints, indent=2) + "\n", encoding="utf-8")
