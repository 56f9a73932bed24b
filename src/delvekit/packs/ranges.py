"""The stated range of each number in a pack.

A range is not part of a number's type, since packs outside it were once sound, and their saves hold them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import Meta, Struct, inspect

from delvekit.packs.lines import Steps

LARGEST = 10**15
"""Sums of numbers up to this size still fit in a save, and are exact in a browser."""


@dataclass(frozen=True)
class Range:
    low: int
    high: int
    limit: int


@dataclass(frozen=True)
class Stray:
    """A number outside its range. One that is `refused` could hang a move, exhaust memory or not be saved."""

    message: str
    refused: bool
    steps: Steps


def within(low: int, high: int, *, limit: int = LARGEST) -> Meta:
    """For `Annotated[int, within(1, 99)]`. A number outside it draws a warning, and one past ±`limit` is a fault.

    Lower the `limit` for a number that says how often to loop, or how many things to make.
    """
    return Meta(extra={"range": Range(low, high, limit)}, extra_json_schema={"minimum": low, "maximum": high})


def strays(value: object, kind: Any) -> Iterator[Stray]:
    """Each number in decoded content that lies outside the range that its type states."""
    return _strays(value, _type_info(kind), ())


@cache
def _type_info(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _strays(value: Any, node: inspect.Type, path: Steps) -> Iterator[Stray]:
    match node:
        case inspect.Metadata():
            if isinstance(value, int | float) and (stated := (node.extra or {}).get("range")):
                yield from _checked(value, stated, path)
            yield from _strays(value, node.type, path)
        case inspect.UnionType():
            for member in node.types:
                yield from _strays(value, member, path)
        case inspect.StructType() if isinstance(value, Struct) and type(value) is node.cls:
            for field in node.fields:
                part = getattr(value, field.name)
                if part != field.default:
                    yield from _strays(part, field.type, (*path, field.encode_name))
        case inspect.CollectionType() if isinstance(value, tuple | list | frozenset):
            for position, item in enumerate(value):
                yield from _strays(item, node.item_type, (*path, position))
        case inspect.TupleType() if isinstance(value, tuple):
            for position, (item, item_type) in enumerate(zip(value, node.item_types, strict=True)):
                yield from _strays(item, item_type, (*path, position))
        case inspect.DictType() if isinstance(value, dict):
            for key, item in value.items():
                yield from _strays(key, node.key_type, path)
                yield from _strays(item, node.value_type, (*path, str(key)))


def _in_words(path: Steps) -> str:
    words: list[str] = []
    for step in path:
        words.append(step if isinstance(step, str) else f"{words.pop() if words else 'row'} {step + 1}")
    return ", ".join(words)


def _checked(number: float, stated: Range, path: Steps) -> Iterator[Stray]:
    where = f"in {_in_words(path)}: " if path else ""
    span = f"from {stated.low:,} to {stated.high:,}"
    if abs(number) > stated.limit:
        yield Stray(f"{where}that number is too large to play with. Give one {span}.", True, path)
    elif not stated.low <= number <= stated.high:
        yield Stray(f"{where}{number:,} is outside the range that the game is made for, {span}.", False, path)
