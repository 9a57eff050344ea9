"""Where the electricity of an Energize comes from."""

from collections.abc import Sequence

import msgspec

from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.rules.actions import Action
from nucleum.wording.sums import electricity_words


class Electricity(msgspec.Struct, frozen=True):
    """docs/appendix/protocols.md describes the fields."""

    need: int
    sources: dict[str, int]
    text: str


def electricity(game: Game, seat: int, bonus: int, choices: Sequence[Action]) -> Electricity:
    """For the choices that complete an Energize, whose action brings `bonus` electricity."""
    position, buildings = game.position, index_of(game.edition).buildings
    begun = position.action or {}
    plant = next((each.plant for each in choices if each.plant), None) or begun["plant"]
    copies = (
        (seat + (each.opponent or 0)) % game.num_seats for each in choices if each.kind == "copy"
    )
    output = game.plant_output(seat, plant, copied=next(copies, begun.get("copied")))

    def total(kind: str, field: str) -> int:
        amounts: list[int] = [each.amount or 0 for each in choices if each.kind == kind]
        return sum([*amounts, *begun.get(field, ())])

    placed = (*position.board.neutral, *position.players[seat].buildings)
    on_site = {each.site: each.building for each in placed}
    named = [str(c.site or c.building) for c in choices if c.kind.startswith("power")]
    need = sum(
        buildings[on_site.get(name, name)].need for name in {*begun.get("targets", ()), *named}
    )
    cubes = total("burn", "burn")
    sources = {
        "coal": total("import", "coal"),
        "uranium": cubes * output.per_uranium,
        "action": bonus,
        "turbines": output.turbines,
        "technologies": output.technologies,
        "coal_mines": output.coal_mines,
    }
    return Electricity(need, sources, electricity_words(need, sources, cubes))
