"""Plays a solo position with given luck, and tells what has changed."""

from tests.scenario import legal, play

_ORDERS = {
    "residence": "residence factory laboratory",
    "factory": "factory laboratory residence",
    "laboratory": "laboratory residence factory",
}


class Run:
    """A game that runs on until the player must decide, or the rolls are used up.

    Every Logic card has the face given by `tiebreak`, `first` and `piece`. `lots` are drawn in
    order, each when it is on offer; the market and the offer are refilled with anything.
    """

    def __init__(
        self,
        engine,
        position,
        *,
        rolls=(),
        tiebreak="highest",
        first="residence",
        piece="mine",
        lots=(),
    ):
        self.game = engine.from_dict(position, seed=0, chance="explicit")
        self.cards = 0
        self._before = position
        self._rolls, self._lots = list(rolls), [f"draw {lot}" for lot in lots]
        self._card = f"draw logic {tiebreak} {_ORDERS[first]} {piece}"
        self._run_on()

    def play(self, *actions):
        for action in actions:
            play(self.game, action)
            self._run_on()
        return self

    def _run_on(self):
        while outcome := self._next_outcome(sorted(legal(self.game))):
            self.game.apply(outcome)
        self.position = self.game.to_dict()

    def _next_outcome(self, offered):
        first = offered[0] if offered else ""
        if self._lots and self._lots[0] in offered:
            return self._lots.pop(0)
        if first.startswith("roll") and self._rolls:
            return f"roll {self._rolls.pop(0)}"
        if first.startswith("draw logic"):
            self.cards += 1
            return self._card
        return first if first.startswith(("draw T", "draw C")) else None

    def baron(self, seat=1):
        """A Baron's part of the position."""
        player = self.position["players"][seat]
        return player | player["baron"]

    def queue(self, seat=1):
        return self.baron(seat)["queue"]

    def gains(self, seat=1):
        """Every resource, VP and income marker of a seat that has changed."""
        before, after = (_holdings(p["players"][seat]) for p in (self._before, self.position))
        return {name: after[name] - before[name] for name in after if after[name] != before[name]}

    def built(self, seat=1):
        """The new Buildings, as "Factory I on Dresden 3", and the sites of other new pieces."""
        old = {placed["site"] for placed in _pieces(self._before["players"][seat])}
        return [
            f"{new['building']} on {new['site']}" if "building" in new else new["site"]
            for new in _pieces(self.position["players"][seat])
            if new["site"] not in old
        ]

    def laid(self, seat=1):
        """The new railways, as "T20 on Aussig-Praha 2 reversed"."""
        return [
            f"{new['tile']} on {new['space']}" + " reversed" * new["reversed"]
            for new in self.position["players"][seat]["railways"]
            if new not in self._before["players"][seat]["railways"]
        ]

    def energized(self):
        """The sites of the Buildings that were flipped."""
        return _energized(self.position) - _energized(self._before)

    def wagons(self):
        """For each coal area, how many wagons cost 1 and how many 2."""
        return [(area["at_1"], area["at_2"]) for area in self.position["board"]["coal"].values()]

    def rules(self, verb):
        """The rules that the log gives for the steps that start with `verb`."""
        return [step.rule for step in self.game.baron_log() if step.text.startswith(verb)]

    def waits_for(self):
        """Who is asked, "player" or "roll", and the seat whose turn it is."""
        rolling = any(text.startswith("roll") for text in legal(self.game))
        return "roll" if rolling else "player", self.game.turn_player


def _holdings(player):
    amounts = {name: player[name] for name in ("thaler", "workers", "achievements", "vp")}
    return amounts | {f"{track}_income": steps for track, steps in player["income"].items()}


def _pieces(player):
    return [p for kind in ("buildings", "mines", "turbines", "coal_mines") for p in player[kind]]


def _energized(position):
    owned = [placed for player in position["players"] for placed in player["buildings"]]
    return {b["site"] for b in (*owned, *position["board"]["neutral"]) if b["energized"]}
