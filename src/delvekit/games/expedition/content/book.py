"""A pack made ready for play: its entries by id, and the decks that are drawn from."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from delvekit.games.expedition.content import figures, usual
from delvekit.games.expedition.content.layout import Layout, Site, hex_at, hexes_apart
from delvekit.games.expedition.content.schema import Content, Creature, Dungeon, Encounter, Goal, Landmark, Place
from delvekit.packs.counters import Counter, Counters

HIGHEST_USUAL_TIER = 3
KEPT_BY_THE_GAME = (Counter("day", start=1), Counter("dead"))


class Weighted(Protocol):
    @property
    def weight(self) -> int: ...


Entry = TypeVar("Entry", bound=Weighted)


def deck(entries: Iterable[Entry]) -> list[Entry]:
    """Each as often as its weight."""
    return [entry for entry in entries for _ in range(entry.weight)]


def distance(place: Dungeon | Landmark) -> int:
    """From the town. A landmark that may lie anywhere has 0."""
    return hexes_apart(hex_at(place.hex), (0, 0)) if place.hex else place.distance or 0


def room_key(dungeon: str, room: str) -> str:
    """A keyed room's key among `Book.places`."""
    return f"{dungeon}/{room}"


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content = usual.filled_in(content)
        self.classes = {entry.id: entry for entry in content.classes}
        self.likenesses = {entry.id: figures.of_class(entry) for entry in content.classes}
        self.gear = {entry.id: entry for entry in content.gear}
        self.spells = {entry.id: entry for entry in content.spells}
        self.creatures = {entry.id: entry for entry in content.creatures}
        self.landmarks = {entry.id: entry for entry in content.landmarks}
        loose = [entry for entry in content.landmarks if not distance(entry)]
        self.loose_landmarks = sorted(loose, key=lambda entry: not (entry.encounter or entry.searched))
        """Those that may lie anywhere. If the map cannot hold them all, it has those with a part in the story."""
        self.places: dict[str, Place] = {entry.id: entry for entry in (*content.rooms, *content.landmarks)}
        self.places |= {room_key(entry.id, room.id): room for entry in content.dungeons for room in entry.rooms}
        self.secrets = {entry.id: entry for entry in content.secrets}
        self.traps = {entry.id: entry for entry in content.traps}
        self.injuries = {entry.id: entry for entry in content.injuries}
        self.terrains = {entry.id: entry for entry in content.terrains}
        self.terrain_deck = deck(content.terrains)
        self.dungeons = {entry.id: entry for entry in content.dungeons}
        self.rumoured = [entry for entry in content.dungeons if entry.rumour]
        self.layouts = {entry.id: Layout(entry) for entry in content.dungeons if entry.rooms}
        self.last_rooms: dict[str, Site] = {
            entry.id: self.layouts[entry.id].prize if entry.rooms else (entry.id, entry.size[0] - 1, entry.size[1] - 1)
            for entry in content.dungeons
        }
        """Where each dungeon's prize lies."""
        self.hidden_entrances = {entry.id: entry.hidden_entrance for entry in content.dungeons if entry.hidden_entrance}
        self.rim = max(*map(distance, content.dungeons), *map(distance, content.landmarks), 0) + 1
        """How many hexes the map reaches from the town."""
        self.numbers = {"": 0} | {entry.id: number for number, entry in enumerate(content.dungeons, 1)}
        """Each dungeon's place in the list, from 1. The wilderness's id is ""."""
        self.tiers: dict[tuple[int | None, bool], list[Creature]] = {}
        """The creatures of each tier that are guardians, and those that are not."""
        for kind in content.creatures:
            self.tiers.setdefault((kind.tier, kind.guardian), []).append(kind)

        self.encounters = {entry.id: entry for entry in content.encounters}
        self.encounters_by_place: dict[str, list[Encounter]] = {}
        for encounter in content.encounters:
            self.encounters_by_place.setdefault(encounter.where, []).append(encounter)
        last = content.dungeons[-1]
        usual_goal = Goal("", f"Bring home the prize of {last.name}", prizes=(last.id,))
        self.goals = {entry.id: entry for entry in content.goals or (usual_goal,)}
        self.has_story = bool(
            content.counters or content.encounters or content.goals or content.rumours or content.epilogues
        )
        """Without one, nothing is remembered and braces in text are only braces."""
        self.counters = Counters((*KEPT_BY_THE_GAME, *content.counters) if self.has_story else ())

    def tier(self, dungeon: str) -> int:
        """The wilderness is tier 0."""
        given = self.dungeons[dungeon].tier if dungeon else None
        return min(self.numbers[dungeon], HIGHEST_USUAL_TIER) if given is None else given

    def dwellers(self, dungeon: str, *, guardian: bool) -> list[Creature]:
        """Those that may be drawn there."""
        entry = self.dungeons.get(dungeon)
        if entry and guardian and entry.guardian:
            return [self.creatures[entry.guardian]]
        if entry and not guardian and entry.creatures is not None:
            return [self.creatures[key] for key in entry.creatures]
        return self.tiers.get((self.tier(dungeon), guardian), [])
