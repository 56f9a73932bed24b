"""A stock Firefox that talks to no other host, and just enough of its Marionette protocol to drive a page."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support import wait_until

PREFERENCES = {
    "marionette.port": 0,
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": 9 for scheme in ("http", "ssl")},
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "termsofuse.bypassNotification": True,
}


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def firefox_command(profile):
    profile.mkdir()
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(settings))
    return [find_firefox(), "--no-remote", "--profile", str(profile)]


class Driver:
    def __init__(self, stream):
        self.stream = stream
        self._read()
        self.send("NewSession", capabilities={})
        self.send("SetTimeouts", implicit=30_000)

    def send(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value") if result else None

    def find(self, selector):
        return next(iter(self.send("FindElement", using="css selector", value=selector).values()))

    def click(self, selector):
        self.send("ElementClick", id=self.find(selector))

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def _read(self):
        return json.loads(self.stream.read(int(b"".join(iter(lambda: self.stream.read(1) or b":", b":")))))


@contextmanager
def driven_firefox(folder):
    port = folder / "profile" / "MarionetteActivePort"
    command = [*firefox_command(folder / "profile"), "--headless", "--marionette"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            number = wait_until(lambda: port.exists() and port.read_text().strip())
            with socket.create_connection(("127.0.0.1", int(number)), 90) as link, link.makefile("rwb") as stream:
                yield Driver(stream)
        finally:
            process.kill()
