"""Players that lean towards what uniformly random ones seldom do."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from nucleum.bots.native import GreedyBot
from nucleum.editions.catalog import Edition
from nucleum.engine.game import Game
from nucleum.rules.actions import Action
from nucleum.rules.notation import effect_text
from nucleum.rules.terms import CHANCE

_LIKED = 12
"""How much likelier a liked action is than another of its kind."""

# Weights that get on with the game. A kind that is not listed weighs 1.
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
class PlayStyle:
    """Picks a kind of action by its weight, and then an action of that kind."""

    name: str
    kinds: Mapping[str, float] = field(default_factory=dict)
    effects: tuple[str, ...] = ()
    """Words: it likes an effect whose text has one of them, and a tile with such an effect."""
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
        return _actions_naming(game.edition, self.effects)


class _Greedy(PlayStyle):
    def choose(self, game: Game, random: Random) -> int:
        if game.current_player == CHANCE:
            return super().choose(game, random)
        return GreedyBot(random.getrandbits(64)).choose(game)


def _spaces_of_begun_links(game: Game) -> set[str]:
    """Spaces beside a railway, where another can match it, act out of turn or end a line."""
    laid = {railway.space for player in game.position.players for railway in player.railways}
    links = ({space.name for space in link.spaces} for link in game.ruleset.map.links)
    return {space for spaces in links if spaces & laid for space in spaces}


@lru_cache(maxsize=256)
def _actions_naming(edition: Edition, words: tuple[str, ...]) -> frozenset[int]:
    tiles = {t.name: " ".join(map(effect_text, t.effects)) for t in edition.ruleset.tiles}
    texts = {a.id: a.effect or tiles.get(a.tile or "", "") for a in edition.table.actions}
    return frozenset(id_ for id_, text in texts.items() if any(word in text for word in words))


STYLES = (
    PlayStyle("uniform"),
    PlayStyle("energize", _EAGER, ("energize", "urbanize"), ("marker",)),
    PlayStyle("fees", _EAGER | {"turbine": 2}, ("energize", "industrialize"), ("burn",)),
    PlayStyle("unlock", _EAGER, ("technology", "contract", "energize"), ("marker",)),
    PlayStyle("nest", _EAGER | {"rail": 3}, ("railway", "technology", "develop")),
    PlayStyle("fulfill", _EAGER, ("contract", "urbanize", "industrialize")),
    PlayStyle("empty the deck", _EAGER | {"done": 0.02}, ("develop", "tile")),
    PlayStyle("recharge", _EAGER | {"recharge": 0.4}, ("income", "achievement", "vp"), ("marker",)),
    PlayStyle("ship", _EAGER | {"coal_mine": 3}, ("boat", "industrialize", "energize"), ("burn",)),
)

GREEDY = _Greedy("greedy")
"""`GreedyBot` as a style. It is not in `STYLES`, whose seeded runs must not change with the bot."""
