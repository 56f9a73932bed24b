"""From the command to its first prompt, in colour at a pseudo-terminal and in plain mode, with bytecode cached."""

import os
import pty
import re
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from measure import Result

import delvekit

TRIES = 15
COMMAND = Path(sysconfig.get_path("scripts"), "delvekit")
PEER = [sys.executable, "-c", "import typer, rich.console"]
PROMPT, EDITOR = rb"\n(\x1b\[[0-9;]*m)?> ", rb"\x1b\[\?2004h"
STARTS = [
    ("first prompt", [], PROMPT, 3),
    *(("first prompt", ["play", name], PROMPT, 3) for name in delvekit.game_names()),
    ("first prompt", ["play", "torchlight", "--plain"], b"Your choice:", 3),
    ("Tab and history ready", ["play", "torchlight"], EDITOR, None),
]


def until_exit(command, env):
    start = time.perf_counter()
    subprocess.run(command, env=env, check=True)
    return time.perf_counter() - start


def until_shown(arguments, sign, env):
    (ours, theirs), said, start = pty.openpty(), b"", time.perf_counter()
    with subprocess.Popen([COMMAND, *arguments], stdin=theirs, stdout=theirs, env=env) as process:
        os.close(theirs)
        while not re.search(sign, said):
            said += os.read(ours, 65536)
        elapsed = time.perf_counter() - start
        process.kill()
    os.close(ours)
    return elapsed


def results():
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"TERM": "xterm", "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        for number, (what, arguments, sign, limit) in enumerate(STARTS):
            env["DELVEKIT_HOME"] = f"{folder}/saves-{number}"
            pairs = [(until_shown(arguments, sign, env), until_exit(PEER, env)) for _ in range(1 + TRIES)][1:]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            work = f"{what}: `{' '.join(['delvekit', *arguments])}`"
            yield Result(work, f"{ours * 1e3:.0f} ms", f"import {theirs * 1e3:.0f} ms", ours / theirs, at_most=limit)
