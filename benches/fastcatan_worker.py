"""Times fastcatan for compare.py, in a Python that has fastcatan and need not have nucleum.

It writes its versions, then answers each line of seconds with one timed stretch. All are JSON.
"""

import itertools
import json
import platform
import random
import signal
import sys
import time

import fastcatan


def main() -> None:
    # Ctrl-C reaches this process too, and is to end it without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    game, seeds, choice = fastcatan.Env(), itertools.count(), random.Random(0).choice

    def play() -> int:
        game.reset(next(seeds))
        decisions = 0
        while not game.done:
            game.step(choice(game.legal_actions()))
            decisions += 1
        return decisions

    play()
    print(json.dumps([fastcatan.__version__, platform.python_version()]), flush=True)
    for line in sys.stdin:
        seconds, started = json.loads(line), time.perf_counter()
        pieces = [play()]
        while (elapsed := time.perf_counter() - started) < seconds:
            pieces.append(play())
        print(json.dumps([elapsed, sum(pieces), len(pieces)]), flush=True)


if __name__ == "__main__":
    main()
