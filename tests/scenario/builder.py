"""A builder of positions."""

from copy import deepcopy

from tests.scenario.playing import play, resolve

# The starting tiles of A and C are known from the box, so the first two seats get those.
_EXPERIMENTS = ("A", "C", "B", "D")
_ANY_TILE = object()


class Scenario:
    """An empty map in play, with each seat's starting tiles, Thaler and Workers but no Contract.

    `experiment` is seat 0's; other keywords are the game's options. The revision is fixed, so that
    correcting a stand-in breaks no test.
    """

    def __init__(self, engine, players=2, *, experiment="A", chance="sampled", **options):
        others = [name for name in _EXPERIMENTS if name != experiment]
        defaults = {"experiments": (experiment, *others)[:players], "revision": 3}
        blank = engine(players, seed=0, chance="explicit", **defaults | options)
        self._engine, self._chance, self._rules = engine, chance, blank.ruleset
        self._position = blank.to_dict() | {"phase": "play"}
        self._left = {}
        self.board(milestones=["mines", "turbines", "residences", "factories"])

    def player(self, *, seat=0, income=None, **fields):
        """Set a seat's fields. For `pool` and `played`, a number adds that many tiles of any kind.

        A list for `pool` replaces all of it but the Special Directive and the Shipping tile.
        """
        player = self._seat(seat)
        player["income"].update(income or {})
        for name, value in fields.items():
            if name in ("pool", "played") and isinstance(value, int):
                player[name] += [_ANY_TILE] * value
            elif name == "pool":
                kept = [*value, *(t for t in player["pool"] if t in ("Directive", "Shipping"))]
                dropped = [tile for tile in player["pool"] if tile not in kept]
                self._position["board"]["removed_tiles"] += dropped
                player["pool"] = kept
            else:
                player[name] = deepcopy(value)
        return self

    def board(self, **fields):
        """Set fields of the board. A market or an offer that is not given is filled."""
        self._position["board"].update(deepcopy(fields))
        return self

    def turn_of(self, seat):
        self._position["turn_player"] = seat
        return self

    def wagons(self, area, *, at_1, at_2):
        self._position["board"]["coal"][area] = {"at_1": at_1, "at_2": at_2}
        return self

    def decks(self, **left):
        """Leave only so many `tiles`, `silver` or `gold` Contracts to draw."""
        self._left.update(left)
        return self

    def building(self, name, site, *, seat=0, energized=False):
        """Place a Building; a Neutral one belongs to nobody."""
        neutral = name.startswith("Neutral")
        placed = self._position["board"]["neutral"] if neutral else self._seat(seat)["buildings"]
        placed.append({"building": name, "site": site, "energized": energized})
        return self

    def mine(self, row, site, *, seat=0, uranium=0):
        self._seat(seat)["mines"].append({"row": row, "site": site, "uranium": uranium})
        return self

    def turbine(self, row, site, *, seat=0):
        self._seat(seat)["turbines"].append({"row": row, "site": site})
        return self

    def coal_mines(self, *cities, seat=0):
        """Take the Coal Mines of these cities, each into the first empty Extraction slot."""
        taken = self._seat(seat)["coal_mines"]
        for city in cities:
            taken.append({"slot": len(taken) + 1, "site": f"{city} coal mine"})
        return self

    def boats(self, *lanes, seat=0):
        self._seat(seat)["boats"] += lanes
        return self

    def pieces(self, *sites, seat=0, energized=False):
        """Put on each site the seat's first unused piece that fits it."""
        player = self._seat(seat)
        for site in sites:
            if " mine " in site:
                self.mine(_free_row(player["mines"]), site, seat=seat)
            elif " turbine " in site:
                self.turbine(_free_row(player["turbines"]), site, seat=seat)
            else:
                self.building(self._fitting(player, site), site, seat=seat, energized=energized)
        return self

    def railway(self, space, tile=_ANY_TILE, *, seat=0, reversed=False):
        """Place one railway. Name the tile if its halves can still be matched."""
        self._seat(seat)["railways"].append({"space": space, "tile": tile, "reversed": reversed})
        return self

    def lines(self, *links, seat=0):
        """Fill whole links with the seat's railways."""
        for link in links:
            for space in _named(self._rules.map.links, link).spaces:
                self.railway(space.name, seat=seat)
        return self

    def contract(self, name, *, seat=0, space=None):
        """Put a Contract on a seat's lowest empty space, or a Purple one on the side board."""
        for slot, group in enumerate(self._rules.side_board.purple_groups):
            if name in group:
                self._position["board"]["purple"][slot] = name
                return self
        spaces = self._seat(seat)["contracts"]
        space = space or max(number for number, held in enumerate(spaces, 1) if not held)
        spaces[space - 1].append(name)
        return self

    def pending(self, step, **fields):
        """Add a step, for the seat whose turn it is, below those added so far."""
        self._position["turn_kind"] = "tile"
        seat = self._position["turn_player"]
        self._position["pending"].append({"step": step, "seat": seat, **fields})
        return self

    def start(self, *effects):
        """The game in this position; with effects, as if a tile that shows them was just played."""
        position = self.to_dict()
        if effects:
            step = {"step": "actions", "seat": position["turn_player"], "window": "tile"}
            position["pending"].append(step | {"effects": sorted(effects)})
            position["turn_kind"] = "tile"
        return self._engine.from_dict(position, seed=0, chance=self._chance)

    def unlock(self, technology):
        """The game just after that Technology was unlocked with a level 3 reward.

        The Genius is given its price in points instead, and pays that before opening her turn.
        """
        if self._seat(0)["experiment"] == "K":
            board = _named(self._rules.experiments, "K").technologies
            self._seat(0)["technology_points"] += _named(board, technology).level
        else:
            self.pending("technology", level=3)
        game = self.start()
        play(game, f"unlock {technology}")
        return game

    def use(self, technology):
        """The game just after that Technology was unlocked and its immediate effect accepted."""
        game = self.unlock(technology)
        resolve(game)
        return game

    def to_dict(self):
        """The position, with every blank filled and the end conditions that follow from it."""
        position = deepcopy(self._position, {id(_ANY_TILE): _ANY_TILE})
        self._deal_tiles(position)
        self._deal_contracts(position)
        self._derive_end(position)
        return position

    def _seat(self, seat):
        return self._position["players"][seat]

    def _fitting(self, player, site):
        icons = set(_named(self._rules.map.urban_sites, site).icons)
        used = {placed["building"] for placed in player["buildings"]}
        own = _named(self._rules.experiments, player["experiment"]).buildings
        return next(
            building.name
            for building in self._rules.buildings
            if building.name in own and building.name not in used
            if not icons or icons & set(building.icons)
        )

    def _deal_tiles(self, position):
        board, players = position["board"], position["players"]
        if not any(board["market"]):
            board["market"] = [_ANY_TILE] * len(board["market"])
        railways = [railway for player in players for railway in player["railways"]]
        for player in players:
            elsewhere = {*player["played"], *(railway["tile"] for railway in player["railways"])}
            player["pool"] = [t for t in player["pool"] if t is _ANY_TILE or t not in elsewhere]
        rows = [board["market"], *(p[name] for p in players for name in ("pool", "played"))]
        used = {tile for row in rows for tile in row} | {railway["tile"] for railway in railways}
        base, advanced = (
            [tile.name for tile in self._rules.tiles if tile.deck == deck]
            for deck in ("base", "advanced")
        )
        spare = _unused(base, used, len(base))
        spare += _unused(advanced, used, self._rules.setup.advanced_tiles)
        for row in rows:
            row[:] = [spare.pop() if tile is _ANY_TILE else tile for tile in row]
        for railway in railways:
            if railway["tile"] is _ANY_TILE:
                railway["tile"] = spare.pop()
        board["removed_tiles"] = [t for t in board["removed_tiles"] if t not in used]
        board["removed_tiles"] += spare[self._left.get("tiles", len(spare)) :]

    def _deal_contracts(self, position):
        board, setup = position["board"], self._rules.setup
        used = set(board["offer"])
        for player in position["players"]:
            used.update(player["fulfilled"], *player["contracts"])
        in_play = [_named(self._rules.experiments, p["experiment"]) for p in position["players"]]
        extra = sum(experiment.extra_contracts for experiment in in_play)
        fill, offer = not any(board["offer"]), []
        for deck, size in (("silver", setup.silver_contracts), ("gold", setup.gold_contracts)):
            members = [c.name for c in self._rules.contracts if c.deck == deck]
            spare = _unused(members, used, size + extra)
            offer += [spare.pop(), spare.pop()] if fill else []
            board["removed_contracts"] += spare[self._left.get(deck, len(spare)) :]
        board["offer"] = offer or board["offer"]

    def _derive_end(self, position):
        players, setup = position["players"], self._rules.setup
        boards = {e.name: len(e.technologies) for e in self._rules.experiments}
        met = {
            "tiles": self._left.get("tiles") == 0,
            "contracts": self._left.get("silver") == self._left.get("gold") == 0,
            "recharges": all(len(p["markers"]) >= 3 for p in players),
            "technologies": any(len(p["technologies"]) == boards[p["experiment"]] for p in players),
            "vp": any(p["vp"] >= setup.flag for p in players),
        }
        position["end_conditions"] = [name for name in met if met[name]]
        if len(position["end_conditions"]) >= setup.end_conditions:
            position["turns_left"] = 2 * len(players) - 1 - position["turn_player"]


def _named(things, name):
    return {thing.name: thing for thing in things}[name]


def _free_row(pieces):
    return min(set(range(1, len(pieces) + 2)) - {piece["row"] for piece in pieces})


def _unused(members, used, size):
    """What a deck of `size` of these members could still hold."""
    free = [name for name in members if name not in used]
    return free[: size - (len(members) - len(free))]
