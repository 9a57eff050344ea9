"""The base class of the vocabulary."""

from typing import Annotated

import msgspec

Amount = Annotated[int, msgspec.Meta(ge=0, le=40)]
Level = Annotated[int, msgspec.Meta(ge=1, le=3)]


class Declaration(
    msgspec.Struct,
    frozen=True,
    tag=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    repr_omit_defaults=True,
):
    """An immutable, hashable piece of content that survives a trip through JSON."""

    def __post_init__(self) -> None:
        # Lists read best in a declaration, but only tuples hash.
        for field in self.__struct_fields__:
            if isinstance(value := getattr(self, field), list):
                msgspec.structs.force_setattr(self, field, tuple(value))
