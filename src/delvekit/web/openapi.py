"""The API's description of itself."""

import re
from collections.abc import Sequence
from importlib import metadata
from typing import Any

import msgspec

from delvekit.web import messages as m
from delvekit.web.guard import COOKIE
from delvekit.web.operations import BINARY, JSON, OPERATIONS, Operation

TEXT = {"type": "string"}
SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "The token that `serve --host` prints."},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "Set by the printed address."},
}


def openapi(operations: Sequence[Operation] = OPERATIONS) -> dict[str, Any]:
    types = [m.Problem, *dict.fromkeys(t for op in operations for t in (op.takes, op.gives) if t not in (None, bytes))]
    schemas, components = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    schema_of = dict(zip(types, schemas, strict=True)) | {bytes: {"type": "string", "format": "binary"}}
    paths: dict[str, dict[str, Any]] = {}
    for op in operations:
        good = {"200": {"description": op.summary, "content": {op.media: {"schema": schema_of.get(op.gives)}}}}
        refused = {"description": "Refused", "content": {JSON: {"schema": schema_of[m.Problem]}}}
        responses = (good if op.gives else {"204": {"description": "Done"}}) | {"default": refused}
        entry: dict[str, Any] = {"operationId": op.call.__name__, "summary": op.summary, "responses": responses}
        for name in re.findall(r"{(\w+)}", op.path):
            entry.setdefault("parameters", []).append({"name": name, "in": "path", "required": True, "schema": TEXT})
        for name in op.query:
            entry.setdefault("parameters", []).append({"name": name, "in": "query", "schema": TEXT})
        if op.takes:
            content = {BINARY if op.takes is bytes else JSON: {"schema": schema_of[op.takes]}}
            entry["requestBody"] = {"required": True, "description": f"Up to {op.limit:,} bytes", "content": content}
        paths.setdefault(op.path, {})[op.method.lower()] = entry
    info = {"title": "Delvekit", "version": metadata.version("delvekit")}
    return {
        "openapi": "3.1.0",
        "info": info,
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": SCHEMES},
        "security": [{}, *({name: []} for name in SCHEMES)],  # on loopback, none is needed
    }
