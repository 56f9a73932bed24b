"""A real file system that is full or read-only: a small tmpfs, mounted where only the command can see it."""

import shlex
import shutil
import subprocess

import delvekit
from tests.support import COMMAND, bot_play, position, typable


def can_mount():
    return shutil.which("unshare") and subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode == 0


def _on_tmpfs(folder, spare_kilobytes, mode, arguments, typed):
    """Runs the command on a copy of `folder/disk`, copies the files back, and expects a one-line refusal or none."""
    used = sum(path.stat().st_size for path in (folder / "disk").iterdir()) // 1024
    disk, mounted = (shlex.quote(str(folder / name)) for name in ("disk", "mounted"))
    script = (
        f"mkdir {mounted} && mount -t tmpfs -o size={used + spare_kilobytes}k none {mounted} && "
        f"cp -rT {disk} {mounted} && mount -o remount,bind,{mode} {mounted} || exit 99\n"
        f"DELVEKIT_HOME={mounted} {shlex.join([*COMMAND, *arguments])}; status=$?\n"
        f"cp -rT {mounted} {disk}; exit $status"
    )
    done = subprocess.run(["unshare", "-rm", "sh", "-c", script], input=typed, capture_output=True, text=True)
    assert done.returncode == len(done.stderr.splitlines()) <= 1, (done.returncode, done.stderr)
    return done


def _saved(name, rng, folder):
    (folder / "disk").mkdir()
    game, path = bot_play(name, rng.getrandbits(32), moves=1), folder / "disk" / "game.delve"
    game.save(path)
    return game, path


def full_disk(name, rng, folder):
    game, path = _saved(name, rng, folder)
    script = list(typable(game, delvekit.bot(name, "skilled"), 150))
    typed = "".join(f"{number}\n" for _, number in script)
    done = _on_tmpfs(folder, rng.randrange(0, 52, 4), "rw", ["resume", "game"], typed)
    if not done.returncode:
        assert position(delvekit.load(path)) == position(game)
        return "ended with room to spare"
    assert "full" in done.stderr
    shown = done.stdout.count("Your choice:") - 1
    assert position(delvekit.load(path)) == script[shown][0]
    return "filled in play" if shown else "full from the start"


def read_only_folder(name, rng, folder):
    game, path = _saved(name, rng, folder)
    before, resuming = path.read_bytes(), rng.random() < 0.5
    _, number = next(typable(game, delvekit.bot(name, "random"), 2))
    done = _on_tmpfs(folder, 500, "ro", ["resume", "game"] if resuming else ["play", name], f"{number}\n")
    assert "only" in done.stderr and path.read_bytes() == before and len(list(path.parent.iterdir())) == 1
    return "moves refused" if resuming else "new games refused"
