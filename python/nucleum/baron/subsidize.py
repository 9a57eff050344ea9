"""The Baron's Subsidize actions. The rulebooks give no procedure, so these rules are stand-ins."""

from nucleum.rules.baron import Do, Gain, If, Pay, Rule, Say, Use, baron, half


def _gives(what: str) -> If:
    """Of a choice it takes a Worker only if it has none."""
    return If(baron.workers, half.gives(what, "other"), half.gives(what, "worker"))


RULES = [
    Rule("price of Subsidize", "A stand-in: what the half asks for.", _gives("price")),
    Rule(
        "subsidize",
        "A half that it can pay for counts as resolved, even if it gives the Baron nothing.",
        If(
            baron.thaler < Use("price of Subsidize"),
            Say("forfeits {half}", "it has no Thaler for it"),
            [
                Pay("subsidize", Use("price of Subsidize")),
                Do("count_as_action"),
                Use("gain of Subsidize"),
                Use("after Subsidize"),
            ],
        ),
    ),
    Rule(
        "gain of Subsidize",
        "A stand-in: it gains the half's Thaler, Workers and VP, and 1 VP for each income step. "
        "Tokens and Uranium are of no use to it.",
        Gain(
            "subsidize",
            'the stand-in rule for "{half}"',
            thaler=_gives("thaler"),
            workers=_gives("workers"),
            vp=_gives("vp") + _gives("income_steps"),
        ),
    ),
    Rule("after Subsidize", "Nothing follows, but for a card.", []),
]
