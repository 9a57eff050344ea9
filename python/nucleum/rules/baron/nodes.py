"""What a Baron's rules are made of: values, the steps of a choice, and what it does."""

from __future__ import annotations

from collections import abc
from typing import Annotated, Literal, TypeAlias

import msgspec

from nucleum.rules.declaration import Amount, Declaration

Kind: TypeAlias = Literal[
    "tile",
    "half",
    "building",
    "site",
    "industry",
    "city",
    "plant",
    "rail",
    "way",
    "contract",
    "lane",
    "area",
    "setup_card",
    "specialization",
    "space",
]
"""What a Baron can pick. It holds on to one thing of each kind until its step is over."""

Link: TypeAlias = Literal[
    "site.city",
    "industry.city",
    "plant.city",
    "setup_card.city",
    "site.building",
    "tile.next",
    "way.half",
]
"""From one thing to another: `tile.next` in the queue; `way.half`, the only half that matches."""

Operation: TypeAlias = Literal[
    "stop",
    "count_as_action",
    "roll",
    "use_die",
    "draw_logic_card",
    "discard_logic_card",
    "unbox_tile",
    "take_tile",
    "box_tile",
    "refill_market",
    "put_back",
    "shuffle",
    "put_stopblock_last",
    "take_contract",
    "discard_contracts",
    "build",
    "industrialize",
    "industrialize_special",
    "lay",
    "place_boat",
    "flip",
    "import_coal",
    "place_marker",
    "lower_flag",
    "specialize",
    "reveal_park",
    "reveal_setup_card",
]
"""The mechanisms that an engine offers. docs/appendix/baron.md specifies each."""

Cause: TypeAlias = Literal[
    "setup",
    "income",
    "urbanize",
    "industrialize",
    "develop",
    "contract",
    "energize",
    "railway",
    "boat",
    "subsidize",
    "patron",
]
"""What the event of a gain or a payment gives as its cause."""

Text: TypeAlias = Annotated[str, msgspec.Meta(max_length=400)]
"""`{field}` is filled in, and a part in square brackets is left out if a field in it is empty."""


class _Value(Declaration, frozen=True):
    """A whole number; as a condition, it holds unless it is 0. Operators combine values."""

    def __and__(self, other: Value) -> Op:
        return _joined("and", self, other)

    def __or__(self, other: Value) -> Op:
        return _joined("or", self, other)

    def __add__(self, other: Value) -> Op:
        return _joined("+", self, other)

    def __mul__(self, other: Value) -> Op:
        return _joined("*", self, other)

    def __radd__(self, other: int) -> Op:
        return _joined("+", other, self)

    def __rmul__(self, other: int) -> Op:
        return _joined("*", other, self)

    def __neg__(self) -> Op:
        return _joined("*", -1, self)

    def __rsub__(self, other: int) -> Op:
        return other + -self

    def __sub__(self, other: Value) -> Op:
        return self + -other

    def __invert__(self) -> Op:
        return _joined("not", self)

    def __lt__(self, other: Value) -> Op:
        return _joined("<", self, other)

    def __gt__(self, other: Value) -> Op:
        return _joined("<", other, self)

    def __le__(self, other: Value) -> Op:
        return ~(self > other)

    def __ge__(self, other: Value) -> Op:
        return ~(self < other)

    def __bool__(self) -> bool:
        raise TypeError("a Baron's condition is not known yet: combine it with &, | and ~")


Operator: TypeAlias = Literal["and", "or", "not", "+", "*", "<"]


def _joined(operator: Operator, *parts: object) -> Op:
    flat: list[Value] = []
    for part in parts:
        alike = isinstance(part, Op) and part.operator == operator not in ("not", "<")
        flat += part.parts if alike else [part]  # type: ignore[attr-defined, list-item]
    return Op(operator, tuple(flat))


class Op(_Value, frozen=True):
    """What the operators build. A condition that holds counts as 1."""

    operator: Operator
    parts: abc.Sequence[Value]


class Fact(_Value, frozen=True):
    """One of `facts`, about the Baron or about the thing of its kind that it looks at."""

    name: str
    of: abc.Sequence[str] = ()


class Count(_Value, frozen=True):
    """How many things of a kind meet a condition."""

    kind: Kind
    where: Value


class Via(_Value, frozen=True):
    """A value of the thing that a link leads to; 0 if it leads nowhere."""

    link: Link
    value: Value


class Joined(_Value, frozen=True):
    """Whether lines of any owner join the city to a plant that meets the condition."""

    where: Value = 1


class Picked(_Value, frozen=True):
    """Whether the Baron looks at a thing of this kind, as it does after a pick that found one."""

    kind: Kind


class Use(_Value, frozen=True):
    """The rule of this name. Within a card's own version of it: the version that it replaces."""

    rule: str


class If(_Value, frozen=True):
    """One of two values, or of two lists of steps."""

    when: Value
    then: Body
    otherwise: Body = ()


