"""The Sly Baron of the Australia rulebook."""

from nucleum.baron.develop import cheapest
from nucleum.rules.baron import BaronCard, Do, Gain, If, Rule, Say, Use, baron

_HAS_ENOUGH = baron.behind >= 8

SLY = BaronCard(
    "Sly Baron",
    [
        Rule(
            "place the extra tile",
            "It goes behind the stopblock.",
            [Do("unbox_tile"), Do("put_back")],
        ),
        Rule("Thaler income", "At each Recharge.", 3),
        Rule("Worker income", "At each Recharge.", 2),
        Rule("VP income", "At each Recharge.", 4),
        Rule(
            "keep the tile",
            "With 8 tiles behind the stopblock, it returns what it takes to the box.",
            If(_HAS_ENOUGH, [Say("boxes {tile}", "{tile}"), Do("box_tile")], Use("keep the tile")),
        ),
        Rule(
            "another tile",
            "When it boxes tiles, it repeats the last step to reach two.",
            If(_HAS_ENOUGH, cheapest(1, "the cheapest tile")),
        ),
        Rule(
            "after taking tiles",
            "For boxing tiles it gains 1 Worker and 2 VP.",
            If(_HAS_ENOUGH, Gain("develop", "a Sly Baron has enough tiles", workers=1, vp=2)),
        ),
    ],
    reaches_flag=True,
)
