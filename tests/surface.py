"""All that a program may rely on, as data. `python -m tests.surface` prints it, to be kept at each release."""

import importlib
import inspect
import json
import pkgutil

import typer.main

import delvekit
from delvekit import cli, kit
from delvekit.cli.flags import app
from delvekit.web.openapi import openapi

for module in pkgutil.iter_modules(cli.__path__):
    importlib.import_module(f"delvekit.cli.{module.name}")  # which adds its commands


def parameters(function):
    """Each as its name, how it may be passed, and whether it must be."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [[p.name, p.kind.name, p.default is p.empty and not p.kind.name.startswith("VAR")] for p in found]


def names():
    found = {}
    for module in (delvekit, kit):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            is_class = inspect.isclass(thing)
            made_by_callers = (is_class and name not in ("Game", "Bot", "Rules")) or inspect.isfunction(thing)
            found[path] = parameters(thing) if made_by_callers else []
            ours = [base for base in thing.__mro__ if base.__module__.startswith("delvekit")] if is_class else []
            for member in sorted({member for base in ours for member in vars(base) if member[0] != "_"}):
                value = getattr(thing, member)
                found[f"{path}.{member}"] = parameters(value) if inspect.isfunction(value) else []
    return found


def flags(command=None, path="delvekit"):
    command = command or typer.main.get_command(app)
    found = {
        path: [
            [p.name, "POSITIONAL_ONLY", p.required] if p.param_type_name == "argument" else [flag, "FLAG", p.required]
            for p in command.params
            for flag in p.opts
        ]
    }
    for name, inner in getattr(command, "commands", {}).items():
        found |= flags(inner, f"{path} {name}")
    return found


def routes():
    """Each route, and the fields of each body. Only a request's fields can be required of a caller."""
    described = openapi()
    found = {f"{method.upper()} {path}": [] for path, methods in described["paths"].items() for method in methods}
    for name, schema in described["components"]["schemas"].items():
        required = schema.get("required", ()) if schema.get("additionalProperties") is False else ()
        found[f"body {name}"] = [[field, "FIELD", field in required] for field in schema.get("properties", ())]
    return found


def surface():
    return names() | flags() | routes()


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in surface().items()) + "\n}")
