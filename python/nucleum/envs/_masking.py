"""The `masked_out` option: what an action outside the mask does."""

from typing import Any, Literal, TypeAlias

MaskedOut: TypeAlias = Literal["lose", "raise", "random"]


def migrate_masked_out(fields: dict[str, Any], spec: Any) -> None:
    """Gives today's default to an unpickled Gymnasium environment that never chose `masked_out`.

    Releases 0.1.0 and 0.2.0 stored their default, "random", like a choice. Two things tell them
    apart: the pending warning of 0.2.0, and the keywords that `gymnasium.make` keeps in `spec`.
    """
    entry_point = spec and (spec.entry_point or spec.vector_entry_point)
    made_without = str(entry_point).startswith("nucleum.envs.") and "masked_out" not in spec.kwargs
    if fields.pop("_warns", False) or made_without:
        fields["_masked_out"] = "lose"
