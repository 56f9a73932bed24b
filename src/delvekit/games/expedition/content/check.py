"""Whether an Expedition pack is sound."""

from typing import get_args

from delvekit.core.dice import mean
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.expedition.content.schema import Content, Supply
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
LARGEST_BAND, UNPLAYABLE_BAND = 30, 10_000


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
    distances = [dungeon.distance for dungeon in content.dungeons]
    if distances != sorted(distances):
        pack.fault("dungeons", "list them from the nearest to the farthest.")
    _every_tier_has_dwellers(pack)
    _bands_are_of_a_size_to_fight(pack)
    _secrets_can_be_found(pack)
    creatures, rooms = counted(len(content.creatures), "creature"), counted(len(content.rooms), "room")
    return pack.verdict(f"{content.name} is sound: {creatures}, {rooms}.")


def _every_tier_has_dwellers(pack: Decoded[Content]) -> None:
    sorts = {(kind.tier, kind.guardian) for kind in pack.content.creatures}
    for tier in range(len(pack.content.dungeons) + 1):
        if (tier, False) not in sorts:
            pack.fault("creatures", f"tier {tier} needs a creature that is no guardian.")
        if tier and (tier, True) not in sorts:
            pack.fault("creatures", f"tier {tier} needs a guardian.")


def _bands_are_of_a_size_to_fight(pack: Decoded[Content]) -> None:
    span = f"from 1 to {LARGEST_BAND}"
    for kind in pack.content.creatures:
        usual = mean(kind.number)
        if usual > UNPLAYABLE_BAND:
            pack.fault(kind, f'in number: "{kind.number}" is too many to play with. Give one that averages {span}.')
        elif not 1 <= usual <= LARGEST_BAND:
            pack.warn(kind, f'in number: "{kind.number}" is outside the range that the game is made for, {span}.')


def _secrets_can_be_found(pack: Decoded[Content]) -> None:
    hidden = [(dungeon, way.words) for dungeon in pack.content.dungeons if (way := dungeon.hidden_entrance)]
    for entry, words in (*((secret, secret.words) for secret in pack.content.secrets), *hidden):
        if not any(word.isalpha() for word in words):
            pack.warn(entry, "none of its words can be tried. Give one of letters alone.")
