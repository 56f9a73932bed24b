"""Spelunk's speed against the peer, and whether a turn costs more in a larger cave."""

import shutil
import tempfile
from pathlib import Path

from measure import Result, play_and_clone, race

import delvekit
from delvekit.play.catalogue import game_type

ROOM = '[[caves.rooms]]\nid = "r{0}"\nname = "Room"\ntext = ""\ngrid = """\n............\n{1}#..m...m..\n"""\n'


def turns_in(rooms):
    """The hero waits behind a rock while two monsters patrol. Every other room has been visited, and has two more."""
    with tempfile.TemporaryDirectory() as folder:
        pack = shutil.copytree(game_type("spelunk").bundled_pack, Path(folder, "pack"))
        for path in pack.glob("cave-*"):
            path.unlink()
        legend = 'kind = "entrance", char = "<" }, { kind = "cache", char = "*", treasure = "idol" }'
        head = f'[[caves]]\nid = "c"\nname = "c"\ntext = ""\nfor_hero = "jones"\nlegend = [{{ {legend}, '
        head += '{ kind = "lair", char = "m", monster = "mushroom" }]\n'
        (pack / "cave.toml").write_text(head + "".join(ROOM.format(n, ".." if n else "*<") for n in range(rooms)))
        game = delvekit.new("spelunk", seed=1, pack=pack)
    game.act("quick-start")
    game._state.monsters |= {f"r{n}": [m.__copy__() for m in game._state.monsters["r0"]] for n in range(1, rooms)}

    def turns():
        twin = game.clone()
        for _ in range(200):
            twin.act("end")
        return 200

    return turns


def results():
    yield from play_and_clone("spelunk", mid_game=60)
    large, small = race(turns_in(60), turns_in(6))
    yield Result(
        "spelunk: a turn with 60 rooms",
        f"{1e6 / large:.0f} µs",
        f"6 rooms: {1e6 / small:.0f} µs",
        small / large,
        at_most=2,
    )
