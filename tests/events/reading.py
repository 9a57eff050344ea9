"""Events in a short form, for comparing with what a rule says."""


def changes(game):
    """Every change but those of the setup, as "seat cause amount resource"."""
    return [_short(e) for e in game.events() if e.kind == "change" and e.cause != "setup"]


def story(game, since=-1):
    """The events of the last action, or from `since` on."""
    return [_short(event, game) for event in game.events(since)]


def _short(event, game=None):
    if event.kind == "change":
        return f"{event.seat} {event.cause} {event.amount:+} {event.resource}"
    action = None if event.action is None else game.action_text(event.action)
    parts = event.seat, event.kind, action, event.subject
    return " ".join(str(part) for part in parts if part is not None)
