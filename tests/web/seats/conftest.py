"""A server takes longer to start than most of these tests to run, so each module has one."""

import pytest

from tests.web.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DELVEKIT_HOME", str(tmp_path_factory.mktemp("home")))
        with Server() as running:
            yield running


@pytest.fixture(autouse=True)
def home(home, server, monkeypatch):
    monkeypatch.setenv("DELVEKIT_HOME", str(server.home))
    return server.home
