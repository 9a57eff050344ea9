"""Amounts of resources, income steps and tokens in words."""

from functools import lru_cache

from nucleum.formats.log import Change

UNITS = {
    "vp": ("VP", "VP"),
    "thaler": ("Thaler", "Thaler"),
    "workers": ("Worker", "Workers"),
    "uranium": ("Uranium", "Uranium"),
    "achievements": ("Achievement", "Achievements"),
    "thaler_income": ("Thaler income", "Thaler income"),
    "worker_income": ("Worker income", "Worker income"),
    "vp_income": ("VP income", "VP income"),
    "any_income": ("income of any kind", "income of any kind"),
    "technology_points": ("Technology point", "Technology points"),
    "special_vp": ("Special VP", "Special VP"),
    "potential": ("Potential tile", "Potential tiles"),
    "penalty": ("VP at the end", "VP at the end"),
}
"""The singular and the plural of all that a seat counts."""


@lru_cache(maxsize=1024)
def amount_words(amount: int, unit: str, signed: bool = False) -> str:
    """As "1 Worker" or "+2 Workers"."""
    sign = "\N{MINUS SIGN}" if amount < 0 else "+" * signed
    return f"{sign}{abs(amount)} {UNITS[unit][abs(amount) != 1]}"


@lru_cache(maxsize=4096)
def changes_words(changes: tuple[Change, ...], own: int | None, names: tuple[str, ...]) -> str:
    """The changes of seat `own`, then those of the others by name.

    A payment is not set off against a gain, and what was converted is told apart.
    """
    totals: dict[int | None, dict[tuple[str, bool], int]] = {own: {}}
    converted: dict[str, int] = {}
    for change in changes:
        if change.cause == "conversion":
            converted[change.resource] = converted.get(change.resource, 0) + change.amount
        else:
            sums, key = totals.setdefault(change.seat, {}), (change.resource, change.amount > 0)
            sums[key] = sums.get(key, 0) + change.amount
    groups = [
        ("" if seat is None or seat == own else f"{names[seat]} ")
        + ", ".join([amount_words(amount, unit, True) for (unit, _), amount in sums.items()])
        for seat, sums in totals.items()
        if sums
    ]
    if converted:
        given, got = (
            " and ".join(
                amount_words(abs(n), unit) for unit, n in converted.items() if n * sign > 0
            )
            for sign in (-1, 1)
        )
        groups.append(f"{given} converted into {got}")
    return "; ".join(groups)
