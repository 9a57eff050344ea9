"""Methods that threads may call only one at a time."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])


def locked(method: Method) -> Method:
    """Runs the method with its object's `_lock`, which is a `threading.RLock`."""

    @wraps(method)
    def with_lock(self: Any, /, *arguments: Any, **keywords: Any) -> Any:
        with self._lock:
            return method(self, *arguments, **keywords)

    return cast(Method, with_lock)
