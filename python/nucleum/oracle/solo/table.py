"""The oracle's `Table`: the Baron's steps, and what it does to its supply and the side board."""

from collections.abc import Sequence
from typing import Any

from nucleum.oracle import steps
from nucleum.oracle.ending import check_flag, has_reached_flag, meet_end_condition, trigger_the_end
from nucleum.oracle.holdings import change
from nucleum.oracle.market import take_from_market
from nucleum.oracle.recharge import KINGS_DAYS, hold_kings_day_if_due
from nucleum.oracle.solo.on_the_map import MapTable
from nucleum.rules.notation import effect_text
from nucleum.rules.solo import SUBJECTS, Job


class OracleTable(MapTable):
    _taken: steps.BaronJob | steps.BaronActions

    def take_step(self) -> tuple[int, Any] | None:
        state = self._state
        step = state.pending[0] if state.pending else None
        if not isinstance(step, steps.BaronJob | steps.BaronActions):
            return None
        state.drop_step()
        self._taken, self.seat = step, step.seat
        if isinstance(step, steps.BaronActions):
            state.note("baron_job", "actions")
            texts = sorted(map(effect_text, step.effects))
            return Job.ACTIONS, self._numbers.effects.indices(texts)
        state.note("baron_job", step.job)
        job = Job[step.job.upper()]
        if job is Job.TURN:
            self._note_cards()
        field = SUBJECTS.get(job)
        return job, self._numbers.subjects[field].index[getattr(step, field)] if field else None

    def keep_step(self) -> None:
        self._state.push(self._taken)

    def push(self, job: int, subject: int | None = None) -> None:
        step = steps.BaronJob(self.seat, Job(job).name.lower())
        if subject is not None:
            field = SUBJECTS[Job(job)]
            setattr(step, field, self._numbers.subjects[field].names[subject])
        self._state.push(step)

    def push_actions(self, effects: Sequence[int]) -> None:
        by_text, texts = self._state.box.effects, self._numbers.effects.names
        self._state.push(steps.BaronActions(self.seat, [by_text[texts[e]] for e in effects]))

    def push_roll(self) -> None:
        self._state.push(steps.Roll(self.seat))

    def push_logic_draw(self) -> None:
        self._state.push(steps.DrawLogic(self.seat))

    def push_market_refill(self) -> None:
        self._state.push(steps.RefillMarket(self.seat))

    def set_acted(self, acted: bool) -> None:
        if self.seat == self.turn_player:
            self._solo.acted = acted

    def clear_die(self) -> None:
        self._solo.die = None

    def discard_logic_card(self) -> None:
        self._solo.logic_card = None

    @property
    def told(self) -> bool:
        return self._state.journal is not None

    def tell(self, text: str, rule: str | None) -> None:
        self._state.tell("baron", self.seat, text=text, rule=rule)

    def gain(self, cause: str, *, thaler: int = 0, workers: int = 0, vp: int = 0) -> None:
        workers = min(workers, self._state.reserve(self.seat))
        change(self._state, self.seat, cause, thaler=thaler, workers=workers, vp=vp)
        check_flag(self._state, self.seat)

    def pay(self, cause: str, thaler: int) -> None:
        change(self._state, self.seat, cause, thaler=-thaler)

    def set_queue(self, queue: Sequence[int]) -> None:
        self._baron.queue = [self._numbers.tiles.names[tile] for tile in queue]
        self._state.board.removed_tiles.difference_update(self._baron.queue)

    def discard_contracts(self) -> None:
        self._state.board.removed_contracts |= self._player.fulfilled
        self._player.fulfilled = set()

    def place_marker(self, space: int) -> None:
        state = self._state
        self._player.markers.append(space)
        hold_kings_day_if_due(state, self.seat)
        if all(player.recharges >= KINGS_DAYS for player in state.players if player.baron):
            trigger_the_end(state)

    def specialize(self, card: int) -> None:
        self._baron.specializations.add(self._numbers.specializations.names[card])

    def set_park(self, park: int | None) -> None:
        self._baron.park = None if park is None else self._numbers.buildings.names[park]

    def take_tile(self, tile: int) -> None:
        name = self._numbers.tiles.names[tile]
        take_from_market(self._state, [name])
        self._state.board.removed_tiles.add(name)

    def unbox_tile(self, tile: int) -> None:
        self._solo.unboxed_tiles += 1
        self._state.board.removed_tiles.add(self._numbers.tiles.names[tile])

    def take_contract(self, contract: int) -> None:
        offer, taken = self._state.board.offer, self._state.ruleset.contracts[contract]
        offer[offer.index(taken.name)] = None
        self._player.fulfilled.add(taken.name)
        self._state.push(steps.RefillOffer(self.seat, taken.deck))

    def reveal_card(self, card: int) -> None:
        self._state.board.setup_cards.add(self._numbers.setup_cards.names[card])

    def lower_flag(self) -> None:
        state = self._state
        self._solo.flag_lowered = min(self._solo.flag_lowered + 1, state.ruleset.setup.flag - 1)
        if any(has_reached_flag(state, seat) for seat in state.clockwise(self.seat)):
            meet_end_condition(state, self.seat, "vp")

    def _note_cards(self) -> None:
        """Tell the observer of the Patron and the Specializations that the Baron plays with."""
        experiment, rules = self._player.experiment, self._state.ruleset.solo
        if experiment and rules and experiment.name in rules.patrons:
            self._state.note("baron_patron", experiment.name)
        for name in sorted(self._baron.specializations):
            self._state.note("specialization", name)
