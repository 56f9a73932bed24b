import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real folder of saves."""
    monkeypatch.setenv("DELVEKIT_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("ACCESSIBLE", raising=False)
    return tmp_path / "home"
