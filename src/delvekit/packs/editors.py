"""The JSON Schema with which an editor completes, explains and checks a pack's keys."""

from typing import Any

import msgspec
from msgspec import inspect

from delvekit.core.rules import PackFiles
from delvekit.packs.descriptions import meaning, structs_in, summary, tag_meaning
from delvekit.packs.layers import KEYS, PATCH, REMOVE

SCHEMA_FILE = "pack.schema.json"
DIRECTIVES = {
    PATCH: {"type": "boolean", "description": "Change only the keys given, even if they would make a whole entry."},
    REMOVE: {"type": "boolean", "description": "Take this entry out of the pack that is extended or borrowed from."},
}


def with_schema(files: PackFiles, schema: type) -> PackFiles:
    """The files, each with the comment that Taplo and Even Better TOML follow, and the schema that it points at."""
    pointed = tuple((name, f"#:schema ./{SCHEMA_FILE}\n{text}") for name, text in files)
    return (*pointed, (SCHEMA_FILE, msgspec.json.format(msgspec.json.encode(editor_schema(schema))).decode() + "\n"))


def editor_schema(schema: type) -> dict[str, Any]:
    """A JSON Schema for any one of a pack's files.

    A file need hold no given key, a list may go on in another file, and a table or entry may patch a bundled one.
    """
    structs = structs_in(schema)
    references, known = msgspec.json.schema_components([struct.cls for struct in structs])
    for struct, reference in zip(structs, references, strict=True):
        _describe(known[_name(reference)], struct)
    top: dict[str, Any] = known.pop(_name(references[0]))
    for part in top["properties"].values():
        for shape in (part, *part.get("anyOf", ())):
            if "$ref" in shape:
                shape |= _patchable(known[_name(shape)], PATCH) | {"required": []} | shape
                del shape["$ref"]
            elif {"$ref", "anyOf"} & set(entries := shape.get("items") or {}):
                shape.pop("minItems", None)
                entries.pop("discriminator", None)
                for entry in (entries, *entries.get("anyOf", ())):
                    if "$ref" in entry:
                        entry |= _patchable(known[_name(entry)], PATCH, REMOVE)
                        del entry["$ref"]
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | top | {"$defs": known, "required": []}
    return dict(msgspec.json.decode(msgspec.json.encode(whole).replace(rb"\\Z", b"$")))


def _name(reference: dict[str, Any]) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _describe(shape: dict[str, Any], struct: inspect.StructType) -> None:
    shape["description"] = summary(struct.cls) or struct.cls.__name__
    for field in struct.fields:
        if text := meaning(struct.cls, field.name):
            shape["properties"][field.encode_name]["description"] = text
    if struct.tag_field:
        shape["properties"][struct.tag_field]["description"] = tag_meaning(struct)


def _patchable(shape: dict[str, Any], *directives: str) -> dict[str, Any]:
    """An entry that has a name to be known by needs nothing else."""
    names = [key for key in KEYS if key in shape["required"]][:1]
    properties = {word: DIRECTIVES[word] for word in directives} | shape["properties"]
    return shape | {"properties": properties, "required": names or shape["required"]}
