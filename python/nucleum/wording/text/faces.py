"""What is printed on each component, with the names and effects that actions use."""

from functools import lru_cache

from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.rules.content import Building, Experiment, Tile
from nucleum.rules.effects import Effect
from nucleum.rules.notation import effect_text
from nucleum.rules.ruleset import IndustrySite, UrbanSite
from nucleum.util.text import counted, printable
from nucleum.wording import components as words
from nucleum.wording.glossary.baron import rules_words
from nucleum.wording.seats import seat_name


class Faces:
    """Each thing's name and face, by name. They are made once for all games of an edition."""

    def __init__(self, edition: Edition) -> None:
        ruleset, index, effect = edition.ruleset, index_of(edition), self.effect
        barons = ruleset.solo.barons if ruleset.solo else 0
        self.ruleset, self.index, self.actions = ruleset, index, edition.table.actions
        self.seats = tuple(seat_name(seat, barons) for seat in range(ruleset.seats))
        self.tiles = {name: _tile(tile, effect) for name, tile in index.tiles.items()}
        self.halves = {name: words.tile_halves(tile, effect) for name, tile in index.tiles.items()}
        self.contracts = {
            name: f"{name} ({each.deck}) {words.contract_sentence(each, effect)}"
            for name, each in index.contracts.items()
        }
        self.technologies = {
            name: f"{name} {words.technology_words(each, effect)}"
            for name, each in index.technologies.items()
        }
        self.buildings = {name: self._building(each) for name, each in index.buildings.items()}
        self.empty_sites = {name: _empty(site) for name, site in index.sites.items()}
        self.experiments = {
            name: f"Experiment {name} ({each.title})" for name, each in index.experiments.items()
        }
        self.powers = {name: self._powers(each) for name, each in index.experiments.items()}
        """An Experiment's lines for its ability and its Turbine."""
        self.baron_cards = [
            (card, f"Card {printable(card.name)}: {rules_words([card])}")
            for card in (ruleset.solo.cards if ruleset.solo else ())
            if card.experiment or card.specialization
        ]
        """Those that not every Baron has, each with its line."""

    def effect(self, effect: Effect) -> str:
        """As `do` names it, with the faces of any tiles that it gives."""
        given = (self.index.tiles[name] for name in words.tiles_given(effect))
        faces = ", ".join(_tile(tile, effect_text) for tile in given)
        return f"{effect_text(effect)} ({faces})" if faces else effect_text(effect)

    def _building(self, building: Building) -> str:
        icons = "/".join(building.icons)
        is_in_name = len(building.icons) == 1 and icons in building.name.lower().split()
        cost = f"{building.cost} Thaler; " * bool(building.level)
        face = words.building_words(building, self.effect)
        return building.name + f" ({icons})" * (not is_in_name) + f": {cost}{face}"

    def _powers(self, experiment: Experiment) -> list[str]:
        powers = {"Ability": experiment.ability, "Experiment Turbine": experiment.turbine}
        lines = [f"{k}: {words.power_words(v, self.effect)}" for k, v in powers.items() if v]
        if extra := experiment.extra_contracts:
            lines.append(f"Adds {counted(extra, 'Contract')} to each stack")
        return lines


@lru_cache(maxsize=32)
def faces_of(edition: Edition) -> Faces:
    return Faces(edition)


def _tile(tile: Tile, effect: words.Words) -> str:
    return f"{tile.name} [{words.tile_words(tile, effect)}]"


def _empty(site: UrbanSite | IndustrySite) -> str:
    if isinstance(site, UrbanSite):
        traits = ["red" if site.red else "/".join(site.icons)]
    else:
        traits = ["red"] * site.red + [f"+{site.bonus} uranium"] * bool(site.bonus)
    return f"{site.name}: {' '.join(['empty', *traits])}"