class Require(Declaration, frozen=True):
    """Keep the candidates that meet the condition. `why` is the reason if none is left."""

    when: Value
    why: Text = ""


class Prefer(Declaration, frozen=True):
    """Keep those that meet the condition, unless none does."""

    when: Value
    why: Text = ""


class Most(Declaration, frozen=True):
    """Keep those with the highest value."""

    value: Value
    why: Text = ""


class Fewest(Declaration, frozen=True):
    """Keep those with the lowest value."""

    value: Value
    why: Text = ""


class FirstOf(Declaration, frozen=True):
    """Keep those that meet the first option that any meets. `why` is the reason if none does."""

    options: abc.Sequence[Prefer]
    why: Text = ""


class ByCard(Declaration, frozen=True):
    """Break a tie by the Logic card: its order of Buildings, or its city or lane number."""

    why: Text = ""


class ByLot(Declaration, frozen=True):
    """Break a tie at random."""

    why: Text = ""


class Pick(Declaration, frozen=True):
    """Narrow all things of a kind down, step by step, and take the first that is left.

    The reason is that of the last step that narrowed them, or else `why`.
    """

    kind: Kind
    steps: abc.Sequence[Node] = ()
    why: Text = ""
    then: Body = ()
    otherwise: Body = ()


class Say(Declaration, frozen=True):
    """Tell a step. `{kind}` is the thing picked in `text`, and the reason for it in `why`."""

    text: Text
    why: Text = ""
    amount: Value = 0


class Gain(Declaration, frozen=True):
    """Gain up to 255 of each; Workers that the reserve lacks are lost. With `why`, it is told."""

    cause: Cause
    why: Text = ""
    thaler: Value = 0
    workers: Value = 0
    vp: Value = 0


class Pay(Declaration, frozen=True):
    """Pay Thaler, as far as it has them."""

    cause: Cause
    thaler: Value


class Do(Declaration, frozen=True):
    """Carry out an operation with the things picked. One that the position forbids does nothing."""

    operation: Operation


class Enqueue(Declaration, frozen=True):
    """Put the starting and special tiles that meet the condition at the front of the queue."""

    where: Value


class Next(Declaration, frozen=True):
    """Make these rules the next steps, in this order and ahead of all that wait already."""

    jobs: abc.Sequence[str]
    times: Value = 1
    following: bool = False
    """The steps are about the tile after the picked one."""


class Resolve(Declaration, frozen=True):
    """Take the matched halves, or else the picked tile's, from the lowest `priority` up.

    A main action is the rule of its name. Any other half is resolved by `subsidize`.
    """

    priority: Value
    subsidize: Body


Value: TypeAlias = (
    Annotated[int, msgspec.Meta(ge=-1000, le=1000)]
    | Op
    | Fact
    | Count
    | Via
    | Joined
    | Picked
    | Use
    | If
)
Narrowing: TypeAlias = Require | Prefer | Most | Fewest | FirstOf | ByCard | ByLot
Deed: TypeAlias = Pick | Say | Gain | Pay | Do | Enqueue | Next | Resolve
Node: TypeAlias = Value | Narrowing | Deed
Body: TypeAlias = Node | abc.Sequence[Node]


def each_node(body: Body) -> abc.Sequence[Node]:
    return body if isinstance(body, abc.Sequence) else (body,)


class Rule(Declaration, frozen=True):
    """A named value, list of narrowing steps or list of deeds, with its text for people."""

    name: Annotated[str, msgspec.Meta(min_length=1, max_length=60)]
    text: Annotated[str, msgspec.Meta(max_length=1000)]
    body: Body


class BaronCard(Declaration, frozen=True):
    """Rules that replace those of the same name while a Baron has the card.

    Every Baron has it, unless it names an Experiment or a Specialization. Only such a general card
    can change the fields from `die` on; None keeps what was.
    """

    name: str
    rules: abc.Sequence[Rule] = ()
    experiment: str | None = None
    specialization: str | None = None
    government_bonus: bool = False
    """Its Government Buildings score 1 more for each Building."""
    die: (
        Annotated[
            abc.Sequence[Annotated[int, msgspec.Meta(ge=1, le=20)]],
            msgspec.Meta(min_length=1, max_length=20),
        ]
        | None
    ) = None
    reaches_flag: bool | None = None
    """Whether its VP can meet that end condition."""
    fee_vp: Amount | None = None
    """For each of its Turbines that the player uses."""
    inauguration_vp: Amount | None = None
    """For each income step of an inauguration."""
    leftover_vp: Amount | None = None
    """For each Thaler and Worker at the end."""
    milestone_vp: tuple[Amount, Amount, Amount, Amount] | None = None
    """For each time that it meets a Milestone tile, from the lowest."""

    def terms(self) -> dict[str, object]:
        """Those of the fields from `die` on that it sets."""
        fields = self.__struct_fields__[self.__struct_fields__.index("die") :]
        return {field: value for field in fields if (value := getattr(self, field)) is not None}
