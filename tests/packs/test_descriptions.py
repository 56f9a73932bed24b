"""The one source of what each key means, as an editor and the manual get it."""

import json
from pathlib import Path

import jsonschema
import pytest
import tomli

import delvekit
from delvekit.packs.editors import editor_schema
from delvekit.packs.reference import reference
from delvekit.play.catalogue import exported, game_type
from tests.support import run

pytestmark = pytest.mark.parametrize("name", delvekit.game_names())
DOCS = Path(__file__).parents[2] / "docs" / "packs"


def undescribed(node, path=""):
    if isinstance(node, dict):
        for key, shape in node.get("properties", {}).items():
            if not shape.get("description"):
                yield f"{path}/{key}"
    for key, part in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield from undescribed(part, f"{path}/{key}")


def test_every_key_has_a_description(name):
    assert list(undescribed(editor_schema(game_type(name).schema))) == []


def test_the_manual_has_the_reference_as_it_is_today(name):
    game = game_type(name)
    assert (DOCS / f"{name}-keys.md").read_text(encoding="utf-8") == reference(game.title, game.schema), "run make keys"


def test_a_new_pack_points_at_a_schema_that_takes_it_and_the_bundled_adventures(name, tmp_path):
    run("pack", "new", name, tmp_path)
    text = (tmp_path / "pack.toml").read_text(encoding="utf-8")
    schema = json.loads((tmp_path / text.split("\n")[0].removeprefix("#:schema ")).read_text(encoding="utf-8"))
    editor = jsonschema.Draft202012Validator(schema)
    for file in (text, *(text for _, text in exported(name, delvekit.adventures(name)[-1]))):
        editor.validate(tomli.loads(file))
    assert not editor.is_valid({"nmae": "x"})
