"""Libraries that only some users need."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing_extra(name: str) -> Iterator[None]:
    """Says how to get what an import inside it lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        cause = f"{error}: install step-arcade with its extra [{name}]"
        raise ModuleNotFoundError(cause, name=error.name) from None
