import ast
import json
import re
import sys
from importlib import metadata

import pytest

from delvekit.core.errors import DelvekitError
from delvekit.site import bundles, fetching, folder
from delvekit.site.build import build

GAME_CODE = r"delvekit/games/.*(?<!study)\.py"


def refusal(target, packs=(), pyodide=None):
    with pytest.raises(DelvekitError) as raised:
        build(target, packs, pyodide, lambda _: None)
    return str(raised.value)


def listing(top):
    return sorted(path.relative_to(top).as_posix() for path in top.rglob("*"))


@pytest.mark.parametrize("name", ["notes.txt", folder.INVENTORY])
def test_a_folder_that_it_did_not_write_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "not a site that Delvekit wrote" in refusal(tmp_path)
    assert "Cannot write the site" in refusal(tmp_path / name)
    assert listing(tmp_path) == [name] and (tmp_path / name).read_text() == "mine"


def test_building_again_removes_only_what_the_last_site_wrote_inside_it(tmp_path):
    site = tmp_path / "site"
    folder.write(site, {"old/deep/a.js": b"", "index.html": b"1"})
    (site / "CNAME").touch()
    (tmp_path / "outside").touch()
    (site / folder.INVENTORY).write_text(json.dumps({"files": [*folder.owned(site), "../outside"]}))
    folder.write(site, {"new/a.js": b"", "index.html": b"2"})
    assert listing(site) == ["CNAME", folder.INVENTORY, "index.html", "new", "new/a.js"]
    assert (tmp_path / "outside").exists() and (site / "index.html").read_bytes() == b"2"


def test_a_faulty_pack_is_named_before_anything_is_fetched(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "bad.toml").write_text('game = "torchlite"')
    assert "bad.toml cannot be published" in refusal(tmp_path / "site", [tmp_path / "bad.toml"])
    assert not (tmp_path / "site").exists()


def test_without_npm_it_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Install Node.js" in (said := refusal(tmp_path / "site")) and "--pyodide" in said


@pytest.mark.parametrize(
    ("client", "words"), [("pip3", "download"), ("pip", "download"), ("uv", "tool run pip download")]
)
def test_an_environment_without_pip_fetches_with_a_client_on_the_path(tmp_path, monkeypatch, client, words):
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(fetching, "RUNTIME", {})
    assert "Install pip" in refusal(tmp_path / "site", pyodide=tmp_path)
    (tmp_path / client).write_text('#!/bin/sh\necho "asked: $*" >&2; exit 1')
    (tmp_path / client).chmod(0o755)
    assert f"asked: {words} " in refusal(tmp_path / "site", pyodide=tmp_path)


def test_a_copy_of_pyodide_that_is_incomplete_or_altered_is_refused(tmp_path):
    assert "has no pyodide.mjs" in refusal(tmp_path / "site", pyodide=tmp_path)
    for name in fetching.RUNTIME:
        (tmp_path / name).write_text("something else")
    assert "hash" in refusal(tmp_path / "site", pyodide=tmp_path)
    assert not (tmp_path / "site").exists()


def test_the_wheel_has_the_games_entry_points_and_their_adventures(tmp_path):
    files = bundles.wheel()
    folder.write(tmp_path, {name: data for name, data in files.items() if "dist-info" in name})
    (found,) = metadata.distributions(path=[str(tmp_path)])
    assert {point.name for point in found.entry_points} == {
        "torchlight",
        "pagequest",
        "labyrinth",
        "spelunk",
        "expedition",
    }
    assert "delvekit/games/spelunk/adventures/five-caves/pack.toml" in files


def test_all_that_an_operation_may_import_is_on_the_site():
    """Imports inside functions count, since those are the ones that building does not try."""
    files, wheels = bundles.wheel(), {name.split("-")[0] for name in fetching.WHEELS}
    waiting = ["delvekit.site.engine", *(path[:-3] for path in files if re.fullmatch(GAME_CODE, path))]
    seen, others = set(), set()
    while waiting:
        path = waiting.pop().replace(".", "/")
        source = files.get(f"{path}.py") or files.get(f"{path}/__init__.py")
        if source and path not in seen:
            seen.add(path)
            for name in imports(source):
                waiting.append(name) if name.startswith("delvekit") else others.add(name)
    assert {name.split(".")[0] for name in others} - sys.stdlib_module_names == wheels
    assert [name for name in others if bundles.UNUSED_STDLIB.match(f"{name.replace('.', '/')}.py")] == []


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
