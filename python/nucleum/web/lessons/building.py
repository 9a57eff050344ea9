"""The first lessons: from a Building on the map to electricity from Uranium."""

from nucleum.web.lessons import pieces as p
from nucleum.web.lessons.script import Lesson, Step, position

_START = {"buildings": [p.building("Residence I", "Grimma 1")], "turbines": [p.TURBINE]}
_FACTORY = p.building("Factory I", "Leipzig 4")
_ONE_LIT = _START | {"buildings": [p.BOTH_LIT[0], _FACTORY], "achievements": 2}

BUILD = Lesson(
    "build",
    "Your first turn",
    position({}, p.RIVAL),
    (
        Step(
            """You are Blue. Whoever has the most victory points (VP) at the end wins. You earn
            most by putting Buildings in cities and bringing them electricity. Point at or hold
            anything on the table to learn what it is.""",
        ),
        Step(
            """This is what you own. From the left: Thaler (money), Workers, Uranium, Achievements
            and VP. The score beside your name is what you would end with now. Leftover Thaler and
            Workers count a little, so it can dip when you spend them.""",
            look="seat",
        ),
        Step(
            """Your board holds your Buildings. This is Residence I. From the left: it costs 2
            Thaler and needs 2 electricity. Once it has that, it gives a reward, and 1 VP at the
            end.""",
            look="building:Residence I",
        ),
        Step(
            """A turn is one of three things: play a tile, lay a tile as a railway, or Recharge.
            Your Action tiles lie at the bottom. Each half of a tile is one action.""",
            "Pick the tile in the orange frame, then “Play it for its actions”.",
            "play SA3",
        ),
        Step(
            """The house is Urbanize: pay Thaler for a Building from your board, and put it on a
            site with the same icon. Your first one may go in any city.""",
            "Pick Urbanize, then Residence I, then the house in Grimma.",
            "do urbanize, build Residence I, site Grimma 1",
        ),
        Step(
            """The cog is Industrialize: pay Workers for a Mine or a Turbine. A Turbine stands in
            a power plant and helps you for the rest of the game. This one makes coal cheaper.""",
            "Pick Industrialize, then the Turbine of row 1, and build it in Grimma.",
            "do industrialize, turbine 1",
        ),
        Step(
            """That was a whole turn. The tile is grey now, and fills one of your 8 slots until you
            Recharge. The blue band round Grimma shows your network: from now on you build only in
            its cities.""",
            look="map:Grimma_1, map:Grimma_turbine_1",
        ),
    ),
)

RAILWAYS = Lesson(
    "railways",
    "Railways and networks",
    position(_START | {"played": ["SA3"]}, p.RIVAL, turn=2),
    (
        Step(
            """To reach more cities, lay a tile as a railway. That costs 1 Worker, and the tile
            is gone for good. But if the coloured end of a half touches a city of that colour, it
            is a match, and you use that half once more.""",
            "Lay the framed tile between Leipzig and Grimma, with its white end (W) at Leipzig.",
            "rail SA2, lay Leipzig-Grimma 1 reversed",
        ),
        Step(
            """Leipzig is white, so the white half matches. It moves your Thaler income one step
            on. Income is paid whenever you Recharge.""",
            "Take the Thaler income.",
            "do 1 thaler income",
            reply="play SB3, do 1 thaler income, done",
        ),
        Step(
            """Leipzig is in your network now, and it is your turn again. The tile with five icons
            is your Special Directive: any one of the five actions. “1 Thaler off” is a discount on
            that action.""",
            "Play the Special Directive.",
            "play Directive",
        ),
        Step(
            """Cities outside your network are greyed. A red site takes any Building, but costs 2
            Thaler more. A site with two icons must wait while its city has a free site with just
            your Building's icon.""",
            "Urbanize: put Factory I in Leipzig, on the site that is not red.",
            "do urbanize*, build Factory I, site Leipzig 4",
        ),
        Step(
            """A railway need not touch your network. It may go next to any city or any tile, and
            far away it starts another network of yours, where you can build too.""",
        ),
        Step(
            """You have two Buildings, but neither scores until it has electricity. If you are ever
            short of money, a Worker can become 1 Thaler, and a Uranium a Worker.""",
            look="map:Leipzig_4, map:Grimma_1",
        ),
    ),
)

