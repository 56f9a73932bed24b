"""What each key of a schema means: the docstring under its field, which Python itself does not keep."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec import inspect as types


def structs_in(schema: type) -> list[types.StructType]:
    """The schema itself, and then every struct that can stand inside it, in the order in which they are met."""
    found: dict[type, types.StructType] = {}

    def visit(node: Any) -> None:
        if isinstance(node, types.StructType):
            if node.cls in found:
                return
            found[node.cls] = node
        for part in _parts(node):
            visit(part)

    visit(types.type_info(schema))
    return list(found.values())


def _parts(node: Any) -> Iterator[Any]:
    yield from (field.type for field in getattr(node, "fields", ()))
    yield from getattr(node, "types", ())
    yield from getattr(node, "item_types", ())
    yield from (getattr(node, part) for part in ("type", "item_type", "value_type") if hasattr(node, part))


def summary(struct: type) -> str:
    """A struct's own docstring, and not one that it inherits."""
    return inspect.cleandoc(vars(struct).get("__doc__") or "")


def meaning(struct: type[Struct], field: str) -> str:
    for owner in struct.__mro__:
        if text := _docstrings(owner.__module__).get((owner.__name__, field)):
            return text
    return ""


def tag_meaning(struct: types.StructType) -> str:
    return f'Says which kind of table this is: here, "{struct.tag}".'


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (OSError, TypeError):  # a compiled or built-in module
        return {}
    found = {}
    for node in ast.walk(tree):
        for field, after in pairwise(node.body) if isinstance(node, ast.ClassDef) else ():
            match node, field, after:
                case ast.ClassDef(owner), ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[owner, name] = " ".join(text.split())
    return found
