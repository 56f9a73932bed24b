"""A game on a real server, as the host and each seat reach it."""

import http.client
import json


class Visitor:
    """The host, or with an invitation a guest."""

    def __init__(self, server, key, invitation=None):
        self.server, self.key, self.invitation = server, key, invitation
        self.id = invitation["id"] if invitation else "host"
        self.headers = {"authorization": f"Bearer {invitation['token']}"} if invitation else {}

    def call(self, method, part="", body=None):
        return self.server.call(method, f"/api/saves/{self.key}{part}", body, **self.headers)

    def ok(self, method, part="", body=None):
        status, answer = self.call(method, part, body)
        assert status < 300, (status, answer)
        return answer

    def table(self):
        return self.ok("GET")

    def attempt(self, action=None, kind="act", position=None, **more):
        move = {"kind": kind, "position": position or self.table()["position"], **more}
        return self.call("POST", "/moves", move | ({"action": action} if action else {}))

    def play(self, action=None, kind="act", **more):
        status, table = self.attempt(action, kind, **more)
        assert status == 200, table
        return table

    def invite(self, name="Ola", role="player", **more):
        return Visitor(self.server, self.key, self.ok("POST", "/seats", {"name": name, "role": role, **more}))

    def listen(self, query="", **headers):
        return Stream(self.server, f"/api/saves/{self.key}/events{query}", self.headers | headers)


def hosting(server, game="labyrinth", **how):
    host = Visitor(server, server.start(game, **how)["id"])
    host.play("quick-start")
    return host


def hosting_saved(server, home, game, name="g"):
    home.mkdir(exist_ok=True)
    game.save(home / f"{name}.delve")
    return Visitor(server, name)


def actions(table):
    return [action for group in table["view"]["groups"] for action in group["actions"]]


class Stream:
    def __init__(self, server, path, headers):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
        self.connection.request("GET", path, headers={name.replace("_", "-"): v for name, v in headers.items()})
        self.response = self.connection.getresponse()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()
        self.connection.close()

    def __iter__(self):
        return self

    def __next__(self):
        """The next event's data, until the stream ends."""
        while line := self.response.readline():
            if line.startswith(b"data: "):
                return json.loads(line.removeprefix(b"data: "))
        raise StopIteration
