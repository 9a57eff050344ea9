"""The Baron's Contract action."""

from nucleum.rules.baron import (
    Do,
    Fewest,
    Gain,
    If,
    Most,
    Pick,
    Prefer,
    Require,
    Rule,
    Say,
    Use,
    baron,
    contract,
)

TOPMOST = ", and the topmost of those"


def _tell(deck: str) -> Say:
    why = f"the {deck} Contract that is worth most{{contract}}"
    return Say("takes {contract} for {amount} VP", why, Use("worth of a Contract"))


RULES = [
    Rule(
        "contract",
        "With three Contracts face down it gains 1 Thaler. Otherwise it takes one.",
        If(
            baron.contracts >= 3,
            [Gain("contract", "it has three Contracts already", thaler=1), Do("count_as_action")],
            Use("take a Contract"),
        ),
    ),
    Rule(
        "take a Contract",
        "It takes the Contract that is worth most, of the colour that it wants if that is on "
        "offer, and scores its worth. Ties go to the higher Technology, then to the topmost.",
        Pick(
            "contract",
            [
                Require(contract.on_offer),
                If(Use("wants Gold"), Prefer(contract.gold), Prefer(~contract.gold)),
                Most(Use("worth of a Contract")),
                Most(contract.technology, ", with the higher Technology"),
                Use("topmost Contract"),
            ],
            then=[
                If(contract.gold, _tell("Gold"), _tell("Silver")),
                Do("take_contract"),
                Gain("contract", vp=Use("worth of a Contract")),
            ],
            otherwise=Say("forfeits Contract", "the offer is empty"),
        ),
    ),
    Rule(
        "wants Gold", "Silver until its first Recharge, and Gold from then on.", baron.markers > 1
    ),
    Rule(
        "worth of a Contract", "Its VP and its Technology level.", contract.vp + contract.technology
    ),
    Rule(
        "topmost Contract",
        "The offer is read as one column, with the slots that start with Silver on top.",
        [Fewest(contract.column, TOPMOST), Fewest(contract.row, TOPMOST)],
    ),
]
