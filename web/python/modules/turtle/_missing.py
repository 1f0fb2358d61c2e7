"""The parts of Python's `turtle` that the lab does not have."""

from collections.abc import Callable
from typing import NoReturn

NO_EVENTS = "A program runs to its end before it is shown, so it cannot wait for a key, a click or an answer."


def missing(name: str, advice: str = "") -> Callable[..., NoReturn]:
    """Returns a method that says so."""

    def method(*_arguments: object, **_keywords: object) -> NoReturn:
        raise NotImplementedError(f"{name} is not available here. {advice}".strip())

    return method
