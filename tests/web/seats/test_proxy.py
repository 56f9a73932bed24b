"""Behind the manual's own Caddyfile, over HTTPS on loopback."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import COMMAND, run, wait_until
from tests.web.browsing import PHONE, wait_for_move
from tests.web.serving import Server

MANUAL = Path(__file__).parents[3] / "docs" / "table.md"
ON_LOOPBACK_ALONE = """{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
	log {
		level DEBUG
	}
}
"""


def behind(url):
    return Server([*COMMAND, "serve", "--no-browser", "--port", "0", "--public-url", url])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def caddy(folder, port, upstream):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("there is no Caddy on PATH")
    example = re.search(r"```caddyfile\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    site = example.replace("example.org", f"localhost:{port}").replace(":8420", f":{upstream}")
    (folder / "Caddyfile").write_text(ON_LOOPBACK_ALONE + site)
    log, own = folder / "caddy.log", dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (
        log.open("w") as errors,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | own, stderr=errors) as up,
    ):
        try:
            wait_until(lambda: "added certificate to cache" in log.read_text() or up.poll() is not None)
            assert up.poll() is None, log.read_text()
            yield log
        finally:
            up.kill()


def test_a_host_and_a_guest_play_through_caddy_under_a_sub_path(browser, tmp_path):
    port = free_port()
    url = f"https://localhost:{port}/delvekit"
    with (
        behind(url) as server,
        caddy(tmp_path, port, server.port) as log,
        browser.new_context(ignore_https_errors=True) as desk,
        browser.new_context(ignore_https_errors=True, **PHONE) as pocket,
    ):
        assert server.call("GET", "/api/saves")[0] == 401
        own = f"Bearer {server.url.split('token=')[1]}"
        key = server.call("POST", "/api/saves", {"game": "labyrinth"}, authorization=own)[1]["id"]
        host, guest = desk.new_page(), pocket.new_page()
        host.goto(f"{server.url}#/play/{key}")
        host.get_by_role("button", name="Invite").click()
        link = host.get_by_label("Link for Seat 1").input_value()
        assert link.startswith(f"{url}/seat/") and "only on this computer" not in host.inner_text("dialog")
        host.get_by_role("button", name="Close").click()
        guest.goto(link)
        guest.get_by_label("Your name").fill("Ola")
        guest.get_by_role("button", name="Join").tap()
        expect(host.get_by_role("list", name="At the table")).to_contain_text("Ola")
        guest.locator('[data-key="quick-start"]').tap()
        wait_for_move(host, 1)
        host.get_by_role("button", name="Undo").click()
        expect(guest.get_by_role("log")).to_contain_text("taken back")
        cookies = [*desk.cookies(), *pocket.cookies()]
        assert [(c["secure"], c["httpOnly"], c["path"][:10]) for c in cookies] == [(True, True, "/delvekit/")] * 2
        assert "/events" in log.read_text() and link.partition("#")[2] not in log.read_text()


def test_a_proxy_may_pass_the_sub_path_on_and_only_the_public_origin_is_its_own():
    with behind("HTTPS://Example.org:443/games/delve/") as server:
        address, token = server.url.split("?token=")
        own = {"authorization": f"Bearer {token}", "host": "example.org"}
        assert address == "https://example.org/games/delve/"
        assert [server.call("GET", f"{path}/api/saves", **own)[0] for path in ("", "/games/delve")] == [200, 200]
        origins = ("https://example.org", "https://other.example", "https://example.org:8443")
        assert [server.call("GET", "/api/saves", origin=origin, **own)[0] for origin in origins] == [200, 403, 403]
        assert server.call("GET", f"/games/delve/?token={token}")[0] == 303
        assert server.headers["location"] == "/games/delve/"


def test_a_public_url_that_is_no_address_gets_a_message():
    done = run("serve", "--no-browser", "--public-url", "example.org/?x")
    assert done.returncode == 1 and '--public-url is "example.org/?x"' in done.stderr
