"""A zipped pack with a slip in it must be refused in words, or else be the pack that was zipped."""

import io
import zipfile

import delvekit
from delvekit.core.grammar import CONTROL
from delvekit.packs.files import read_pack
from delvekit.play.catalogue import exported
from tests.faults.mutate import corrupt

ODD_NAMES = (
    "../x.toml",
    "/x.toml",
    "a\\..\\x",
    "\x1b[2J.toml",
    "",
    ".",
    "x.toml/",
    "n" * 300 + ".toml",
    "龍.toml",
    "C:x",
)


def mutated(name, rng, folder):
    files, top, data = exported(name), rng.choice(["", "top/", "a/b/"]), io.BytesIO()
    with zipfile.ZipFile(data, "w", rng.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])) as archive:
        for file, text in files:
            archive.writestr(top + file, text)
        if has_a_stray := rng.random() < 0.2:
            archive.writestr(zipfile.ZipInfo(top + rng.choice(ODD_NAMES)), "")
    whole = data.getvalue()
    directory = whole.index(b"PK\x01\x02") if rng.random() < 0.6 else 0
    (path := folder / "pack.zip").write_bytes(
        whole if has_a_stray else whole[:directory] + corrupt(whole[directory:], rng)
    )
    try:
        read = read_pack(path)
    except delvekit.DelvekitError as refusal:
        assert not CONTROL.search(refusal.args[0])
        return "refused"
    assert {file for file in read if file[1]} <= set(files), "no text is read wrongly"
    assert list(folder.iterdir()) == [path], "nothing is unpacked"
    return "read whole" if set(files) <= set(read) else "read without a file"
