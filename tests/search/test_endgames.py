"""With an evaluator that knows nothing, the search finds what enumeration proves."""

import numpy as np
import pytest

from nucleum import Search
from tests.search.endgames import action_shares, endgame
from tests.search.evaluators import even

# The arguments of `endgame`, and the share of the win after the one best action.
ENDGAMES = {
    "two-seats": ((2, 72, 0), 1),
    "two-seats-play": ((2, 68, 0), 1),
    "two-seats-tie": ((2, 53, -2), 0.5),
    "three-seats": ((3, 25, 2), 1),
    "sure-win-or-the-barons-die": ((1, 13, 0), 1),
    "likely-win-across-the-barons-draws": ((1, 5, -1), 19 / 30),
}


@pytest.mark.parametrize(("arguments", "share"), ENDGAMES.values(), ids=ENDGAMES)
def test_it_finds_the_winning_move_and_its_worth(arguments, share):
    game = endgame(*arguments)
    shares = action_shares(game, 1)
    assert shares == pytest.approx(action_shares(game, -1)), "no other seat's ties may matter"
    second, first = np.sort(shares)[-2:]
    assert second + 0.3 < first == pytest.approx(share, abs=0.001)
    best = game.legal_actions()[shares.argmax()]
    for method in ("gumbel", "puct"):
        search = Search([game] * 4, 20_000, method=method, noise=False, dtype=np.uint8)
        assert search.run(even(game.num_seats)).actions.tolist() == [best] * 4
        # A mean also counts the poor lines that were tried on the way.
        assert search.action_values[:, best] == pytest.approx(share, abs=0.1)
