"""Listens to Orca on the page, in Firefox and in Chromium, and fails unless each move is said once and in order.

It needs these from Debian: orca speech-dispatcher xvfb xauth xdotool openbox dbus-x11 at-spi2-core x11-xkb-utils
gsettings-desktop-schemas firefox-esr chromium. Orca's speech goes to a synthesiser that only writes it down, after a
short delay, so that what Orca cuts off is not counted as heard.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import delvekit
from tests.support import wait_until
from tests.web.firefox import firefox_command
from tests.web.serving import Server

QUIET_SECONDS = 5
MOVES = 4
FURNITURE = ("why move", "undefined", "blank")


def plain(text):
    return " ".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))


class Ear:
    def __init__(self, folder):
        self.transcript, self.read = folder / "heard", 0
        self.transcript.touch()
        modules = folder / "config" / "speech-dispatcher" / "modules"
        modules.mkdir(parents=True)
        (folder / ".libao").write_text("default_driver=null\n")
        speechd = ['AudioOutputMethod "libao"', 'AddModule "scribe" "sd_generic" "scribe.conf"', "DefaultModule scribe"]
        (modules.parent / "speechd.conf").write_text("\n".join(speechd) + "\n")
        scribe = [
            rf'''GenericExecuteSynth "sleep 0.2; echo \'$DATA\' >> {self.transcript}"''',
            'GenericDelimiters "¶"',
            "GenericMaxChunkLength 5000",
            'GenericLanguage "en" "en" "utf-8"',
            'AddVoice "en" "MALE1" "scribe"',
        ]
        (modules / "scribe.conf").write_text("\n".join(scribe) + "\n", encoding="utf-8")

    def after(self, *keys):
        """What is said from these keys until Orca has been quiet for a while."""
        for key in keys:
            subprocess.run(["xdotool", "key", key], check=True)
        size = -1
        while size != (size := self.transcript.stat().st_size):
            time.sleep(QUIET_SECONDS)
        text = self.transcript.read_text(encoding="utf-8", errors="replace")
        heard, self.read = text[self.read :], len(text)
        print(f"[{' '.join(keys)}]", *filter(str.strip, heard.splitlines()), sep="\n  ", flush=True)
        return plain(heard)


def faults_in(heard, lines):
    wanted = [plain(line) for line in lines]
    for line in dict.fromkeys(wanted):
        if heard.count(line) != plain(" ".join(lines)).count(line):
            yield f'"{line}" was said {heard.count(line)} times'
    if plain(" ".join(lines)) not in heard:
        yield "the lines were not said together and in order"
    yield from (f'"{words}" was said' for words in FURNITURE if words in heard)


def listen(browser, folder):
    ear, path = Ear(folder), folder / "saves" / "g.delve"
    path.parent.mkdir()
    game = delvekit.new("torchlight", seed=7, pace="brisk")
    game.save(path)
    with ExitStack() as stack:

        def start(*command):
            process = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT)
            )
            stack.callback(process.kill)

        address = f"{stack.enter_context(Server()).url}#/play/g"
        start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        start("openbox")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        time.sleep(2)
        start("/usr/bin/python3", "/usr/bin/orca")
        wait_until(lambda: ear.transcript.stat().st_size)
        if browser == "firefox":
            start(*firefox_command(folder / "profile"), "--kiosk", address)
        else:
            alone = ["--disable-background-networking", "--disable-component-update", "--proxy-server=127.0.0.1:9"]
            bare = [
                "--no-sandbox",
                "--test-type",
                "--no-first-run",
                "--disable-gpu",
                f"--user-data-dir={folder}/profile",
            ]
            start("chromium", *alone, *bare, "--force-renderer-accessibility", "--start-maximized", f"--app={address}")
        wait_until(lambda: "torchlight" in plain(ear.transcript.read_text(errors="replace")), 120)
        ear.after()
        if plain(game.actions()[0].label) not in ear.after("Tab"):
            yield "Tab did not reach the first choice"
        for _ in range(MOVES):
            heard, before, game = ear.after("Return"), game.moves, delvekit.load(path)
            if game.moves != before + 1:
                yield "Enter did not play the choice that had the focus"
            yield from faults_in(heard, [told.text for told in game._last.told() if not told.detail])
        vital = game.view().vitals[0]
        yield from faults_in(ear.after("F2"), [f"{vital.label} {vital.value}"])
        ear.after("F9")
        yield from faults_in(ear.after(*"zzz", "Return"), ["is not a choice just now"])
        if "the game will count as lost" not in ear.after(*"give", "space", *"up", "Return"):
            yield "a dialog was not announced"


def on_a_desktop_of_its_own(browser):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        places = {"HOME": "", "XDG_RUNTIME_DIR": "", "XDG_CONFIG_HOME": "config", "DELVEKIT_HOME": "saves"}
        env = os.environ | {name: str(Path(folder, inside)) for name, inside in places.items()}
        env |= {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1"}
        desktop = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x800x24", "dbus-run-session", "--"]
        command = [*desktop, sys.executable, "-m", __spec__.name, browser, folder]
        return subprocess.run(command, env=env, stderr=subprocess.STDOUT).returncode


if __name__ == "__main__":
    if len(sys.argv) == 3:
        found = list(listen(sys.argv[1], Path(sys.argv[2])))
        print(f"{sys.argv[1]}:", "; ".join(found) or "all was heard once and in order")
        sys.exit(bool(found))
    sys.exit(max(map(on_a_desktop_of_its_own, sys.argv[1:] or ["firefox", "chromium"])))
