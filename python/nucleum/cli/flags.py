"""Lets commands share a group of flags, which Typer has no way to declare."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import wraps
from typing import Annotated, Any, get_args

import typer

Command = Callable[..., None]


def with_flags(
    name: str,
    group: Callable[..., object],
    *,
    only: Collection[str] | None = None,
    helps: Mapping[str, str] | None = None,
) -> Callable[[Command], Command]:
    """Shows the parameters of `group` in place of the parameter `name`, which gets its result.

    `only` leaves the group's other flags at their defaults, and `helps` rewords some of them.
    """
    flags = {n: p for n, p in inspect.signature(group).parameters.items() if not only or n in only}
    for flag, text in (helps or {}).items():
        kind, old = get_args(flags[flag].annotation)
        option = typer.Option(metavar=old.metavar, help=text)
        flags[flag] = flags[flag].replace(annotation=Annotated[kind, option])

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            command(**{name: group(**{flag: given.pop(flag) for flag in flags})}, **given)

        own = inspect.signature(command).parameters.values()
        parameters = [new for old in own for new in (flags.values() if old.name == name else [old])]
        # Typer reads both the signature and the annotations.
        vars(run)["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate
