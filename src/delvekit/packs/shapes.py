"""Faults of shape: a wrong key, type or value.

msgspec stops at the first. So each is noted and then patched, with what the designer must have meant or else with a
stand-in, and the entry is tried again. The patched entry lets a game look for faults of meaning in the same run.
"""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from delvekit.core.errors import did_you_mean, nearest, quoted
from delvekit.packs.lines import Steps

STAND_IN = "0"
"""Passes as an id, a line and a formula."""
MOST_FAULTS = 12
UNKNOWN_KEY = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)
MISSING_KEY = re.compile(r"Object missing required field `(.*)`")
WRONG_WORD = re.compile(r"Invalid (?:enum )?value '?(.*?)'?")
WRONG_TYPE = re.compile(r"Expected `([a-z |]+)`, got `(\w+)`")
TOO_LONG = re.compile(r"Expected `str` of length <= (\d+)")
WRONG_LENGTH = re.compile(r"Expected `array` of length (>=|<=) (\d+)")
TYPE_NAMES = {
    "int": "a whole number",
    "float": "a number with a point",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}
PATTERN_CURES = {
    "a-z0-9": "an id is lower-case letters and digits, joined by hyphens.",
    "^\\\\S": "give one line that is not empty.",
    "^\\\\n": "use one line.",
    ")?D(": 'give dice such as "2D6+1", or a number in quotes.',
    "]{1,4}-": 'give a number, or a range in quotes such as "3-5".',
    "A-M": 'give a square such as "GR".',
}


@dataclass
class Shaped:
    """`value` is None if no patch would do. It is `doubtful` if a part was left out, or has a stand-in."""

    value: Any = None
    faults: list[tuple[Steps, str]] = field(default_factory=list)
    doubtful: bool = False


def shaped(raw: object, kind: Any) -> Shaped:
    result, root, patched = Shaped(), {"": raw}, set[tuple[Any, ...]]()
    for _ in range(MOST_FAULTS):
        try:
            result.value = msgspec.convert(root[""], kind)
        except msgspec.ValidationError as error:
            problem, _, where = str(error).partition(" - at `")
            path = _path(where)
            if any(path[: len(done)] == done for done in patched):
                break
            stray = UNKNOWN_KEY.fullmatch(problem)
            result.faults.append(((*path, stray[1]) if stray else path, plainly(str(error), kind)))
            root = deepcopy(root) if len(result.faults) == 1 else root
            if (replaced := _patch(root, path, problem, inspect.type_info(kind))) is not None:
                result.doubtful = True
                patched.add(replaced)
        else:
            break
    return result


def _path(where: str) -> tuple[Any, ...]:
    """As far as msgspec tells it, which is not into a table of free keys."""
    steps = re.findall(r"\.(\w+)|\[(\d+)\]", where.rpartition("$")[2].partition("[...]")[0])
    return tuple(key or int(index) for key, index in steps)


def _patch(root: dict[str, Any], path: tuple[Any, ...], problem: str, node: Any) -> tuple[Any, ...] | None:
    """Returns the path of what was lost or made up, or None if the meaning was plain."""
    holder: Any = root
    key: Any = ""
    for depth, step in enumerate(path):
        inner = _member(node, holder[key])
        if isinstance(inner, inspect.StructType) and step != inner.tag_field:
            node = next(part.type for part in inner.fields if part.encode_name == step)
        elif isinstance(step, int):
            node = inner.item_types[step] if isinstance(inner, inspect.TupleType) else inner.item_type
        else:  # a wrong tag
            tags = [part.tag for part in getattr(node, "types", [node]) if getattr(part, "tag", None)]
            if near := nearest(str(holder[key][step]), tags):
                holder[key][step] = near
                return None
            holder[key] = _stand_in(node)
            return path[:depth]
        holder, key = holder[key], step
    value, inner = holder[key], _member(node, holder[key])
    parts = {part.encode_name: part.type for part in getattr(inner, "fields", ())}
    if found := UNKNOWN_KEY.fullmatch(problem):
        stray = value.pop(found[1])
        if near := nearest(found[1], [name for name in parts if name not in value]):
            value[near] = stray
            return None
        return (*path, found[1])
    if (found := MISSING_KEY.fullmatch(problem)) and found[1] in parts:
        value[found[1]] = _stand_in(parts[found[1]])
        return (*path, found[1])
    if (meant := _meant(value, inner)) is not None and (meant != value or type(meant) is not type(value)):
        holder[key] = meant
        return None
    holder[key] = _stand_in(node)
    return path


def _bare(node: Any) -> Any:
    """A type without its stated range."""
    return node.type if isinstance(node, inspect.Metadata) else node


def _member(node: Any, value: object) -> Any:
    """Of a union, the type that a value is trying to be."""
    node = _bare(node)
    if not isinstance(node, inspect.UnionType):
        return node
    for part in map(_bare, node.types):
        if isinstance(part, inspect.StructType):
            if isinstance(value, dict) and (part.tag is None or value.get(part.tag_field) == part.tag):
                return part
        elif isinstance(value, list) == isinstance(part, inspect.CollectionType | inspect.TupleType):
            return part
    return None


def _meant(value: object, node: Any) -> object:
    if isinstance(value, str) and isinstance(node, inspect.LiteralType):
        return nearest(value, map(str, node.values))
    if isinstance(value, str) and isinstance(node, inspect.IntType) and re.fullmatch("-?[0-9]{1,9}", value):
        return int(value)
    if isinstance(value, str | int) and isinstance(node, inspect.StrType):
        spellings = (str(value), "-".join(str(value).lower().split()), str(value).upper())
        return next((text for text in spellings if re.search(node.pattern or "", text)), None)
    return None


def _stand_in(node: Any) -> Any:
    match node := _bare(node):
        case inspect.UnionType():
            return None if node.includes_none else _stand_in(node.types[0])
        case inspect.StructType():
            tag = {node.tag_field: node.tag} if node.tag_field else {}
            return tag | {part.encode_name: _stand_in(part.type) for part in node.fields if part.required}
        case inspect.CollectionType():
            return [_stand_in(node.item_type) for _ in range(node.min_length or 0)]
        case inspect.TupleType():
            return [_stand_in(part) for part in node.item_types]
        case inspect.LiteralType():
            return node.values[0]
        case inspect.IntType():
            return max(1, node.ge or 1)
        case inspect.BoolType():
            return False
        case inspect.DictType():
            return {}
    return STAND_IN


def plainly(message: str, kind: Any) -> str:
    """One of msgspec's messages, in a designer's terms and with a cure where there is one."""
    problem, _, where = message.partition(" - at `")
    path = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", where.replace("`", "").replace("$.", ""))
    path = path.replace("$", "row")
    if found := UNKNOWN_KEY.fullmatch(problem):
        cure = _cure(found[1], kind, " It belongs to another kind of entry, or another part of this one.")
        problem = f"no key {quoted(found[1])}.{cure}"
    elif found := MISSING_KEY.fullmatch(problem):
        problem = f'the key "{found[1]}" is missing.'
    elif found := WRONG_WORD.fullmatch(problem):
        problem = f"{quoted(found[1])} is not allowed.{_cure(found[1], kind, ' It belongs to another key.')}"
    elif found := WRONG_TYPE.fullmatch(problem):
        wanted = " or ".join(TYPE_NAMES.get(name, name) for name in found[1].split(" | ") if name != "null")
        problem = f"give {wanted}, not {TYPE_NAMES.get(found[2], f'a {found[2]}')}."
    elif found := TOO_LONG.fullmatch(problem):
        problem = f"use at most {found[1]} characters."
    elif found := WRONG_LENGTH.fullmatch(problem):
        problem = f"list at {'least' if found[1] == '>=' else 'most'} {found[2]}."
    elif "matching regex" in problem:
        cures = (cure for sign, cure in PATTERN_CURES.items() if sign in problem)
        problem = next(cures, problem.replace("`", "") + ".")
    else:
        problem = problem.replace("Expected", "expected").replace("`", "").replace("object", "table") + "."
    return f"in {path.replace('.', ', ')}: {problem}" if path else problem


def _cure(word: str, kind: Any, misplaced: str) -> str:
    """A word that is right somewhere else in the type is not misspelt."""
    return misplaced if word in _vocabulary(kind) else did_you_mean(word, _vocabulary(kind))


@cache
def _vocabulary(kind: Any) -> list[str]:
    """Every key, tag and fixed word that can stand inside a type."""
    words: set[str] = set()
    seen: set[int] = set()
    todo: list[Any] = [inspect.type_info(kind)]
    while todo:
        node = _bare(todo.pop())
        if id(node) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, inspect.StructType):
            words.update(field.name for field in node.fields)
            words.update([node.tag] if isinstance(node.tag, str) else [])
            todo += [field.type for field in node.fields]
        elif isinstance(node, inspect.LiteralType):
            words.update(map(str, node.values))
        todo += getattr(node, "types", ())
        todo += [getattr(node, part) for part in ("item_type", "key_type", "value_type") if hasattr(node, part)]
    return sorted(words)
