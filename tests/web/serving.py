"""The real server, in its own process on loopback."""

import http.client
import json
import os
import subprocess
from pathlib import Path

from tests.support import COMMAND

WITH_A_TOKEN = [*COMMAND, "serve", "--no-browser", "--port", "0", "--host", "127.1"]
"""The server does not know this way to write the loopback address, so it acts as on a network and is on none."""


class Server:
    def __init__(self, command=None, errors=None):
        self.command = command
        self.port = 0
        self.errors = errors
        self.home = Path(os.environ["DELVEKIT_HOME"])

    def __enter__(self):
        command = self.command or [*COMMAND, "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self.errors, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        own = self.process.stdout.readline().split()[-1] if "--public-url" in command else self.url
        self.port = int(own.split(":")[2].split("/")[0])
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def call(self, method, path, body=None, **headers):
        """The status and the body, decoded if it is JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        if body is not None:
            raw = isinstance(body, bytes)
            headers.setdefault("content_type", "application/octet-stream" if raw else "application/json")
            body = body if raw else json.dumps(body)
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        with connection.getresponse() as response:
            data, self.headers = response.read(), response.headers
        connection.close()
        is_json = data and self.headers["content-type"] == "application/json"
        return response.status, json.loads(data) if is_json else data

    def start(self, game="torchlight", **how):
        status, table = self.call("POST", "/api/saves", {"game": game, "seed": "7", **how})
        assert status == 200, table
        return table

    def move(self, table, kind="act", **move):
        return self.call(
            "POST", f"/api/saves/{table['id']}/moves", {"kind": kind, "position": table["position"], **move}
        )
