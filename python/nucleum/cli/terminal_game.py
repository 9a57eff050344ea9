"""The loop of `nucleum play`: people and bots take their decisions in turn."""

import re
import shutil
import textwrap
from collections.abc import Callable, Iterable
from itertools import zip_longest

from nucleum.cli.output import say
from nucleum.cli.replay import scores
from nucleum.editions.index import index_of
from nucleum.engine.game import Game
from nucleum.errors import IllegalAction, NucleumError
from nucleum.hosting.advice import Hints
from nucleum.hosting.menu import choices, holdings_words
from nucleum.hosting.seating import Seating
from nucleum.render.log_lines import entry_lines
from nucleum.render.moments import Moment
from nucleum.render.reference import about, map_lines
from nucleum.rules.actions import Action
from nucleum.rules.suggestions import did_you_mean
from nucleum.rules.terms import CHANCE
from nucleum.wording.position import table_text
from nucleum.wording.seats import seat_name

_COMMANDS = {
    "undo": "take back the last decision of a person, and all that followed",
    "hint": "the expert's best whole turn, or the choice of the bot of --hint",
    "table": "the market, the Contracts and every seat",
    "map": "the cities, their sites and the links",
    "about": "what is printed on a thing, as `about C05`, `about A4` or `about A`",
    "scores": "the score, if the game ended now",
    "help": "this list",
    "quit": "stop; the game is saved",
}
_ALIASES = {"u": "undo", "h": "hint", "t": "table", "m": "map", "?": "help", "q": "quit"}
_ALIASES |= {"exit": "quit"}


class TerminalGame:
    def __init__(
        self,
        game: Game,
        seats: list[str],
        hint: str,
        keep: Callable[[Game], None],
        label: Callable[[int], str] = seat_name,
    ) -> None:
        """`keep` is called after every change to the game. `label` names a player's seat."""
        self.game, self._keep, self._label = game, keep, label
        self._seating, self._hints = Seating(game, seats), Hints(hint, game)
        self._headed = self._tabled = -1
        self._told = game.log()

    def run(self) -> None:
        """Until the game is over. `EOFError` means that a person has left."""
        if self.game.options.barons:
            # At a real table, the Barons' last moves may still have to be carried out.
            length = len(self.game.history)
            self._told = [entry for entry in self._told if entry.end < length]
        while (seat := self.game.current_player) is not None:
            moment, by_bot = Moment.of(self.game), self._seating.bot_decides(self.game)
            if moment.stage != self._headed or not by_bot:
                self._tell(with_last=moment.position.action is None)
            if moment.stage != self._headed:
                self._headed = moment.stage
                say(["", f"== {moment.heading} =="])
            action = self._seating.bot_choice(self.game) if by_bot else self._ask(seat)
            if action is not None:
                self.game.apply(action.id)
            self._keep(self.game)
        self._tell(with_last=True)

    def _tell(self, with_last: bool) -> None:
        """Prints the entries of the log that are new, or say more than they did."""
        log = self.game.log()[: None if with_last else -1]
        for entry, told in zip_longest(log, self._told[: len(log)]):
            if told is None or told.text != entry.text:
                say(entry_lines(entry, _width()))
        self._told[: len(log)] = log

    def _ask(self, seat: int) -> Action | None:
        """A legal action, or None after an undo."""
        if (stage := Moment.of(self.game).stage) != self._tabled:
            self._tabled = stage
            say(["", *self._table()])
        self._list(seat)
        while True:
            typed = " ".join(input(f"{'draw' if seat == CHANCE else self._label(seat)}> ").split())
            word, _, rest = typed.partition(" ")
            command = _ALIASES.get(word.lower(), word.lower())
            try:
                if not typed:
                    self._list(seat)
                elif command not in _COMMANDS or (rest and command != "about"):
                    return self._choice(typed)
                elif command == "quit":
                    raise EOFError
                elif command == "undo":
                    self._undo()
                    return None
                else:
                    say(self._answer(command, rest))
            except NucleumError as error:
                _wrapped("Try again: ", str(error))

    def _list(self, seat: int) -> None:
        offered: Iterable[str]
        if seat == CHANCE:
            say(["", "A draw is due at your table. What came up?"])
            offered = (self.game.describe(each).sentence for each in self.game.legal_actions())
        else:
            holdings = holdings_words(self.game.players[seat])
            say(["", f"{self._label(seat)} has {holdings}. Choose:"])
            offered = choices(self.game, seat)
        for number, words in enumerate(offered, 1):
            _wrapped(f"{number:>4}  ", words)

    def _choice(self, typed: str) -> Action:
        legal = [self.game.describe(action) for action in self.game.legal_actions()]
        if found := re.fullmatch(r"([-+]?\d{1,50})[.)]?", typed):
            if not 1 <= int(found[1]) <= len(legal):
                raise IllegalAction(f"the choices run from 1 to {len(legal)}")
            return legal[int(found[1]) - 1]
        try:
            action = self.game.describe(typed)
        except IllegalAction:
            close = did_you_mean(typed, [*_COMMANDS, *(action.text for action in legal)])
            raise IllegalAction(f"type a number from 1 to {len(legal)}, or help{close}") from None
        return self.game.check_legal(action.id)

    def _undo(self) -> None:
        earlier = self._seating.taken_back(self.game)
        say([f"Took back: {earlier.action_text(self.game.history[len(earlier.history)])}"])
        self.game, self._headed, self._told = earlier, -1, earlier.log()

    def _answer(self, command: str, name: str) -> Iterable[str]:
        game, index = self.game, index_of(self.game.edition)
        match command:
            case "hint" if game.current_player == CHANCE:
                return ["There is no hint for a draw: enter what came up at your table."]
            case "hint":
                action, turn = self._hints.of(game)
                first = f"Hint: {game.legal_actions().index(action.id) + 1} ({action.text})"
                return [first, *_lines("The whole turn: ", turn)]
            case "table":
                return self._table()
            case "map":
                return map_lines(index, game.position)
            case "about":
                return about(index, name)
            case "scores":
                return scores(game)
        return [
            "Type a choice's number, or an action such as `recharge`. Enter lists the choices.",
            *(f"  {word:<7} {does}" for word, does in _COMMANDS.items()),
        ]

    def _table(self) -> list[str]:
        return table_text(self.game.edition, self.game.position).splitlines()


def _wrapped(prefix: str, words: str) -> None:
    say(_lines(prefix, words))


def _width() -> int:
    return max(40, shutil.get_terminal_size((100, 24)).columns - 1)


def _lines(prefix: str, words: str) -> list[str]:
    indent = " " * len(prefix)
    return textwrap.wrap(
        words, _width(), initial_indent=prefix, subsequent_indent=indent, break_on_hyphens=False
    )
