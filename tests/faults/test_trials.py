"""A few cases of each trial, so that the long run of `make faults` keeps working."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the trials need Linux")


@pytest.mark.parametrize(
    ("words", "units"),
    [
        ("moves", 1500),
        ("errands", 15),
        ("zips", 40),
        ("imports", 10),
        ("kills", 3),
        ("disk", 2),
        ("read-only", 2),
        ("saves", 40),
        ("packs", 10),
        ("requests", 30),
        ("seats", 20),
        ("codes", 10),
        ("records", 2),
    ],
)
def test_a_few_cases_pass(words, units):
    from tests.faults.disks import can_mount

    if words in ("disk", "read-only") and not can_mount():
        pytest.skip("this user may not mount a tmpfs with `unshare -rm`")
    command = [sys.executable, "-m", "tests.faults", words, "--units", str(units)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0 and done.stdout.endswith(" | 0 |\n"), done.stderr
