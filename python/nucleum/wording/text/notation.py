"""How to read `to_text`, and how to write actions and turns."""

from collections.abc import Iterator
from string import Formatter

from nucleum.editions.action_list import WORDING
from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.rules import effects as e
from nucleum.rules.notation import effect_text
from nucleum.wording.effects import plain_words
from nucleum.wording.glossary.term import term

READING = (
    term(
        "position",
        "The position",
        """It lists the map, the side board, what is printed on the player boards and Buildings,
        each seat, what the others did since your last turn, and under "Now" what is being decided,
        with every legal action on a line of its own. The sites of a city A are "A 1" for a
        Building, "A mine 1" and "A turbine 1". An empty urban site shows the icons that it takes. A
        Mine or Turbine is named by its row.""",
    ),
    term(
        "tiles",
        "Tiles and links",
        """A tile is NAME [first half (colour) | second half (colour)]. The spaces of the link
        "A-B" count from A: space 1 touches A, and the last touches B. A tile is laid with its
        first half toward A, or with "reversed" toward B. On unfinished links, halves are listed as
        they lie, from A to B. The income after a link is its inauguration.""",
    ),
)
WRITING = (
    term(
        "answers",
        "Your answer",
        """A turn is a series of small actions. Answer with one of the legal actions, exactly as it
        is listed, or with several joined by ";", of which the first is listed and each is legal
        after those before it. You may stop anywhere: you then see the new position, and go on. If
        one action is illegal, none is taken.""",
    ),
    term(
        "forced",
        "Forced actions",
        """Once a turn is open, any decision with only one legal action is taken for you, so a turn
        usually ends by itself. Within an answer you may write such a step or leave it out.""",
    ),
    term(
        "stops",
        "Where an answer must stop",
        """It cannot go on past the end of your turn, a rival's decision or a draw. Buying tiles
        and taking a Contract both end in a draw. You are asked again if you have more to do.""",
    ),
)
_ORDER = {
    "play": """Playing a tile: `play TILE`, then `do EFFECT` for each half that you use, each
        followed by its own choices. `fulfill CONTRACT` goes before, between or after them. `done`
        gives up what is left.""",
    "rail": """A railway: `rail TILE; lay A-B 1` or `lay A-B 1 reversed`, then `do EFFECT` for each
        match that you use, or `done`.""",
    "recharge": "A Recharge: `recharge; marker SPACE`, and `nucleum PLANT` if that frees one.",
    "do": """Write an effect whole, with its modifiers, as in `do urbanize -2 thaler`. For "X or Y"
        write `do X` or `do Y`. Rewards without a choice come by themselves.""",
    "build": "After `do urbanize`: `build`, `site`.",
    "mine": """After `do industrialize`: `mine` or `turbine`, `site`, then `store` for each cube,
        unless only one Mine has room or all fill up.""",
    "coal_mine": "For a Coal Mine: `do industrialize`, `coal mine`, `site`.",
    "buy": "After `do develop`: `buy`, then a second `buy` or `done`.",
    "take": "After `do contract`: `take`, `space`.",
    "power": """After `do energize`: `power`, `plant`, then `burn` for each usable Mine by row,
        `fee` for each rival who may be paid, and `import` for each joined coal area in the order
        listed. An amount may be 0. In `fee`, +1 is the seat after you.""",
    "copy": "With the ability, `copy` comes before `power`.",
    "enrich": "With the ability, `enrich` for each Mine comes after `import`.",
    "boat": "After `do boat`: `boat`. After a Chaining tile's effects: a second `play`, or `done`.",
    "advance": """After `any income`: `advance` with a word for each step, in the order thaler,
        workers, vp, as in `advance thaler vp`.""",
    "unlock": """After a Technology reward: `unlock` or `score`. One that works at once then asks
        `do EFFECT` or `done`.""",
    "convert_worker": """If a payment is short, `convert` follows the action's last choice, once
        for each unit.""",
    "patron": """`patron` uses a Patron. One that strengthens an action is `patron do EFFECT`, in
        place of `do EFFECT`.""",
}
"""What to know of each kind of action, for the games that have it."""
_EXAMPLES = """\
With a tile T1 [urbanize (white) | 1 vp income (green)] and a white city A:
`play T1; do urbanize; build Factory I; site A 3; do 1 vp income`
`rail T1; lay A-B 1; do urbanize; build Residence I; site A 1`"""

_MEANINGS: dict[e.Effect, str] = {
    e.Urbanize(anywhere=True): "Urbanize in any city",
    e.Industrialize(anywhere=True): "Industrialize in any city",
    e.Energize(electricity=2): "Energize with 2 electricity for free",
    e.Industrialize(uranium=1): "Industrialize, and gain 1 Uranium if you do",
    e.TakeTile(): "buy one tile from the market; this is no Develop",
    e.Gain(any_income=2): "2 income steps, on any tracks",
    e.Unlock(2): "a Technology reward of level 2",
}


def order_of_actions(edition: Edition) -> Iterator[str]:
    kinds = _kinds(edition)
    yield from (" ".join(text.split()) for kind, text in _ORDER.items() if kind in kinds)
    yield _EXAMPLES


def action_forms(edition: Edition) -> Iterator[str]:
    """Each kind of action that this game has, with capitals for what varies."""
    for form, sentence in dict.fromkeys(WORDING[kind] for kind in _kinds(edition)):
        names = {field: field.upper() for _, field, _, _ in Formatter().parse(form) if field}
        names["reversed"] = ""
        yield f"`{form.format_map(names)}`: {sentence.format_map(names)}"


def effect_forms(edition: Edition) -> Iterator[str]:
    """The keywords of this game's effects that do not explain themselves."""
    yield "`-2 thaler`, `-1 worker` after an action: a discount"
    yield from (f"`{effect_text(effect)}`: {words}" for effect, words in _MEANINGS.items())
    told: set[object] = set()
    for text, effect in index_of(edition).effects.items():
        if (keywords := _keywords(effect)) and keywords not in told:
            told.add(keywords)
            yield f"`{text}`: {plain_words(effect)}"


def _keywords(effect: e.Effect) -> tuple[object, ...]:
    """What an effect has that `_MEANINGS` does not tell, as a key for effects of its sort."""
    if e.inner_effects(effect) or isinstance(effect, e.Gain | e.GainTiles):
        return ()
    known = ("discount", "worker_discount", "electricity", "uranium", "anywhere", "level")
    fields = [f for f in effect.__struct_fields__ if f not in known and getattr(effect, f)]
    is_explained = isinstance(effect, e.ActionEffect | e.Unlock)
    return (type(effect), *fields) if fields or not is_explained else ()


def _kinds(edition: Edition) -> list[str]:
    table = edition.table
    return list(dict.fromkeys(action.kind for action in table.actions[: table.num_actions]))
