"""A player's board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from nucleum.editions.index import Index
from nucleum.formats.positions import PlacedBuilding
from nucleum.formats.views import Player
from nucleum.render.svg.cards import contract_card, tile_card, vacancy
from nucleum.render.svg.elements import BACKGROUND, INK, SOFT, measure, rect, text
from nucleum.render.svg.parts import Block
from nucleum.render.svg.sheet import GAP, Sheet, chip
from nucleum.render.svg.supply import unbuilt
from nucleum.render.svg.symbols import badge, tint
from nucleum.rules import Experiment
from nucleum.wording.components import (
    contract_words,
    patron_words,
    technology_words,
    tile_words,
)
from nucleum.wording.effects import plain_words
from nucleum.wording.position import holdings, tokens


@lru_cache(maxsize=512)
def banner(seat: int, title: str, status: str, width: float) -> Block:
    """The head of a seat's panel."""
    room = width - 50 - measure(status, 12, bold=True)
    markup = rect(0, 0, width, 28, tint(seat), rx=6) + badge(seat, 16, 14, 21)
    markup += text(33, 14, title, 14, bold=True, fit=room)
    return Block(width, 28, markup + text(width - 8, 14, status, 12, anchor="end", bold=True))


def counters(sheet: Sheet, player: Player) -> None:
    """Adds a row with the player's resources to the sheet."""
    amounts = holdings(player) | {"Reserve": player.reserve}
    width = int((sheet.width + GAP) / len(amounts) - GAP)
    sheet.flow(own(_counter(words, n, width), player.seat) for words, n in amounts.items())


@lru_cache(maxsize=2048)
def _counter(words: str, amount: int, width: int) -> Block:
    markup = rect(0, 0, width, 36, BACKGROUND)
    markup += text(width / 2, 12, amount, 16, anchor="middle", bold=True, fit=width - 4)
    markup += text(width / 2, 28, words, 10, SOFT, anchor="middle", fit=width - 4)
    return Block(width, 36, markup, words)


def fill_seat(
    sheet: Sheet, index: Index, player: Player, neutral: Sequence[PlacedBuilding]
) -> None:
    """Adds a player's board to the sheet, below its banner."""
    seat, board, width = player.seat, index.ruleset.player_board, sheet.card_width
    counters(sheet, player)
    for words, track in (("Thaler", "thaler"), ("Worker", "workers"), ("VP", "vp")):
        values, steps = getattr(board.income, track), getattr(player.income, track)
        block = _track(values, steps, seat, sheet.row_width)
        sheet.row(f"{words} income", [block.named(f"{track} income of seat {seat}")])
    if player.experiment is not None:
        experiment = index.experiments[player.experiment]
        sheet.row("To build", unbuilt(index, player, experiment, neutral))
        _experiment(sheet, index, player, experiment)
    extras = [*tokens(player), *[f"Bid {player.bid}"] * bool(player.bid)]
    sheet.row("Also", (chip(words, fill=BACKGROUND, name=f"{seat} {words}") for words in extras))
    used = len(player.played) - player.followers
    sheet.heading("Tiles", f"{used} of {board.tile_slots} slots used")
    sheet.flow(own(tile_card(index.tiles[name], width), seat) for name in player.pool)
    played = (chip(n, tile_words(index.tiles[n]), tint(seat), n) for n in player.played)
    sheet.row("Played", (own(block, seat) for block in played))
    sheet.heading("Contracts")
    sheet.flow(_contracts(index, player, width))
    sheet.row("Fulfilled", fulfilled(index, player))


def own(block: Block, seat: int) -> Block:
    """The block named for its seat, since several seats can have copies of one tile."""
    return block.named(f"{block.name} of seat {seat}")


def fulfilled(index: Index, player: Player) -> Iterator[Block]:
    """A chip for each Contract that the player has fulfilled."""
    for name in player.fulfilled:
        yield chip(name, " → ".join(contract_words(index.contracts[name])), tint(player.seat), name)


@lru_cache(maxsize=1024)
def _track(values: tuple[int, ...], steps: int, seat: int, width: float) -> Block:
    pitch = min(width / len(values), 30)
    markup = rect(0, 2, pitch * len(values), 16, BACKGROUND)
    markup += rect(0, 2, pitch * (steps + 1), 16, tint(seat))
    markup += rect(pitch * steps, 1, pitch, 18, "none", stroke=INK, stroke_width=1.5)
    for step, value in enumerate(values):
        size, fill = min(10, pitch * 0.7), INK if step <= steps else SOFT
        markup += text(pitch * (step + 0.5), 10, value, size, fill, anchor="middle")
    return Block(pitch * len(values), 20, markup)


def _experiment(sheet: Sheet, index: Index, player: Player, experiment: Experiment) -> None:
    seat, chips = player.seat, []
    for technology in experiment.technologies:
        fill = tint(seat) if technology.name in player.technologies else None
        chips.append(chip(technology.name, technology_words(technology), fill, technology.name))
    sheet.row("Technologies", chips)
    if experiment.patron:
        words = "used" if player.patron_used else patron_words(experiment.patron)
        sheet.note("Patron", words, f"Patron of seat {seat}")


def _contracts(index: Index, player: Player, width: int) -> Iterator[Block]:
    rewards = index.ruleset.player_board.contract_rewards
    for space, (names, reward) in enumerate(zip(player.contracts, rewards, strict=True), 1):
        yield from (contract_card(index.contracts[name], width) for name in names)
        if not names:
            yield vacancy(f"space {space}: {plain_words(reward)}", width)
