"""Shared tables on loopback: whether many lose a move, and how soon one reaches many watchers."""

import http.client
import json
import os
import random
import selectors
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from measure import Result

TABLES, PLAYERS, MOVES = 50, 6, 20
WATCHERS, TIMED_MOVES = 50, 60
PATIENCE_SECONDS = 60


class Table:
    """A game of Labyrinth, and a stream for each of its guests."""

    def __init__(self, port, stack, seed, role, guests):
        self.port = port
        self.path = f"/api/saves/{self.call('/api/saves', {'game': 'labyrinth', 'seed': str(seed)})[1]['id']}"
        self.state = self.call(self.path)[1]
        self.state = self.move("quick-start")[1]
        self.tokens = [
            self.call(f"{self.path}/seats", {"name": "Guest", "role": role})[1]["token"] for _ in range(guests)
        ]
        self.streams = [stack.enter_context(self.listen(token)) for token in self.tokens]

    def call(self, path, body=None, token=""):
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def listen(self, token):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.request("GET", f"{self.path}/events", headers={"authorization": f"Bearer {token}"})
        response = connection.getresponse()
        assert response.status == 200
        while response.readline().strip():  # its opening, which is no event
            pass
        return response

    def move(self, action, token=""):
        return self.call(f"{self.path}/moves", self.request(action), token)

    def request(self, action):
        return {"kind": "act", "position": self.state["position"], "action": action}

    def any_action(self, rng):
        offered = [action["id"] for group in self.state["view"]["groups"] for action in group["actions"]]
        return rng.choice(offered) if offered else None


def next_position(stream):
    while line := stream.readline():
        if line.startswith(b"data: "):
            return json.loads(line.removeprefix(b"data: "))["position"]
    return None


def evening(table, seed):
    """Two players answer each position at once. Gives the moves played, and those that anyone missed or had twice."""
    rng, played, wrong = random.Random(seed), 0, 0
    with ThreadPoolExecutor(2) as pair:
        while played < MOVES and (action := table.any_action(rng)):
            answers = list(pair.map(table.move, [action] * 2, rng.sample(table.tokens, 2)))
            table.state = next(answer for status, answer in answers if status == 200)
            heard = {next_position(stream) for stream in table.streams}
            played += 1
            wrong += sorted(status for status, _ in answers) != [200, 409] or heard != {table.state["position"]}
    wrong += abs(table.call(table.path)[1]["moves"] - 1 - played)
    undone = table.call(f"{table.path}/moves", {"kind": "undo", "position": table.state["position"]})[1]
    is_last_doubled = {next_position(stream) for stream in table.streams} != {undone["position"]}
    return played, wrong + is_last_doubled


def time_to_reach(table, action):
    """From sending a move until the last watcher has the whole event, view and all."""
    body = json.dumps(table.request(action))
    head = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    with socket.create_connection(("127.0.0.1", table.port)) as mover, selectors.DefaultSelector() as waiting:
        for stream in table.streams:
            waiting.register(stream, selectors.EVENT_READ)
        start = time.perf_counter()
        mover.sendall(f"POST {table.path}/moves HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        while waiting.get_map():
            ready = waiting.select(PATIENCE_SECONDS)
            assert ready
            for key, _ in ready:
                data = b""
                while not data.endswith(b"\n\n"):
                    data += key.fileobj.read1()
                if b"data: " in data:  # and not a ping
                    waiting.unregister(key.fileobj)
        taken = time.perf_counter() - start
    table.state = table.call(table.path)[1]
    return taken


def many_tables(port):
    with ExitStack() as stack, ThreadPoolExecutor(TABLES) as pool:
        tables = [Table(port, stack, seed, "player", PLAYERS) for seed in range(TABLES)]
        played, wrong = map(sum, zip(*pool.map(evening, tables, range(TABLES)), strict=True))
    work = f"seats: moves heard once by all, at {TABLES} tables of {PLAYERS}"
    return Result(work, f"{played - wrong:,}", f"{played:,} played", (played - wrong) / played, at_least=1)


def many_watchers(port):
    """Two copies of one game take turns, so that a busy machine slows both alike."""
    with ExitStack() as stack:
        crowded, quiet = (Table(port, stack, 1, "watcher", watchers) for watchers in (WATCHERS, 1))
        rng, pairs = random.Random(0), []
        while len(pairs) < TIMED_MOVES and (action := quiet.any_action(rng)):
            pairs.append((time_to_reach(crowded, action), time_to_reach(quiet, action)))
    many, one = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    work = f"seats: a move reaches {WATCHERS} watchers, median of {len(pairs)}"
    return Result(work, f"{many:.1f} ms", f"one {one:.1f} ms", many / one, at_most=3)


def results():
    command = [sys.executable, "-m", "delvekit", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, "DELVEKIT_HOME": home})
        try:
            port = int(server.stdout.readline().rstrip("/\n").rpartition(":")[2])
            yield many_watchers(port)
            yield many_tables(port)
        finally:
            server.kill()
            server.communicate()
