import os
import shutil

import pytest

from delvekit.play.catalogue import starter
from delvekit.site import fetching
from tests.site.hosting import SUB_PATH, Host
from tests.support import run
from tests.web.conftest import browser  # noqa: F401 (a fixture)


@pytest.fixture(scope="session")
def pyodide(tmp_path_factory):
    """Pyodide and the wheels, from the registries."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("building a site needs npm")
    folder = tmp_path_factory.mktemp("pyodide")
    fetching.gather(folder, None)
    return folder


@pytest.fixture(scope="session")
def built(tmp_path_factory, pyodide):
    folder = tmp_path_factory.mktemp("built")
    ((_, text),) = starter("torchlight")
    (folder / "mine.toml").write_text(text.replace("My adventure", "<b>Mine</b>"), encoding="utf-8")
    done = run("site", folder / "site", "--pyodide", pyodide, "--pack", folder / "mine.toml")
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / "www" / SUB_PATH)
    with Host(tmp_path / "www") as running:
        yield running
