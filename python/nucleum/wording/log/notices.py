"""The words for what an entry brings about at the table, such as King's Day or the game's end."""

from nucleum.formats.events import Event
from nucleum.formats.log import EntryKind
from nucleum.wording.events import SENTENCES
from nucleum.wording.log.baron_catalog import LOWERS_THE_FLAG
from nucleum.wording.log.drafts import Clause, Writer

NOTICES: dict[str | None, EntryKind] = {
    "kings_day": "kings_day",
    "end_condition": "end_condition",
    "last_round": "last_round",
    "game_over": "game_over",
    "switch": "switch",
}
"""The events that can come in the middle of an entry, and are told after it."""
_KINGS_DAY = "King's Day scores the highest Milestone marker (6 VP) and the second highest (2 VP)"


def tell_notice(log: Writer, event: Event) -> None:
    clause: Clause = (SENTENCES[event.kind, event.subject],)
    has_barons = log.things.index.ruleset.solo is not None
    match event.kind, event.subject:
        case "kings_day", _:
            clause = (_KINGS_DAY,)
        case "end_condition", "vp":
            clause = (f"meets an end condition, as the flag at {_flag(log, event)} VP is reached",)
        case "end_condition", "recharges" if has_barons:
            # That ends a solo game by itself, whatever King's Day has just brought about.
            for draft in log.notices:
                if draft.kind == "last_round":
                    draft.clauses = [_last_round(log, by_barons=True)]
            log.all_recharged = True
        case "last_round", _:
            # A condition's VP are paid only after it has triggered the end.
            met = any(each.kind == "end_condition" and not each.changes for each in log.notices)
            clause = _last_round(log, has_barons and (log.all_recharged or not met))
    log.notice(NOTICES[event.kind], event.seat, clause)


def _last_round(log: Writer, by_barons: bool) -> Clause:
    ruleset = log.things.index.ruleset
    why = f"{ruleset.setup.end_conditions} end conditions are met"
    if by_barons:
        who = "the Baron has" if ruleset.seats == 2 else "both Barons have"
        why = f"{who} recharged three times"
    return (f"The end is triggered, as {why}: this round is finished, and one more is played",)


def _flag(log: Writer, event: Event) -> int:
    """Where the flag stood at this event. A Baron may have moved it further since."""
    flag, solo = log.things.index.ruleset.setup.flag, log.now.solo
    if not (solo and solo.flag_lowered):
        return flag
    later = (each.message for each in log.events[log.events.index(event) :])
    return flag - solo.flag_lowered + sum(step.text == LOWERS_THE_FLAG for step in later if step)