COAL = Lesson(
    "coal",
    "Energize with coal",
    position(
        _START | {"buildings": [*_START["buildings"], _FACTORY], "railways": [p.TO_LEIPZIG]},
        p.RIVAL,
        turn=6,
    ),
    (
        Step(
            """Fuel travels to a power plant, and electricity from there to a Building. Both need
            lines: links with a railway on every space. Ruhr coal enters at Leipzig, and your
            line takes it to the plant in Grimma.""",
            look="map:Leipzig-Grimma_1, map:coal_from_Ruhr, map:Grimma_plant",
        ),
        Step("The lightning is Energize.", "Play the tile with the lightning.", "play SA4"),
        Step(
            """Your Residence needs 2 electricity, and each coal makes 1. You buy the coal now,
            and your Turbine takes 1 Thaler off.""",
            "Pick Energize, choose the Residence in Grimma, and confirm.",
            "do energize, power Grimma 1, import 2*",
        ),
        Step(
            """It is energized for good, and will score its VP. You also gained its reward, and 2
            Achievements: one for each electricity that it needed. The tile has a second half,
            which you could also skip.""",
            "Use it: pay 1 Thaler for a step of income.",
            "do pay*",
        ),
        Step(
            "There are three income tracks: Thaler, Workers and VP.",
            "Pick any one to advance.",
            "advance *",
        ),
        Step(
            """Each coal that anyone buys makes later coal dearer, for the whole game. Large
            Buildings need a better fuel. A real game also has Neutral Buildings, marked N, which
            anyone may energize for their rewards.""",
            look="map:coal_from_Ruhr",
        ),
    ),
)

URANIUM = Lesson(
    "uranium",
    "Mines and Uranium",
    position(
        _ONE_LIT | {"thaler": 6, "workers": 3, "railways": [p.TO_LEIPZIG]},
        p.RIVAL_WITH_RAILWAY,
        turn=8,
    ),
    (
        Step(
            """Chemnitz has a site for a Mine, and Yellow has laid half of the link to it. A half
            also matches the tile beside it. Yellow's free end is wild (★), so any colour fits.""",
            "Finish the link with the framed tile, with its cog on Grimma's side.",
            "rail SA3, lay Grimma-Chemnitz 2 reversed",
        ),
        Step(
            """The cog matches, so you may Industrialize. A new Mine brings 1 Uranium for each
            Mine that you then have. Having both pieces of row 1 also gives 1 VP.""",
            "Build the Mine of row 1 in Chemnitz.",
            "do industrialize, mine 1",
            reply="do 2 thaler, play SB3, do 1 thaler income, done",
        ),
        Step(
            """A match of two tiles pays both owners, so Yellow took 2 Thaler. Finishing the line
            gave you both VP income: its inauguration. Anyone's fuel and electricity may use it.""",
            "Your turn again. Play the tile with the lightning.",
            "play SA4",
        ),
        Step(
            """Each Uranium makes 2 electricity, and costs nothing. It burns only in a plant with
            a Nucleum, as in Grimma. Your Factory needs 3.""",
            "Energize it with 1 Uranium and 1 coal.",
            "do energize, burn 1*, import 1*",
        ),
        Step(
            """Mine, plant, Building: that chain is the heart of the game. A plant burns 1 Uranium
            in an Energize, and 1 more for each of your Turbines in it. Coal has no such limit.""",
            look="map:Grimma_plant, map:Chemnitz_mine_1, map:Leipzig_4",
        ),
    ),
)
