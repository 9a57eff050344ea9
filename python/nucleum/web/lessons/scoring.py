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
            """Each railway costs a tile for good, and with few tiles you must Recharge often. The
            fifth action, Develop, buys new ones. Buy early: a tile serves you all game.""",
            "Play the tile that shows a blue box with a plus.",
            "play SA1",
        ),
        Step(
            """Prices stand under the market. You may buy a second tile too, for 2 Thaler on top of
            its price. In your first turns, two are often worth it.""",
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
            """With 8 Achievements your Milestone marker may go on any space up to 8. Its row, or
            segment, names what it scores at the end, and its colour, or tier, how much. On 8, that
            is 3 VP for each of your Residences.""",
            "Put it on 8, above Yellow's marker.",
            "marker 8",
        ),
        Step(
            """You may have only one marker in each tier, so this colour is now closed to you. You
            are first in a segment with a Nucleum: give it to a plant, and gain its bonus.""",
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
            "Find a railway that lets you energize it in this very turn.",
            "rail SA4, lay Chemnitz-Zwickau 1 reversed | rail SA4, lay Plauen-Zwickau 1 reversed",
            look="map:Zwickau_1",
            nudge="Join Zwickau to Chemnitz or Plauen, with the lightning at purple Zwickau.",
            flaw="It takes both a line from Zwickau to a plant, and a match for the lightning.",
        ),
        Step(
            "Well found: the railway counts at once, and the lightning matches.",
            "Energize the Residence, with any fuel.",
            "do energize",
            nudge="Pick Energize, and confirm.",
            flaw="That would throw the match away.",
        ),
        Step(
            """A railway and an action in one turn, but your lightning tile is gone for good. Even
            a double match can cost too much while you have few tiles, so Develop first.""",
        ),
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
        {
            # Blue meets none of these, so a win takes a single action.
            "offer": ["C13", "C14", "C32", "C31"],
            "removed_contracts": [f"C{n:02}" for n in (5, 6, 7, 8, *range(23, 31))],
        },
        turn=60,
        turns_left=1,
    ),
    (
        Step(
            """There are five end conditions, and whoever meets one gains 3 VP. Once three are met
            (two, with more players), the round is finished and one more is played. Here that has
            happened: this is your last turn.""",
            look="ends",
        ),
        Step(
            """At the end, energized Buildings in Praha score double. Achievements that you still
            hold place one final marker for you. Your last Technology is a Goal: once unlocked, it
            scores what it names.""",
            look="map:Praha, technology:A8",
        ),
        Step(
            """The score beside each name is what the seat would end with: its VP, plus Milestones,
            Goals, energized Buildings, high income and leftovers. Yellow is just ahead.""",
            "Play your last tile.",
            "play Directive",
            nudge="Only a tile gives you an action now.",
            flaw="After a Recharge, Yellow would still be ahead.",
        ),
        Step(
            "You have one action left.",
            "Find a way to win the game.",
            "do energize* | do urbanize*, build Residence *",
            nudge="Factory II is not energized yet, and your marker on 8 scores Residences.",
            flaw="That would not put you ahead of Yellow.",
            reply="play SB3, do 1 thaler income, done",
        ),
        Step(
            """You win! Pick a row of the score to see how it arises. Now try a whole game.
            There, Hint suggests a turn, Undo takes one back, and Help has every rule.""",
        ),
    ),
)
