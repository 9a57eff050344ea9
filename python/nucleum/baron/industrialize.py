"""The Baron's Industrialize action."""

from nucleum.baron.common import BY_CITY_NUMBER, IN_REACH, forfeit
from nucleum.rules.baron import (
    Count,
    Do,
    FirstOf,
    If,
    Most,
    Pay,
    Pick,
    Prefer,
    Require,
    Rule,
    Say,
    Use,
    baron,
    card,
    city,
    industry,
)

_PIECES = {
    "Mine": industry.mine & baron.mines_left,
    "Turbine": industry.turbine & baron.turbines_left,
}
_COAL_MINE = industry.coal_mine & baron.workers
_NEAR, _FAR = industry.city_is(IN_REACH), Use("industrializes anywhere")
_BY_COUNT = "the Logic card asks for the piece it has fewer of, a Turbine on a tie"


def _rather(wanted: str, other: str, why: str) -> FirstOf:
    return FirstOf(
        [
            Prefer(_PIECES[wanted] & _NEAR, why),
            Prefer(_PIECES[other] & _NEAR, f"it cannot build a {wanted}"),
            Prefer(_PIECES[wanted] & _FAR, "the Governor builds outside its networks"),
            Prefer(
                _PIECES[other] & _FAR,
                f"the Governor builds outside its networks, but no {wanted}",
            ),
            Prefer(_COAL_MINE & _NEAR, "a Coal Mine is its last resort"),
            Prefer(_COAL_MINE & _FAR, "a Coal Mine is the Governor's last resort"),
        ]
    )


RULES = [
    Rule("price of Industrialize", "In Thaler, on a red site too.", 1),
    Rule(
        "industrialize",
        "It builds in one of its networks, and then pays. Only a Coal Mine takes a Worker.",
        [
            If(
                baron.thaler < Use("price of Industrialize"),
                forfeit("Industrialize", "it has no Thaler"),
            ),
            Do("draw_logic_card"),
            Pick(
                "industry",
                [Require(industry.empty), Use("piece to build"), Use("site for the piece")],
                "no other city has a site",
                otherwise=forfeit("Industrialize", "it has no piece left with a site in reach"),
            ),
            Say("builds on {industry}", "{option}; {industry}"),
            Do("industrialize"),
            Pay("industrialize", Use("price of Industrialize")),
        ],
    ),
    Rule(
        "piece to build",
        "The Logic card's piece; else the other one; else a Coal Mine.",
        [
            If(card.wants_mine, _rather("Mine", "Turbine", "the Logic card asks for a Mine")),
            If(card.wants_turbine, _rather("Turbine", "Mine", "the Logic card asks for a Turbine")),
            If(
                card.wants_fewest,
                If(
                    Count("industry", industry.own & industry.mine)
                    < Count("industry", industry.own & industry.turbine),
                    _rather("Mine", "Turbine", _BY_COUNT),
                    _rather("Turbine", "Mine", _BY_COUNT),
                ),
            ),
        ],
    ),
    Rule("industrializes anywhere", "It keeps to its networks.", 0),
    Rule(
        "site for the piece",
        "A city that is in the player's network too; for a Turbine a Nucleum, for a Mine the "
        "highest bonus; the Logic card's city; a site that is not red.",
        [
            Prefer(
                industry.city_is(city.in_players_network),
                "the city is also in the player's network",
            ),
            Prefer(
                industry.turbine & industry.city_is(city.has_nucleum),
                "the power plant has a Nucleum",
            ),
            Most(industry.bonus, "the site has the highest Uranium bonus"),
            BY_CITY_NUMBER,
            Prefer(~industry.red),
        ],
    ),
]
