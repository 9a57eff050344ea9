"""A Baron of your own: another rule for Subsidize, and a Challenge. See docs/guides/content.md.

Both cards are made up. Declare those from your box in the same way.
"""

import nucleum
from nucleum.rules.baron import BaronCard, Gain, If, Prefer, Rule, Use, baron, city, half, site

SUBSIDIZE = BaronCard(
    "House rule for Subsidize",
    [
        Rule(
            "gain of Subsidize",
            "It gains 2 VP for an income step, and else 1 Thaler.",
            If(
                half.gives("income_steps", "other"),
                Gain("subsidize", "our rule for income", vp=2),
                Gain("subsidize", "our rule for any other half", thaler=1),
            ),
        ),
    ],
)

CHALLENGE = BaronCard(
    "In your way",
    [
        Rule(
            "city to build in",
            "Before all else, it builds in the player's network.",
            [
                Prefer(site.city_is(city.in_players_network), "it gets in the player's way"),
                Use("city to build in"),
            ],
        ),
        Rule("VP income", "1 more for each of its markers.", Use("VP income") + baron.markers),
    ],
    milestone_vp=(3, 5, 7, 9),
)

if __name__ == "__main__":
    for name, cards in {"as printed": [], "with both cards": [SUBSIDIZE, CHALLENGE]}.items():
        root = nucleum.Game(players=1, content=cards, chance="explicit")
        games = root.playout(2000, seed=1, threads=2, policy="greedy")
        print(f"The Baron {name} scores {games.scores[:, 1].mean():.1f} VP against Greedy.")
