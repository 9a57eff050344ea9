"""What there is to choose before a game: its opponents and its options."""

from collections.abc import Collection

OPTIONS = {
    "rivals": "Two to four seats, which take turns from the top. Each is a person or a bot.",
    "barons": "The box's own solo opponent. It follows cards and a die, by rules of its own.",
    "sly": "A variant from the Australia rulebook. It gains VP at each Recharge.",
    "auction": "Bid VP for who picks an Experiment first. For players who know them all.",
    "australia": "An expansion: another map, with Boats and Coal Mines.",
    "eri": "An expansion: eight more Experiments, each with rules of its own.",
    "patrons": "Each Experiment gets a helper to use once a game, for VP.",
    "beginner": "The rulebook recommends it for your first few games.",
    "built_in": """The app's own values. The rulebooks leave out much of what is printed on the
        pieces, so about half are stand-ins, marked ≈. Enter yours in My box.""",
    "components": "Your corrections in this file, and the app's own values for the rest.",
}
_BOTS = {
    "expert:20000": "Level 10, with far more time to think.",
    "greedy": "A simple bot that takes what pays most at once. About as strong as level 1.",
    "random": "Picks any legal move, and scores next to nothing.",
}


def bot_words(spec: str, levels: Collection[int]) -> str:
    """What a bot on offer is like."""
    kind, _, level = spec.partition(":")
    if kind != "level":
        return _BOTS.get(spec, "A bot that this server was started with.")
    if level == str(min(levels)):
        return f"The gentlest of {len(levels)} bots. Start here."
    if level == str(max(levels)):
        return "The expert, which also gives the hints."
    return (
        f"One of {len(levels)} bots, each clearly stronger than the one below. 1 is the gentlest."
    )
