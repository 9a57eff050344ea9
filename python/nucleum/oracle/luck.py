"""The generator behind `chance="sampled"`: SplitMix64, with a stream for each deck."""

from collections.abc import Mapping

_WORD = 2**64


def _mix(z: int) -> int:
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % _WORD
    z = (z ^ z >> 27) * 0x94D049BB133111EB % _WORD
    return z ^ z >> 31


def _nth(seed: int, n: int) -> int:
    return _mix((seed + (n + 1) * 0x9E3779B97F4A7C15) % _WORD)


def other_seed(seed: int, *taken: int) -> int:
    """The seed itself, or else the first one derived from it that is not taken."""
    return other_seed(_nth(seed, 0), *taken) if seed in taken else seed


def sample(seed: int, stream: int, drawn: int, weights: Mapping[int, int]) -> int:
    """The outcome of a stream's next draw after `drawn` earlier ones, given weights by id."""
    tickets = [outcome for outcome in sorted(weights) for _ in range(weights[outcome])]
    return tickets[_nth(_nth(seed, stream), drawn) * len(tickets) >> 64]
