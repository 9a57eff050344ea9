"""The Baron's turn: which kind it takes, with which tile, and the order of its actions."""

from nucleum.baron.baron import Baron
from nucleum.baron.faces import SUBSIDIZE
from nucleum.baron.railway import find_railway, place_railway
from nucleum.baron.recharge import recharge
from nucleum.baron.subsidize import subsidize
from nucleum.rules.solo import Job


def take_turn(baron: Baron) -> None:
    table, facts = baron.table, baron.facts
    turns_left = table.turns_left
    if turns_left is not None and turns_left <= facts.solo.barons:
        baron.note("takes its last turn", rule="it has two free Energize actions")
        table.push(Job.FREE_ENERGIZE)
        table.push(Job.FREE_ENERGIZE)
        return
    queue = table.queue
    ahead = queue.index(facts.stopblock)
    if not ahead:
        recharge(baron, "the stopblock is at the front")
        return
    if not table.workers and not table.thaler:
        recharge(baron, "it has no Workers and no Thaler")
        return

    pips = baron.roll()
    place = min(pips, ahead) - 1
    tile, following = queue[place], queue[place + 1]
    face = baron.faces.tiles[tile]
    # Finding a space may need the Logic card, so it comes before any change.
    railway = None if face.chaining else find_railway(baron, tile)
    table.clear_die()
    rule = "the stopblock is in the way" if pips > ahead else "the die counts from the front"
    baron.note("selects {}", face.name, rule=rule)

    if railway is None:
        _chain(baron, tile, following)
    elif isinstance(railway, str):
        table.push(Job.FINISH, tile)
        _regular_turn(baron, tile, railway)
    else:
        place_railway(baron, tile, railway)


def follow(baron: Baron, tile: int) -> None:
    """The tile after a Chaining tile is used as if the die had selected it."""
    if tile not in baron.table.queue:
        return
    railway = find_railway(baron, tile)
    if isinstance(railway, str):
        _regular_turn(baron, tile, railway)
    else:
        place_railway(baron, tile, railway)


def resolve_actions(baron: Baron, effects: list[int]) -> None:
    """The halves of a Regular turn, or those that matched, in the order of priority."""
    table, actions = baron.table, baron.faces.actions
    if table.turn_player == 0:
        table.push(Job.DISCARD_CARD)
    main = sorted(actions[effect] for effect in effects if actions[effect] != SUBSIDIZE)
    subsidies = [effect for effect in effects if actions[effect] == SUBSIDIZE]
    if not main:
        for effect in subsidies:
            subsidize(baron, effect)
        return
    if subsidies:
        table.push_actions(subsidies)
    for job in reversed(main):
        table.push(job)


def put_back(baron: Baron, tile: int) -> None:
    """Move a tile to the end of the queue, unless it has become a railway."""
    queue = baron.table.queue
    if tile in queue:
        queue.remove(tile)
        baron.table.set_queue([*queue, tile])


def finish(baron: Baron, tile: int) -> None:
    """End a Regular turn, or start over if every action was forfeited."""
    put_back(baron, tile)
    if not baron.table.acted:
        baron.note("tries again", rule="it forfeited every action")
        baron.table.push(Job.TURN)


def discard_card(baron: Baron) -> None:
    """A card that was drawn in the player's turn serves only those matches."""
    baron.table.discard_logic_card()


def _regular_turn(baron: Baron, tile: int, why: str) -> None:
    baron.note("takes a Regular turn with {}", baron.faces.tiles[tile].name, rule=why)
    resolve_actions(baron, list(baron.faces.tiles[tile].effects))


def _chain(baron: Baron, tile: int, following: int) -> None:
    table = baron.table
    if following == baron.facts.stopblock or baron.faces.tiles[following].chaining:
        table.push(Job.FINISH, tile)
        why = "a Chaining tile is never a railway, and the next tile cannot follow it"
    else:
        table.push(Job.FINISH, following)
        table.push(Job.PUT_BACK, tile)
        table.push(Job.FOLLOW, following)
        why = "a Chaining tile is never a railway, and the next tile follows it"
    _regular_turn(baron, tile, why)
