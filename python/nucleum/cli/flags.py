"""Fits the shared flags to one command."""

import inspect
from collections.abc import Callable, Collection, Mapping
from copy import copy
from functools import wraps
from typing import Annotated, Any, get_args

Command = Callable[..., None]


def adjust_flags(
    *, only: Collection[str] | None = None, helps: Mapping[str, str] | None = None
) -> Callable[[Command], Command]:
    """Keeps `only` these flags, leaving the others at their defaults, and replaces `helps`."""

    def adjust(command: Command) -> Command:
        parameters = dict(inspect.signature(command).parameters)
        for name, text in (helps or {}).items():
            kind, option = get_args(parameters[name].annotation)
            option = copy(option)
            option.help = text
            parameters[name] = parameters[name].replace(annotation=Annotated[kind, option])
        dropped = [name for name in parameters if only is not None and name not in only]
        defaults = {name: parameters.pop(name).default for name in dropped}

        @wraps(command)
        def run(**given: Any) -> None:
            command(**defaults, **given)

        vars(run)["__signature__"] = inspect.Signature(list(parameters.values()))
        run.__annotations__ = {name: each.annotation for name, each in parameters.items()}
        return run

    return adjust
