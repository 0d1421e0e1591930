"""Attributes that are worked out when they are first read."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")


class cached_property(Generic[T]):
    """Like the one in `functools`, with no lock, so two threads may each work the value out.

    On Python 3.11 that one has a single lock for all objects of a class. A reader that holds it while it waits for the
    study's lock, and a writer that holds the study's lock and reads the property, would wait for each other for ever.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...

    @overload
    def __get__(self, instance: object, owner: type) -> T: ...

    def __get__(self, instance: object, owner: type) -> Self | T:
        if instance is None:
            return self
        value = self._compute(instance)
        # The object's own attribute hides this descriptor from now on.
        vars(instance)[self._compute.__name__] = value
        return value
