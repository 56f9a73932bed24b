"""Whether an Expedition pack is sound."""

from typing import get_args

from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.expedition.schema import Content, Supply
from delvekit.packs.decode import Decoded

LISTS = (
    "classes",
    "gear",
    "dungeons",
    "terrains",
    "spells",
    "creatures",
    "rooms",
    "landmarks",
    "secrets",
    "traps",
    "injuries",
)


def check(files: PackFiles) -> str:
    pack = Decoded(files, Content, checked=True)
    content = pack.content
    for name in LISTS:
        pack.unique(name)
    for supply in get_args(Supply):
        pack.refer("gear", "entry for", supply, [gear.id for gear in content.gear])
    for landmark in content.landmarks:
        if any(room.id == landmark.id for room in content.rooms):
            pack.fault(landmark, "a room has this id too. Give each its own.")
    for tier in range(len(content.dungeons) + 1):
        for guardian in (False, True) if tier else (False,):
            if not any(kind.tier == tier and kind.guardian == guardian for kind in content.creatures):
                pack.fault(
                    "creatures", f"tier {tier} needs {'a guardian' if guardian else 'a creature that is no guardian'}."
                )
    if [dungeon.distance for dungeon in content.dungeons] != sorted(dungeon.distance for dungeon in content.dungeons):
        pack.fault("dungeons", "list them from the nearest to the farthest.")
    pack.settle()
    return f"{content.name} is sound: {counted(len(content.creatures), 'creature')}, {len(content.rooms)} rooms."
