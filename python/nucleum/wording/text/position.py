"""All that lies on the table, as `Game.to_text` gives it."""

from collections.abc import Collection, Sequence
from typing import Protocol

from nucleum.editions.catalog import Edition
from nucleum.formats.log import LogEntry
from nucleum.formats.positions import Position
from nucleum.formats.results import Score
from nucleum.formats.views import Board, Player
from nucleum.rules.terms import CHANCE
from nucleum.wording.seats import result_words
from nucleum.wording.text import boards, decision, seats, world
from nucleum.wording.text.faces import Faces, faces_of
from nucleum.wording.text.recent import since_last_turn


class Table(Protocol):
    """What the text reads of a game. None of it depends on a future draw."""

    @property
    def edition(self) -> Edition: ...
    @property
    def position(self) -> Position: ...
    @property
    def players(self) -> Sequence[Player]: ...
    @property
    def board(self) -> Board: ...
    @property
    def current_player(self) -> int | None: ...
    @property
    def history(self) -> list[int]: ...
    def log(self, since: int = 0) -> list[LogEntry]: ...
    def legal_actions(self) -> list[int]: ...
    def networks(self, seat: int) -> Sequence[Collection[str]]: ...
    def score_breakdown(self) -> list[Score]: ...
    def winners(self) -> list[int]: ...


def game_text(game: Table, reader: int | None) -> str:
    """The text for the seat `reader`; with None, for the one that decides, or for an onlooker."""
    faces, position, decider = faces_of(game.edition), game.position, game.current_player
    legal, scores = game.legal_actions(), game.score_breakdown()
    if reader is None and decider != CHANCE:
        reader = decider
    offered = _experiments_on_offer(faces, position, legal)
    neutral = {built.building for built in position.board.neutral}
    sections = {
        "Cities": world.cities(faces, position),
        "Links": world.links(faces, position),
        "Side board": boards.side_board(faces, position, game.board, game.players),
        "Every player board": boards.player_board(faces),
        "Buildings": boards.buildings(faces, position, offered),
    }
    for seat, player in enumerate(game.players):
        title = faces.seats[seat] + " (you)" * (seat == reader)
        title += f", {faces.experiments[player.experiment]}" if player.experiment else ""
        sections[title] = seats.seat(faces, player, game.networks(seat), scores[seat], neutral)
    for name in offered:
        sections[f"To pick: {faces.experiments[name]}"] = seats.on_offer(faces, name)
    if reader is not None:
        sections["Since your last turn"] = since_last_turn(
            game.log, len(game.history), position, reader
        )
    sections["Now"] = decision.now(faces, position, decider, legal)
    if winners := game.winners():
        barons = faces.ruleset.solo.barons if faces.ruleset.solo else 0
        sections["Now"].append(f"{result_words(winners, barons)}.")
    parts = ["\n".join([f"## {title}", *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([_head(faces, reader), *parts])


def _head(faces: Faces, reader: int | None) -> str:
    names = faces.seats
    head = f"# Nucleum\nTurn order: {', '.join(names)}."
    if reader is None:
        return head
    rivals = (f"{names[(reader + n) % len(names)]} is +{n}" for n in range(1, len(names)))
    return f"{head} You are {names[reader]}; for you, {', '.join(rivals)}."


def _experiments_on_offer(faces: Faces, position: Position, legal: Sequence[int]) -> list[str]:
    if position.phase != "setup":
        return []
    is_picking = any(faces.actions[action].kind in ("experiment", "pass") for action in legal)
    shown = position.board.experiments or (faces.experiments if is_picking else ())
    taken = {player.experiment for player in position.players}
    return [name for name in shown if name not in taken]
