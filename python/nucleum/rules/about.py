"""What a modifier or an event says of itself: its words, and how a test brings it into play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from inspect import get_annotations
from typing import Any, Literal, get_args

Opening = Literal[
    "railway", "urbanize", "industrialize", "energize", "contract", "develop", "income", "recharge"
]
"""How a generated turn begins: with a railway, with an effect whose text has the word, or with
nothing played, so that a Recharge is open. A power that asks for several gets the first."""


@dataclass(frozen=True, eq=False)
class About:
    """The wording of a modifier or an event, and what a generated position needs for it to act."""

    words: str
    """What players read. `{}` stands for a modifier's amount."""
    opening: Opening | None
    """None if any turn will do."""
    seat: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """What its owner holds: for fields of `verify.generation.plans.Plan`, values to pick from."""
    action: str | None = None
    """The first word of an action that the test should prefer."""
    own_turbines: bool = False
    """Whether every seat must have built its Experiment's own Turbine."""
    short_of_contract: bool = False
    """Whether its owner must be 1 short of a Contract's requirement."""

    def __post_init__(self) -> None:
        # Type checkers do not look inside `Annotated`.
        if self.opening not in (None, *get_args(Opening)):
            raise ValueError(f"the opening {self.opening!r} is none of {get_args(Opening)}")


def about_fields(declaration: type) -> dict[str, About]:
    """The `About` that ends each field's annotation. Raises `TypeError` if a field has none."""
    found: dict[str, Any] = {}
    for name, hint in get_annotations(declaration).items():
        found[name] = (None, *get_args(hint))[-1]
        if not isinstance(found[name], About):
            raise TypeError(f"{declaration.__name__}.{name} must be Annotated[type, About(...)]")
    return found
