"""A pack as a folder, one file or a zip, and a bundled adventure written out."""

import stat
import zipfile

import pytest

import delvekit
from delvekit.play.catalogue import check_pack, edition
from tests.support import bot_play, position, run

CHEAP = 'game = "torchlight"\nextends = "bundled"\n\n[[items]]\nid = "dagger"\ncost = 2\n'


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return path


def cost_of_a_dagger(pack):
    return edition("torchlight", pack).rules.book.items["dagger"].cost


def refusal(pack):
    with pytest.raises(delvekit.DelvekitError) as caught:
        check_pack(pack)
    return str(caught.value)


def test_one_file_is_a_pack_and_its_save_needs_it_no_more(tmp_path):
    (pack := tmp_path / "Cheap Knives.TOML").write_text(CHEAP, encoding="utf-8-sig", newline="\r\n")
    assert cost_of_a_dagger(pack) == 2
    game = bot_play("torchlight", 1, moves=5, pack=pack)
    game.save(tmp_path / "g.delve")
    pack.unlink()
    assert position(delvekit.load(tmp_path / "g.delve")) == position(game)


@pytest.mark.parametrize(
    "members",
    [
        {"pack.toml": CHEAP},
        {"Cheap/PACK.toml": "\ufeff" + CHEAP.replace("\n", "\r\n"), "Cheap/notes.txt": "x", "Cheap/old/pack.toml": "?"},
        {"a/pack.toml": CHEAP, "__MACOSX/pack.toml": "\0", "a/._pack.toml": "\0", "a/.DS_Store": "\0"},
        {"a\\b\\cheap.toml": CHEAP},
    ],
)
def test_a_zip_is_read_however_it_was_made(members, tmp_path):
    assert cost_of_a_dagger(zipped(tmp_path / "p.ZIP", members)) == 2


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"pack.toml": CHEAP, "../up.txt": ""}, "leads out of the zip"),
        ({"pack.toml": CHEAP, "a\\..\\..\\up.toml": ""}, "leads out of the zip"),
        ({"/etc/pack.toml": CHEAP}, "leads out of the zip"),
        ({"C:pack.toml": CHEAP}, "leads out of the zip"),
        ({"pack.toml": CHEAP + " " * 3_000_000}, "too big"),
        ({f"{n}.txt": "" for n in range(2001)}, "2,000 files at most"),
        ({"a/pack.toml": CHEAP, "b/pack.toml": CHEAP}, "must hold one pack, and this holds 2"),
        ({"notes.txt": ""}, "holds none"),
        ({"pack.toml": CHEAP.encode("utf-16")}, "not UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_zip_is_refused_with_the_reason(members, message, tmp_path):
    assert message in refusal(zipped(tmp_path / "p.zip", members))


def test_a_link_in_a_zip_is_refused(tmp_path):
    link = zipfile.ZipInfo("more.toml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(zipped(tmp_path / "p.zip", {"pack.toml": CHEAP, link: "/etc/passwd"}))


def test_a_bomb_that_lies_about_its_size_is_refused(tmp_path):
    path = zipped(tmp_path / "p.zip", {"pack.toml": " " * 5_000_000})
    path.write_bytes(path.read_bytes().replace((5_000_000).to_bytes(4, "little"), (100).to_bytes(4, "little")))
    assert "damaged" in refusal(path)


@pytest.mark.parametrize(("name", "message"), [("p.zip", "not a zip"), ("p.txt", "a .toml file or a .zip")])
def test_another_kind_of_file_is_refused(name, message, tmp_path):
    (tmp_path / name).write_text(CHEAP)
    assert message in refusal(tmp_path / name)


@pytest.mark.parametrize("name", delvekit.game_names())
def test_an_exported_adventure_plays_identically(name, tmp_path):
    assert run("pack", "export", name, tmp_path / "out").returncode == 0
    ours, bundled = bot_play(name, 3, moves=25, pack=tmp_path / "out"), bot_play(name, 3, moves=25)
    assert position(ours) == position(bundled)


def test_an_unknown_adventure_gets_a_suggestion(tmp_path):
    with pytest.raises(delvekit.DelvekitError, match='Did you mean "ruins-of-traebor"'):
        delvekit.new("torchlight", adventure="ruins-of-trebor")
    (tmp_path / "p.toml").write_text(CHEAP.replace("bundled", "bundeld"))
    assert 'line 2 of p.toml, extends: no adventure "bundeld". Did you mean "bundled"?' in refusal(tmp_path / "p.toml")
