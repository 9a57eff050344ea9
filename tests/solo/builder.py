"""A builder of solo positions. The player has seat 0, and the Baron seat 1."""

from tests.scenario import Scenario
from tests.solo.run import Run

STOP = "Directive"
# An Achievement half gives the Baron nothing, so each of these tiles shows one action alone.
TILE_FOR = {
    "urbanize": "T06",
    "industrialize": "T05",
    "develop": "T02",
    "contract": "T09",
    "energize": "T39",
}


class Solo(Scenario):
    """An empty map. Each Baron has its setup's supply and marker, and an idle tile to select.

    `barons` are their Experiments. The Silver Contracts on offer are worth 4 and 1 VP to a
    Baron, and the Gold ones 8 and 6.
    """

    def __init__(self, engine, barons="C", **options):
        if set(barons) - set("BCD"):
            options["expansions"] = (*options.get("expansions", ()), "eri")
        options |= {"barons": len(barons), "experiments": ("A", *barons)}
        super().__init__(engine, 1, chance="explicit", **options)
        self._emptied = ()
        self.board(offer=["C07", "C11", "C27", "C22"])
        for seat, idle in zip(range(1, len(barons) + 1), ("T24", "T38"), strict=False):
            self.baron(seat=seat, thaler=3, workers=3, markers=[1]).queue(idle, STOP, seat=seat)
            self._position["board"]["removed_tiles"] += self._starting_tiles(seat)

    def baron(self, *, seat=1, **fields):
        """Set a Baron's fields, among them `specializations` and `park`."""
        own = self._seat(seat)["baron"]
        own.update({name: fields.pop(name) for name in list(fields) if name in own})
        return self.player(seat=seat, **fields)

    def solo(self, **fields):
        self._position["solo"].update(fields)
        return self

    def queue(self, *tiles, seat=1):
        """Set the queue, front first. It waits in the pool, where the dealer looks for tiles."""
        self._seat(seat)["pool"] = list(tiles)
        return self

    def spare(self, *tiles, seat=1):
        """Queue these tiles, with every main action behind the stopblock as well."""
        return self.queue(*tiles, STOP, *self._starting_tiles(seat), seat=seat)

    def has(self, *sites, seat=1, energized=False):
        """Give the Baron a piece on each site."""
        return self.pieces(*sites, seat=seat, energized=energized)

    def owns(self, *links, seat=1):
        """Give the Baron whole lines."""
        return self.lines(*links, seat=seat)

    def present_in(self, *cities, seat=1):
        """Make each city a network of its own, with one railway on an empty link of two spaces."""
        for city in cities:
            taken = {r["space"] for p in self._position["players"] for r in p["railways"]}
            link = next(
                link
                for link in self._rules.map.links
                if city in link.between and len(link.spaces) == 2
                if not taken & {space.name for space in link.spaces}
            )
            self.railway(link.spaces[link.between.index(city)].name, seat=seat)
        return self

    def cornered(self):
        """Give the Baron one network, in which nothing can be built or energized."""
        self._position["board"]["industry_rubble"].append("Chemnitz mine 1")
        return self.has("Chemnitz 1")

    def without(self, row):
        """Leave the "market" or the "offer" empty, and nothing to refill it with."""
        self._emptied = (row,)
        return self.decks(tiles=0) if row == "market" else self.decks(silver=0, gold=0)

    def turn(self, *rolls, seat=1, **luck):
        """The Baron's turn with these rolls, by default one 1. See `Run` for the other luck."""
        return Run(self._engine, self.turn_of(seat).to_dict(), rolls=rolls or [1], **luck)

    def resolve(self, action, **luck):
        """A Regular turn with a tile that shows only this action."""
        return self.queue(TILE_FOR[action], STOP).turn(**luck)

    def recharge(self, *, seat=1, **luck):
        """The Baron's turn with the stopblock moved to the front."""
        rest = [tile for tile in self._seat(seat)["pool"] if tile != STOP]
        self.queue(STOP, *rest, seat=seat).turn_of(seat)
        return Run(self._engine, self.to_dict(), **luck)

    def play(self, *actions, **luck):
        """The player's turn, as far as these actions take it."""
        return Run(self._engine, self.turn_of(0).to_dict(), **luck).play(*actions)

    def to_dict(self):
        position = super().to_dict()
        board = position["board"]
        for baron in position["players"][1:]:
            baron["baron"]["queue"], baron["pool"] = baron["pool"], []
            if self._rules.map.lanes and "Shipping" not in baron["baron"]["queue"]:
                baron["baron"]["queue"].append("Shipping")
        for row in self._emptied:
            board["removed_tiles" if row == "market" else "removed_contracts"] += board[row]
            board[row] = [None] * len(board[row])
        return position

    def last_round(self):
        """Make the next Baron turn a last one."""
        for baron in self._position["players"][1:]:
            baron["markers"] = [1, 7, 13, 24]
        return self

    def _starting_tiles(self, seat):
        return [f"S{self._seat(seat)['experiment']}{number}" for number in range(1, 5)]

    def _derive_end(self, position):
        (player, *barons), flag = position["players"], self._rules.setup.flag
        racing = [player, *barons] if self._rules.solo.sly else [player]
        met = {
            "tiles": self._left.get("tiles") == 0,
            "contracts": self._left.get("silver") == self._left.get("gold") == 0,
            "vp": any(p["vp"] >= flag - position["solo"]["flag_lowered"] for p in racing),
        }
        position["end_conditions"] = [name for name in met if met[name]]
        if all(len(baron["markers"]) == 4 for baron in barons):
            position["turns_left"] = len(barons) - position["turn_player"]
