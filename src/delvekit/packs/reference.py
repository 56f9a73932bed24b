"""A schema as a page of the manual."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from delvekit.core.dice import FORMULA
from delvekit.packs.descriptions import meaning, structs_in, summary

TEXTS = {FORMULA: "dice", r"^[a-z0-9]+(-[a-z0-9]+)*\Z": "id", r"^[0-9]{1,4}-[0-9]{1,4}\Z": 'range such as "3-5"'}
MOST_SPELLED_OUT = 4


def reference(title: str, schema: type) -> str:
    top, *inner = structs_in(schema)
    lines = [
        f"# Every key of a {title} pack" if title[0] not in "AEIOU" else f"# Every key of an {title} pack",
        "",
        "`pack reference` prints this page from the game's schema. A key in **bold** must be given.",
        *_table(top),
    ]
    for struct in inner:
        tag = f'Written with `{struct.tag_field} = "{struct.tag}"`.' if struct.tag_field else ""
        about = "\n\n".join(filter(None, (summary(struct.cls), tag)))
        lines += ["", f"## {struct.cls.__name__}", *(["", about] if about else []), *_table(struct)]
    return "\n".join(lines) + "\n"


def _table(struct: inspect.StructType) -> Iterator[str]:
    if struct.fields:
        yield from ("", "| Key | Holds | Meaning |", "|---|---|---|")
    for field in struct.fields:
        key = f"**`{field.encode_name}`**" if field.required else f"`{field.encode_name}`"
        about = meaning(struct.cls, field.name) + _default(field.default)
        yield f"| {key} | {_holds(field.type)} | {about.replace('|', chr(92) + '|')} |"


def _default(value: object) -> str:
    if value is msgspec.NODEFAULT or not value or isinstance(value, msgspec.Struct):
        return ""
    return f" By default `{msgspec.json.encode(value).decode()}`."


def _holds(node: Any) -> str:
    match node:
        case inspect.Metadata():
            stated = (node.extra or {}).get("range")
            return f"{stated.low:,} to {stated.high:,}" if stated else _holds(node.type)
        case inspect.UnionType():
            return _either([part for part in node.types if not isinstance(part, inspect.NoneType)])
        case inspect.StructType():
            return f"[{node.cls.__name__}](#{node.cls.__name__.lower()})"
        case inspect.LiteralType():
            return ", ".join(f"`{value}`" for value in node.values)
        case inspect.IntType() if node.ge is not None and node.le is not None:
            return f"{node.ge:,} to {node.le:,}"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.BoolType():
            return "true or false"
        case inspect.CollectionType():
            return f"list of {_holds(node.item_type)}"
        case inspect.TupleType():
            return f"[{', '.join(map(_holds, node.item_types))}]"
        case inspect.DictType():
            return f"table from {_holds(node.key_type)} to {_holds(node.value_type)}"
    return TEXTS.get(getattr(node, "pattern", None) or "", "text")


def _either(parts: list[Any]) -> str:
    """A long union of tagged tables is named by its tag, and its members follow as sections of their own."""
    if len(parts) > MOST_SPELLED_OUT and all(isinstance(part, inspect.StructType) for part in parts):
        return f"tables with a `{parts[0].tag_field}`, from {_holds(parts[0])} on"
    return " or ".join(map(_holds, parts))
