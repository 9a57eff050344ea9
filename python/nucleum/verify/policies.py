"""Players that lean towards what uniformly random ones seldom do."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from nucleum.bots.native import GreedyBot
from nucleum.editions.actions import Action
from nucleum.editions.catalog import Edition
from nucleum.engine.game import Game
from nucleum.rules.notation import effect_text
from nucleum.rules.terms import CHANCE

_LIKED = 12
"""How much likelier a liked action is than another of its kind."""

# Getting on with the game. A kind that is not listed weighs 1.
_EAGER = {
    "done": 0.05,
    "recharge": 0.03,
    "rail": 0.3,
    "score": 0.1,
    "fulfill": 10,
    "convert_worker": 0.04,
    "convert_uranium": 0.04,
    "store_as_worker": 0.2,
    "recharge_with": 0.2,
    "move": 0.04,
    "patron": 0.5,
}


@dataclass(frozen=True)
class Policy:
    """Picks a kind of action by its weight, and then an action of that kind."""

    name: str
    kinds: Mapping[str, float] = field(default_factory=dict)
    effects: tuple[str, ...] = ()
    """It likes the effects, and the tiles with an effect, whose text has one of these words."""
    most: tuple[str, ...] = ()
    """The kinds of which it likes the last action: the highest amount or space."""

    def choose(self, game: Game, random: Random) -> int:
        """A legal action. At a chance node each outcome is as likely as any other."""
        legal = game.legal_actions()
        if not self.kinds or game.current_player == CHANCE:
            return random.choice(legal)
        by_kind: dict[str, list[Action]] = defaultdict(list)
        for action in map(game.describe, game.legal_actions()):
            by_kind[action.kind].append(action)
        [kind] = random.choices([*by_kind], [self.kinds.get(kind, 1) for kind in by_kind])
        actions = by_kind[kind]
        liked = self._liked(game, actions)
        return random.choices(actions, [_LIKED if a.id in liked else 1 for a in actions])[0].id

    def _liked(self, game: Game, actions: list[Action]) -> frozenset[int]:
        if actions[0].kind in self.most:
            return frozenset([actions[-1].id])
        if actions[0].rail_space:
            spaces = _spaces_of_begun_links(game)
            return frozenset(action.id for action in actions if action.rail_space in spaces)
        return _naming(game.edition, self.effects)


class _Greedy(Policy):
    def choose(self, game: Game, random: Random) -> int:
        if game.current_player == CHANCE:
            return super().choose(game, random)
        return GreedyBot(random.getrandbits(64)).choose(game)


def _spaces_of_begun_links(game: Game) -> set[str]:
    """There a railway can match another, act out of turn and complete a line."""
    laid = {railway.space for player in game.position.players for railway in player.railways}
    links = ({space.name for space in link.spaces} for link in game.ruleset.map.links)
    return {space for spaces in links if spaces & laid for space in spaces}


@lru_cache(maxsize=256)
def _naming(edition: Edition, words: tuple[str, ...]) -> frozenset[int]:
    tiles = {t.name: " ".join(map(effect_text, t.effects)) for t in edition.ruleset.tiles}
    texts = {a.id: a.effect or tiles.get(a.tile or "", "") for a in edition.table.actions}
    return frozenset(id_ for id_, text in texts.items() if any(word in text for word in words))


POLICIES = (
    Policy("uniform"),
    Policy("energize", _EAGER, ("energize", "urbanize"), ("marker",)),
    Policy("fees", _EAGER | {"turbine": 2}, ("energize", "industrialize"), ("burn",)),
    Policy("unlock", _EAGER, ("technology", "contract", "energize"), ("marker",)),
    Policy("nest", _EAGER | {"rail": 3}, ("railway", "technology", "develop")),
    Policy("fulfill", _EAGER, ("contract", "urbanize", "industrialize")),
    Policy("empty the deck", _EAGER | {"done": 0.02}, ("develop", "tile")),
    Policy("recharge", _EAGER | {"recharge": 0.4}, ("income", "achievement", "vp"), ("marker",)),
    Policy("ship", _EAGER | {"coal_mine": 3}, ("boat", "industrialize", "energize"), ("burn",)),
)

GREEDY = _Greedy("greedy")
"""Apart from the others, so that their seeded runs do not change with the bot's weights."""
