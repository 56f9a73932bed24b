"""Building a site: the page, the engine and Pyodide, each in a folder named for its contents."""

import base64
import hashlib
import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from delvekit.core.errors import DelvekitError
from delvekit.core.rules import PackFiles
from delvekit.packs.files import read_pack
from delvekit.play.catalogue import checked_edition, game_for, game_names, game_type
from delvekit.site import bundles, fetching, folder
from delvekit.site.bundles import Files
from delvekit.web.offers import Published, game_info

PAGE, BROWSER = "web/page", "site/browser"
"""Where the scripts lie, in the package and on the site alike."""
SERVICE_WORKER = "offline.js"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
PAGE_SCRIPT = re.compile(rf"{PAGE}/.*\.js")
"""These are asked for all at once, in place of one import after another."""
NIGHT = "#120e0a"


def build(target: Path, packs: Sequence[Path], pyodide: Path | None, say: Callable[[str], None]) -> int:
    """Returns the site's size in bytes. Whatever can be refused is, before anything is fetched or written."""
    try:
        folder.owned(target)
        published = checked(packs)
        with tempfile.TemporaryDirectory() as name:
            work = Path(name)
            say(f"Gathering Pyodide {fetching.PYODIDE} and {len(fetching.WHEELS)} wheels.")
            fetching.gather(work, pyodide)
            say("Packing the engine.")
            bundles.write_archives(work, published)
            if not bundles.precompile(work):
                say("Node.js is not installed, so the engine is not compiled and the site will be slower to start.")
            files = assembled(work, published)
        folder.write(target, files)
    except OSError as error:
        raise DelvekitError(f"Cannot write the site: {error.filename or target}: {error.strerror}.") from error
    return sum(map(len, files.values()))


def checked(packs: Sequence[Path]) -> dict[str, PackFiles]:
    published: dict[str, PackFiles] = {}
    for path in packs:
        files = read_pack(path)
        try:
            game = game_for(files)
            whole = checked_edition(game.name, files).files
        except DelvekitError as error:
            raise DelvekitError(f"{path} cannot be published:\n{error}") from error
        if game.name not in bundles.bundled_games():
            raise DelvekitError(f"{path} is for {game.title}, and a site has only the games that come with Delvekit.")
        if whole not in published.values():
            published[f"published-{len(published) + 1}"] = whole
    return published


def assembled(work: Path, published: Published) -> Files:
    """In the order of writing. Scripts end in .js, since not every server knows .mjs."""
    runtime = {name.replace(".mjs", ".js"): (work / name).read_bytes() for name in fetching.RUNTIME}
    del runtime[bundles.STDLIB]
    runtime["stdlib.bin"] = bundles.squeezed(work / bundles.STDLIB)
    runtime_name = f"pyodide-{_digest(runtime)}"

    app = {f"{PAGE}/{name}": path.read_bytes() for name, path in bundles.files_in(bundles.PACKAGE / PAGE)}
    app |= {f"{BROWSER}/{name}": path.read_bytes() for name, path in bundles.files_in(bundles.PACKAGE / BROWSER)}
    app[f"{BROWSER}/engine.bin"] = bundles.squeezed(work / bundles.ENGINE)
    games = [game_type(name) for name in game_names() if name in bundles.bundled_games()]
    app[f"{BROWSER}/games.json"] = msgspec.json.encode([game_info(game, published) for game in games])
    size = len(app[f"{BROWSER}/engine.bin"]) + len(runtime["stdlib.bin"]) + len(runtime["pyodide.asm.wasm"])
    app[f"{BROWSER}/build.js"] = _constant("BUILD", {"runtime": runtime_name, "bytes": size}, "export ")
    version = f"app-{_digest(app)}"
    index, service_worker = app.pop(f"{PAGE}/index.html").decode(), app.pop(f"{BROWSER}/{SERVICE_WORKER}")

    files = _under(runtime_name, runtime) | _under(version, app) | {"manifest.json": _manifest(version)}
    hashes = {
        name: f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}" for name, data in files.items()
    }
    return files | {
        ".nojekyll": b"",
        "index.html": _index(index, version, app).encode(),
        SERVICE_WORKER: _constant("SITE", {"version": version, "hashes": hashes}) + service_worker,
    }


def _digest(files: Files) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(sorted(files.items()))).hexdigest()[:12]


def _under(name: str, files: Files) -> Files:
    return {f"{name}/{path}": content for path, content in files.items()}


def _constant(name: str, value: object, prefix: str = "") -> bytes:
    return f"{prefix}const {name} = {msgspec.json.encode(value).decode()};\n".encode()


def _index(page: str, version: str, app: Files) -> str:
    """The server's own page, with the script that starts the engine ahead of its own."""
    additions = (
        f'<meta http-equiv="content-security-policy" content="{POLICY}">',
        f'<meta name="theme-color" content="{NIGHT}">',
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="apple-touch-icon" href="{version}/{BROWSER}/icon-192.png">',
        f'<link rel="stylesheet" href="{version}/{BROWSER}/site.css">',
        f'<script type="module" src="{version}/{BROWSER}/boot.js"></script>',
        *(f'<link rel="modulepreload" href="{version}/{name}">' for name in app if PAGE_SCRIPT.fullmatch(name)),
    )
    page = re.sub(r'\b(href|src)="', rf'\1="{version}/{PAGE}/', page).replace("<html ", f'<html data-site="{version}" ')
    return page.replace("<title>", "".join(f"{line}\n    " for line in additions) + "<title>")


def _manifest(version: str) -> bytes:
    icons = [
        {"src": f"{version}/{BROWSER}/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in (192, 512)
    ]
    return msgspec.json.encode(
        {
            "name": "Delvekit",
            "description": "Five tabletop dungeon crawls, with a referee that rolls, maps and keeps the sheet.",
            "start_url": ".",
            "display": "standalone",
            "background_color": NIGHT,
            "theme_color": NIGHT,
            "icons": icons,
        }
    )
