"""The later lessons: from Contracts to the end of the game."""

from nucleum.web.lessons import pieces as p
from nucleum.web.lessons.script import Lesson, Step, position

_BLUE = {
    "buildings": p.BOTH_LIT,
    "turbines": [p.TURBINE],
    "mines": [p.mine(0)],
    "railways": [p.TO_LEIPZIG, p.TO_CHEMNITZ],
    "achievements": 5,
    "income": {"thaler": 2, "workers": 1, "vp": 2},
}
_RECHARGED = _BLUE | {"achievements": 0, "markers": [8], "thaler": 8, "mines": [p.mine(2)]}
_RIVAL = p.RIVAL_WITH_RAILWAY | {"markers": [3]}

CONTRACTS = Lesson(
    "contracts",
    "Contracts",
    position(_BLUE, p.RIVAL_WITH_RAILWAY, turn=12),
    (
        Step(
            """A Contract rewards you for having something. Silver and Gold ones must first be
            taken to your board. Purple ones are a race, open to all. Each shows your count.""",
            look="contract:C10, contract:C37",
        ),
        Step(
            "The paper is the Contract action. Your Special Directive has it.",
            "Play the Special Directive.",
            "play Directive",
        ),
        Step(
            "Each Contract space on your board gives a small reward when you fill it.",
            "Take the Contract for 2 energized Buildings, and put it on the space with 2 Thaler.",
            "do contract, take C10, space 1",
        ),
        Step(
            """Whenever you play a tile, any tile, you may also fulfill one Contract. You have 2
            energized Buildings already, and you give nothing up.""",
            "Fulfill the Contract that you have just taken.",
            "fulfill C10",
        ),
        Step(
            """That gave VP and Thaler, and the space is free again. Take Contracts that fit what
            you want to build anyway.""",
            look="seat",
        ),
    ),
)

DEVELOP = Lesson(
    "develop",
    "New tiles and Technologies",
    position(_BLUE | {"contracts": [None, None, None, "C02"]}, p.RIVAL_WITH_RAILWAY, turn=14),
    (
        Step(
            "Railways use up your tiles. The fifth action, Develop, buys new ones.",
            "Play the tile that shows a blue box with a plus.",
            "play SA1",
        ),
        Step(
            """Prices stand under the market. You may buy a second tile too, for 2 Thaler on top of
            its price.""",
            "Develop: pick any tile of the market, then “Only this tile”.",
            "do develop, buy *, done",
        ),
        Step(
            """The tile is yours to use from the next turn on. Everyone starts with a Contract, and
            yours is met: your Residence and Turbine are two Structures in a purple city.""",
            "Fulfill it.",
            "fulfill C02",
        ),
        Step(
            """The bulb is a Technology: a power that only your Experiment has. This reward unlocks
            one of level 1 (L1). Energized Laboratories unlock them too.""",
            "Unlock “after an Energize: 1 Thaler”.",
            "unlock A2",
        ),
        Step(
            "Those are all five actions: Urbanize, Industrialize, Energize, Contract and Develop.",
            look="technology:A2",
        ),
    ),
)

RECHARGE = Lesson(
    "recharge",
    "Recharge and Milestones",
    position(
        _BLUE
        | {"thaler": 0, "workers": 0, "achievements": 8, "played": ["SA1", "SA4", "Directive"]},
        _RIVAL,
        {"nucleums": ["Plauen", "Grimma"]},
        turn=16,
    ),
    (
        Step(
            """You are out of tiles and money. The third kind of turn, Recharge, pays your income
            and brings your played tiles back. The more you have played, the further each track
            may pay: up to the green bar.""",
            look="income",
        ),
        Step(
            "A Recharge also spends all your Achievements, so energize before you take one.",
            "Recharge.",
            "recharge",
        ),
        Step(
            """With 8 Achievements your Milestone marker may go on any space up to 8. At the end it
            scores what its row names, times the small number. On 8, that is 3 VP for each of your
            Residences.""",
            "Put it on 8, above Yellow's marker.",
            "marker 8",
        ),
        Step(
            "You are first in a row with a Nucleum. Give it to a plant, and gain its bonus.",
            "Put it in Zittau's plant, for 2 Thaler.",
            "nucleum Zittau",
        ),
        Step(
            """Everyone has now recharged once, so King's Day was held: the highest marker, yours,
            gained 6 VP, and the next 2. Beware of a Recharge with no Achievements: a marker on 0
            costs 3 VP.""",
            look="marker:8",
        ),
    ),
)

ALONE = Lesson(
    "alone",
    "Try it yourself",
    position(
        _RECHARGED | {"buildings": [*p.BOTH_LIT, p.building("Residence II", "Zwickau 1")]},
        _RIVAL,
        turn=20,
    ),
    (
        Step(
            "Your Residence II in Zwickau needs 4 electricity, but no line leads there yet.",
            "Find the one railway that lets you energize it in this very turn.",
            "rail SA4, lay Chemnitz-Zwickau 1 reversed",
            look="map:Zwickau_1",
            nudge="Join Zwickau to Chemnitz, so that the lightning matches purple Zwickau.",
        ),
        Step(
            "Well found: the railway counts at once, and the lightning matches.",
            "Energize the Residence, with any fuel.",
            "do energize",
            nudge="Pick Energize, and confirm.",
        ),
        Step("A railway and an action in one turn: good matches are how games are won."),
    ),
)

END = Lesson(
    "end",
    "The end of the game",
    position(
        _RECHARGED
        | {"vp": 71, "markers": [5, 8, 10], "played": ["SA1", "SA4"]}
        | {"buildings": [*p.BOTH_LIT, p.building("Factory II", "Chemnitz 1")]},
        _RIVAL | {"vp": 90, "markers": [3, 7, 11], "played": ["SB2"]},
        {"removed_contracts": [f"C{n:02}" for n in (5, 6, 7, 8, *range(23, 31))]},
        turn=60,
        turns_left=1,
    ),
    (
        Step(
            """There are five end conditions. Once three are met (two, with more players), the round
            is finished and one more is played. Here that has happened: this is your last turn.""",
            look="ends",
        ),
        Step(
            """The score beside each name is what the seat would end with: its VP, plus Milestones,
            energized Buildings and leftovers. Yellow is just ahead.""",
            "Play your last tile.",
            "play Directive",
            nudge="Only a tile gives you an action now.",
        ),
        Step(
            "You have one action left.",
            "Find a way to win the game.",
            "do energize*",
            nudge="Your Factory II in Chemnitz is not energized yet.",
            reply="play SB3, do 1 thaler income, done",
        ),
        Step(
            """You win! Pick a row of the score to see how it arises. Now try a whole game.
            There, Hint suggests a turn, Undo takes one back, and Help has every rule.""",
        ),
    ),
)
