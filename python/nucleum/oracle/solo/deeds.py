"""Runs the deeds of a Baron's rule, one after the other."""

from collections.abc import Sequence

from nucleum.oracle.ending import check_flag
from nucleum.oracle.holdings import change
from nucleum.oracle.solo.context import Context, Looks
from nucleum.oracle.solo.halves import SUBSIDIZE, action_of
from nucleum.oracle.solo.map_cache import MapCache
from nucleum.oracle.solo.map_facts import next_tile
from nucleum.oracle.solo.operations import carry_out
from nucleum.oracle.solo.picking import pick
from nucleum.oracle.solo.queue import may_enqueue, room
from nucleum.oracle.solo.texts import say, say_gain
from nucleum.oracle.solo.values import amount, value
from nucleum.oracle.steps import BaronActions, BaronJob
from nucleum.rules.baron import nodes
from nucleum.rules.notation import effect_text
from nucleum.rules.solo import PLAY_JOBS, SETUP_JOBS, SUBJECTS, Job

_MAX_ADDED = 1000
_JOBS = {job.name.lower(): job for job in Job}


def run(context: Context, deeds: nodes.Body) -> None:
    for deed in nodes.each_node(deeds):
        match deed:
            case nodes.Use():
                with context.rule(deed.rule) as body:
                    run(context, body)
            case nodes.If():
                run(
                    context,
                    deed.then if value(context, deed.when, context.looks) else deed.otherwise,
                )
            case nodes.Pick():
                run(context, deed.then if pick(context, deed) else deed.otherwise)
            case nodes.Say():
                say(context, deed.text, deed.why, value(context, deed.amount, context.looks))
            case nodes.Gain():
                _gain(context, deed)
            case nodes.Pay():
                paid = min(amount(context, deed.thaler), context.player.thaler)
                change(context.state, context.seat, deed.cause, thaler=-paid)
            case nodes.Do():
                carry_out(context, deed.operation)
            case nodes.Enqueue():
                _enqueue(context, deed)
            case nodes.Next():
                _make_next(context, deed)
            case nodes.Resolve():
                _resolve(context, deed)
            case _:
                raise AssertionError(f"validation lets {deed!r} pass as a deed")


def _gain(context: Context, gain: nodes.Gain) -> None:
    state, seat = context.state, context.seat
    thaler, workers, vp = (amount(context, part) for part in (gain.thaler, gain.workers, gain.vp))
    if gain.why:
        say_gain(context, gain.why, thaler, workers, vp)
    change(state, seat, gain.cause, thaler=thaler, workers=min(workers, state.reserve(seat)), vp=vp)
    check_flag(state, seat)


def _enqueue(context: Context, deed: nodes.Enqueue) -> None:
    free = (tile for tile in context.things["tile"] if may_enqueue(context, tile))
    tiles = [tile for tile in free if value(context, deed.where, context.looks | {"tile": tile})]
    del tiles[room(context) :]
    context.baron.queue[:0] = tiles
    context.board.removed_tiles.difference_update(tiles)
    context.cache = MapCache(context.state, context.seat)


def _make_next(context: Context, deed: nodes.Next) -> None:
    looks = context.looks
    if deed.following:
        looks = looks | {"tile": next_tile(context, looks.get("tile"))}
    steps = [step for job in deed.jobs if (step := _step_for(context, job, looks))]
    _add(context, steps * amount(context, deed.times))


def _step_for(context: Context, name: str, looks: Looks) -> BaronJob | None:
    """None if the step could not be in a position."""
    job = _JOBS.get(name)
    if job is not None and job not in (SETUP_JOBS if context.in_setup else PLAY_JOBS):
        return None
    if job is Job.SETUP or (job is Job.SPECIALIZE and not context.state.solo_rules.patrons):
        return None
    subject = {SUBJECTS[job]: looks.get(SUBJECTS[job])} if job in SUBJECTS else {}
    return None if None in subject.values() else BaronJob(context.seat, name, **subject)


def _add(context: Context, steps: Sequence[BaronJob | BaronActions]) -> None:
    """The last is added first, so a limit cuts off the earliest."""
    for step in reversed(steps):
        if not context.is_crowded and context.state.barons_steps < _MAX_ADDED:
            context.state.barons_steps += 1
            context.state.push(step)


def _resolve(context: Context, deed: nodes.Resolve) -> None:
    if context.in_setup:
        return
    halves = _halves(context)
    halves.sort(key=lambda half: value(context, deed.priority, context.looks | {"half": half}))
    effects = [context.box.effects[half] for half in halves]
    actions = [action_of(effect) for effect in effects]
    if set(actions) <= {SUBSIDIZE}:
        before = context.looks.get("half")
        for half in halves:
            context.looks["half"] = half
            run(context, deed.subsidize)
        context.looks["half"] = before
        return
    steps: list[BaronJob | BaronActions]
    steps = [BaronJob(context.seat, action) for action in actions if action != SUBSIDIZE]
    if others := [effect for effect in effects if action_of(effect) == SUBSIDIZE]:
        steps.insert(actions.index(SUBSIDIZE), BaronActions(context.seat, others))
    _add(context, steps)


def _halves(context: Context) -> list[str]:
    """The step's matched halves, or else those of the tile that the Baron looks at."""
    if isinstance(context.step, BaronActions):
        return sorted(map(effect_text, context.step.effects))
    tile = context.looks.get("tile")
    return [effect_text(effect) for effect in context.box.tiles[tile].effects] if tile else []
