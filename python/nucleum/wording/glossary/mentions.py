"""The words by which other texts mention an entry, so that a page can explain them in place."""

from nucleum.wording.glossary.term import Term

# Without a row, an entry goes by its title. An empty row is for a title that is too common a word.
_NAMES = {
    "turn": (),
    "vp": ("VP", "victory point"),
    "workers": ("Worker",),
    "achievements": ("Achievement",),
    "conversion": ("conversion", "convert", "converting"),
    "uranium": ("Uranium", "cube"),
    "any_income": ("income of any kind", "any income"),
    "city": (),
    "red": ("red site", "red space"),
    "link": ("link", "line"),
    "laboratory": ("Laboratory", "Laboratories"),
    "government": ("Government Building", "Government"),
    "neutral": ("Neutral Building", "Neutral"),
    "plant": ("power plant", "plant"),
    "tile": ("Action tile", "pool"),
    "match": ("match", "matches"),
    "recharge": ("Recharge", "recharged"),
    "slots": ("slot",),
    "discount": ("discount", "Thaler off", "Worker off"),
    "develop": ("Develop", "market"),
    "contract": ("Contract action", "Contract space"),
    "energize": ("Energize", "energized", "unenergized", "electricity"),
    "fulfill": ("Contract", "fulfill", "fulfilled"),
    "technology": ("Technology", "Technologies", "Goal"),
    "marker": ("Milestone marker", "Milestone space"),
    "milestone": ("Milestone", "tier", "segment"),
    "end": ("end condition",),
    "final_scoring": ("final scoring", "score", "final marker"),
    "queue": ("queue", "stopblock"),
}


def names_of(term: Term) -> tuple[str, ...]:
    """Letter case does not count, and each may also take an "s"."""
    return _NAMES.get(term.key, (term.title,))
