"""Runs the deeds of a Baron's rule, one after the other."""

from collections.abc import Sequence

from nucleum.oracle.ending import check_flag
from nucleum.oracle.holdings import change
from nucleum.oracle.solo.halves import SUBSIDIZE, action_of
from nucleum.oracle.solo.map_facts import next_tile
from nucleum.oracle.solo.operations import carry_out
from nucleum.oracle.solo.picking import pick
from nucleum.oracle.solo.queue import may_enqueue, room
from nucleum.oracle.solo.scene import Looks, Scene
from nucleum.oracle.solo.survey import Survey
from nucleum.oracle.solo.texts import gain_text, say
from nucleum.oracle.solo.values import amount, value
from nucleum.oracle.steps import BaronActions, BaronJob
from nucleum.rules.baron import nodes
from nucleum.rules.notation import effect_text
from nucleum.rules.solo import PLAY_JOBS, SETUP_JOBS, SUBJECTS, Job

_MOST_ADDED = 1000
_JOBS = {job.name.lower(): job for job in Job}


def run(scene: Scene, deeds: nodes.Body) -> None:
    for deed in nodes.each_node(deeds):
        match deed:
            case nodes.Use():
                with scene.rule(deed.rule) as body:
                    run(scene, body)
            case nodes.If():
                run(scene, deed.then if value(scene, deed.when, scene.looks) else deed.otherwise)
            case nodes.Pick():
                run(scene, deed.then if pick(scene, deed) else deed.otherwise)
            case nodes.Say():
                say(scene, deed.text, deed.why, value(scene, deed.amount, scene.looks))
            case nodes.Gain():
                _gain(scene, deed)
            case nodes.Pay():
                paid = min(amount(scene, deed.thaler), scene.player.thaler)
                change(scene.state, scene.seat, deed.cause, thaler=-paid)
            case nodes.Do():
                carry_out(scene, deed.operation)
            case nodes.Enqueue():
                _enqueue(scene, deed)
            case nodes.Next():
                _make_next(scene, deed)
            case nodes.Resolve():
                _resolve(scene, deed)
            case _:
                raise AssertionError(f"validation lets {deed!r} pass as a deed")


def _gain(scene: Scene, gain: nodes.Gain) -> None:
    state, seat = scene.state, scene.seat
    thaler, workers, vp = (amount(scene, part) for part in (gain.thaler, gain.workers, gain.vp))
    if gain.why:
        say(scene, gain_text(thaler, workers, vp), gain.why)
    change(state, seat, gain.cause, thaler=thaler, workers=min(workers, state.reserve(seat)), vp=vp)
    check_flag(state, seat)


def _enqueue(scene: Scene, deed: nodes.Enqueue) -> None:
    free = (tile for tile in scene.things["tile"] if may_enqueue(scene, tile))
    tiles = [tile for tile in free if value(scene, deed.where, scene.looks | {"tile": tile})]
    del tiles[room(scene) :]
    scene.baron.queue[:0] = tiles
    scene.board.removed_tiles.difference_update(tiles)
    scene.survey = Survey(scene.state, scene.seat)


def _make_next(scene: Scene, deed: nodes.Next) -> None:
    looks = scene.looks
    if deed.following:
        looks = looks | {"tile": next_tile(scene, looks.get("tile"))}
    steps = [step for job in deed.jobs if (step := _step_for(scene, job, looks))]
    _add(scene, steps * amount(scene, deed.times))


def _step_for(scene: Scene, name: str, looks: Looks) -> BaronJob | None:
    """None if the step could not be in a position."""
    job = _JOBS.get(name)
    if job is not None and job not in (SETUP_JOBS if scene.in_setup else PLAY_JOBS):
        return None
    if job is Job.SETUP or (job is Job.SPECIALIZE and not scene.state.solo_rules.patrons):
        return None
    subject = {SUBJECTS[job]: looks.get(SUBJECTS[job])} if job in SUBJECTS else {}
    return None if None in subject.values() else BaronJob(scene.seat, name, **subject)


def _add(scene: Scene, steps: Sequence[BaronJob | BaronActions]) -> None:
    """The last is added first, so a limit cuts off the earliest."""
    for step in reversed(steps):
        if not scene.is_crowded and scene.state.barons_steps < _MOST_ADDED:
            scene.state.barons_steps += 1
            scene.state.push(step)


def _resolve(scene: Scene, deed: nodes.Resolve) -> None:
    if scene.in_setup:
        return
    halves = _halves(scene)
    halves.sort(key=lambda half: value(scene, deed.priority, scene.looks | {"half": half}))
    effects = [scene.box.effects[half] for half in halves]
    actions = [action_of(effect) for effect in effects]
    if set(actions) <= {SUBSIDIZE}:
        before = scene.looks.get("half")
        for half in halves:
            scene.looks["half"] = half
            run(scene, deed.subsidize)
        scene.looks["half"] = before
        return
    steps: list[BaronJob | BaronActions]
    steps = [BaronJob(scene.seat, action) for action in actions if action != SUBSIDIZE]
    if others := [effect for effect in effects if action_of(effect) == SUBSIDIZE]:
        steps.insert(actions.index(SUBSIDIZE), BaronActions(scene.seat, others))
    _add(scene, steps)


def _halves(scene: Scene) -> list[str]:
    """The step's matched halves, or else those of the tile that the Baron looks at."""
    if isinstance(scene.step, BaronActions):
        return sorted(map(effect_text, scene.step.effects))
    tile = scene.looks.get("tile")
    return [effect_text(effect) for effect in scene.box.tiles[tile].effects] if tile else []
