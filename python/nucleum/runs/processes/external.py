"""The arena's side of the bot protocol."""

import math
from typing import Annotated, Any, TypeVar

import msgspec

from nucleum.bots.answers import PlannedSteps
from nucleum.bots.deciding import LARGEST_VALUE, SearchInfo, Weights
from nucleum.bots.messages import MAX_LISTED_TURNS, VERSION, legal_data, state_data, turns_data
from nucleum.engine.game import Game
from nucleum.engine.native import action_texts
from nucleum.errors import IllegalAction
from nucleum.runs.game_result import Fault, Forfeit, Missing, Unloadable
from nucleum.runs.job import Job
from nucleum.runs.processes import program_cache
from nucleum.runs.processes.program import Program
from nucleum.util.files import convert, parse_json
from nucleum.util.spelling import shorten

START_SECONDS = 60


class _Reply(msgspec.Struct):
    error: str | None = None
    # The host of a Python bot tells these kinds of error apart.
    unloadable: Any = None
    missing: Any = None
    files_read: list[str] | None = None


class _Ready(_Reply):
    protocol: int | None = None
    position: bool = True
    events_only: bool = False
    text: bool = False
    legal_turns: Annotated[int, msgspec.Meta(ge=0, le=MAX_LISTED_TURNS)] = 0


class _Choice(_Reply):
    action: Any = None
    policy: list[Annotated[float, msgspec.Meta(ge=0)]] | None = None
    value: Any = None


R = TypeVar("R", bound=_Reply)


class ExternalSeat:
    """A bot in a process of its own, for one game. Its methods raise `Fault` if it forfeits."""

    def __init__(self, job: Job, name: str, command: list[str]) -> None:
        self._job, self._key, self._command = job, (job.token, name), command
        self._program: Program | None = None
        self._events_sent = 0
        self._wants = _Ready()
        self._rules_sent = False
        self._planned = PlannedSteps()
        self.files_read: list[str] = []
        self._processor_at_start: float | None = None

    def start(self, game: Game, seat: int, seed: int) -> None:
        """Greets the bot, in a process that was kept from its last game or else in a new one."""
        message = {
            "type": "start",
            "protocol": VERSION,
            "seat": seat,
            "seed": seed,
            "options": game.options.to_dict(),
            "num_seats": game.num_seats,
            "num_actions": game.num_actions,
            "spec_id": game.spec_id,
            "time_limit": self._job.plan.time_limit,
            "policy": self._job.wants_policies,
        }
        if game.turn:
            # A puzzle: no events lead here from the setup.
            message["position"] = game.to_dict()
        self._program = program_cache.take(self._key)
        if self._program is not None:
            try:
                return self._greet(message)
            except Fault:
                # What a process did after its last game must not cost it this one.
                self.abandon()
        self._program = Program(self._command, self._job.working_folder())
        return self._greet(message)

    def decide(self, game: Game) -> tuple[int, Weights]:
        if (step := self._planned.step_for(game)) is not None:
            return step, None
        message = {"type": "choose", **self._news(game)}
        if not self._wants.events_only:
            message["legal"] = legal_data(game)
        if self._wants.legal_turns:
            message |= turns_data(game, self._wants.legal_turns)
        if self._wants.text:
            message["text"] = game.to_text()
            if not self._rules_sent:
                message["rules_text"], self._rules_sent = game.rules_text(), True
        choice = self._ask(message, _Choice, self._job.plan.time_limit)
        try:
            action = self._planned.accept(game, choice.action)
        except IllegalAction as error:
            raise Fault("illegal", str(error)) from None
        policy, value = choice.policy, choice.value
        if not self._job.wants_policies:
            return action, None
        if value is not None and not (type(value) in (int, float) and abs(value) <= LARGEST_VALUE):
            raise Fault("protocol", f"a value must be a number within {LARGEST_VALUE:,.0f} of 0")
        legal = game.legal_actions()
        if policy is not None and (len(policy) != len(legal) or not 0 < sum(policy) < math.inf):
            raise Fault("protocol", "a policy needs a weight for each legal action, and not all 0")
        return action, SearchInfo(policy, value)

    def processor_seconds(self) -> float | None:
        """What its processes have used since it answered `start`; None if they are gone."""
        now = self._processor_so_far()
        if now is None or self._processor_at_start is None:
            return None
        return max(now - self._processor_at_start, 0.0)

    def finish(self, game: Game, wins: list[float], forfeit: Forfeit | None) -> None:
        """Tells the bot how the game ended, and keeps its process if it still listens."""
        if self._program is None:
            return
        winners = [seat for seat, win in enumerate(wins) if win]
        message = {"type": "end", **self._news(game), "winners": winners, "forfeit": forfeit}
        try:
            self._program.tell(msgspec.json.encode(message), self._job.plan.time_limit)
        except Fault:
            return
        self.rest()

    def rest(self) -> None:
        """Keeps the process for another game."""
        program, self._program = self._program, None
        if program is not None:
            program_cache.keep(self._key, program)

    def abandon(self) -> None:
        """Kills the process, unless it was kept."""
        program, self._program = self._program, None
        if program is not None:
            program.kill()

    def _greet(self, message: dict[str, Any]) -> None:
        ready = self._ask(message, _Ready, max(START_SECONDS, self._job.plan.time_limit))
        if ready.protocol != VERSION:
            raise Fault("protocol", f'its answer to start must be {{"protocol": {VERSION}}}')
        self._wants = ready
        self._processor_at_start = self._processor_so_far()

    def _processor_so_far(self) -> float | None:
        return None if self._program is None else self._program.processor_seconds()

    def _news(self, game: Game) -> dict[str, Any]:
        events = action_texts(game, self._events_sent)
        self._events_sent += len(events)
        if self._wants.events_only:
            return {"events": events}
        news = state_data(game) | {"events": events}
        return news | {"position": game.to_dict()} if self._wants.position else news

    def _ask(self, message: dict[str, Any], shape: type[R], seconds: float) -> R:
        assert self._program is not None
        try:
            reply = _decode(self._program.ask(msgspec.json.encode(message), seconds), shape)
        except Fault:
            self.abandon()
            raise
        if reply.files_read is not None:
            self.files_read = reply.files_read
        if reply.error is not None:
            kind = Unloadable if reply.unloadable else Missing if reply.missing else Fault
            raise kind("error", shorten(reply.error, 600))
        return reply


def _decode(line: bytes, shape: type[R]) -> R:
    try:
        return convert(parse_json(line.decode()), shape)
    except ValueError as error:
        shown = shorten(line.decode(errors="replace"))
        raise Fault("protocol", f"it wrote {shown!r}, which is no reply ({error})") from None
