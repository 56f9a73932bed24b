"""Fifty games played at once against a real server on loopback."""

import http.client
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import Result

import delvekit

PLAYERS, MOVES = 50, 60


def timed(connection, method, path, body=None):
    start = time.perf_counter()
    connection.request(method, path, body and json.dumps(body), {"content-type": "application/json"})
    response = connection.getresponse()
    data = response.read()
    took = time.perf_counter() - start
    assert response.status < 300, data
    return took, data and json.loads(data)


def play(port, seed):
    """The times of a game's moves, its id, and how many moves the server said it had made."""
    connection, rng = http.client.HTTPConnection("127.0.0.1", port), random.Random(seed)
    _, table = timed(connection, "POST", "/api/saves", {"game": "torchlight", "seed": str(seed)})
    times, action = [], "quick-start"
    while len(times) < MOVES and action:
        move = {"kind": "act", "position": table["position"], "action": action}
        took, table = timed(connection, "POST", f"/api/saves/{table['id']}/moves", move)
        times.append(took)
        action = rng.choice([a["id"] for group in table["view"]["groups"] for a in group["actions"]] or [None])
    return times, table["id"]


def ping(port, _):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    return [timed(connection, "GET", "/api/ping")[0] for _ in range(MOVES)]


def results():
    command = [sys.executable, "-m", "delvekit", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(PLAYERS) as pool:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, "DELVEKIT_HOME": home})
        try:
            port = int(server.stdout.readline().rsplit(":", 1)[1].strip("/\n"))
            games = list(pool.map(play, [port] * PLAYERS, range(PLAYERS)))
            empty = statistics.median(took for run in pool.map(ping, [port] * PLAYERS, range(PLAYERS)) for took in run)
        finally:
            server.kill()
        kept = sum(delvekit.load(Path(home, f"{key}.delve")).moves for _, key in games)
    times = [took for moves, _ in games for took in moves]
    move = statistics.median(times)
    yield Result("server: moves kept, 50 games at once", f"{kept:,}", f"{len(times):,} sent", kept / len(times), 1)
    yield Result("server: median move", f"{move * 1e3:.0f} ms", f"empty route {empty * 1e3:.0f} ms", move / empty)
