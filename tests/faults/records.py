"""Records under kills, two processes at once, a damaged file and an edited export."""

import json
import subprocess
import sys
import time

import delvekit
from delvekit.core.grammar import CONTROL
from delvekit.play import ledger, library
from delvekit.play.ending import ending
from delvekit.play.hall import hall
from delvekit.terminal.lists import book_lines, hall_lines
from tests.faults.mutate import corrupt, mutate
from tests.play.finishing import given_up

FINISHING = """
import sys, delvekit
from delvekit.play.session import Session
while True:
    session = Session.begin(delvekit.new(sys.argv[1]))
    session.resign()
    print(session.run.id, flush=True)
"""


def killed_together(name, rng, folder):
    """Two processes finish games as fast as they can, until both are killed."""
    command = [sys.executable, "-c", FINISHING, name]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as one,
        subprocess.Popen(command, stdout=subprocess.PIPE) as two,
    ):
        try:
            shown = [process.stdout.readline() for process in (one, two)]
            time.sleep(rng.uniform(0, 0.2))
        finally:
            one.kill()
            two.kill()
        assert all(shown), "a process stopped early"
        shown += [*one.stdout, *two.stdout]
    kept = {record.id for record in ledger.read([]).records}
    assert kept >= {line.decode().strip() for line in shown if line.endswith(b"\n")}
    finished = {save.header.run.id for save in library.shelf() if save.header.outcome}
    found = hall()
    assert sorted(record.id for record in found.games) == sorted(finished) and not found.problems
    return "all kept" if kept == finished else "one made from its save"


def corrupted(name, rng, folder):
    sessions = [given_up(delvekit.new(name, seed)) for seed in range(2)]
    before = hall().games
    sessions[0].path.unlink()
    ledger.path().write_bytes(damaged := corrupt(ledger.path().read_bytes(), rng))
    try:
        found = hall()
        assert all(record in before for record in found.games) and before[0] in found.games
        outcome = "read whole" if found.games == before else "read in part"
    except delvekit.DelvekitError as refusal:
        assert ledger.NAME in str(refusal) and ledger.path().read_bytes() == damaged
        outcome = "refused"
    assert ending(given_up(delvekit.new(name, 2))).record.outcome == "lost"
    return outcome


def merged(name, rng, folder):
    session = given_up(delvekit.new(name, 1))
    data = json.loads(ledger.exported())
    data["games"][0] |= {"id": "theirs", "daily": "2027-01-04"}
    mutate(data, rng)
    text = json.dumps(data, default=str).encode()
    try:
        ledger.merge(corrupt(text, rng) if rng.random() < 0.2 else text)
        outcome = "merged"
    except delvekit.DelvekitError:
        assert len(hall().games) == 1
        outcome = "refused"
    found = hall()
    assert not found.problems and ending(session).record in found.games
    assert not CONTROL.search("".join((*hall_lines(found), *book_lines(found))))
    return outcome
