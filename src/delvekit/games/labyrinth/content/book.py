"""A pack made ready for play: its tables by id."""

import zlib
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Literal

from delvekit.core.actions import Choice, Option
from delvekit.core.figures import TINTS, Likeness, likeness
from delvekit.core.grammar import a, capital, the
from delvekit.games.labyrinth.content.effects import Result
from delvekit.games.labyrinth.content.floors import Floor
from delvekit.games.labyrinth.content.harm import UsualHarm, usual_wounds
from delvekit.games.labyrinth.content.schema import Content, Item, Spell
from delvekit.packs.counters import Counters
from delvekit.packs.tables import faces

Held = tuple[str, int]
"""A weapon's kind, and its magic bonus."""
Occasion = Literal["leisure", "meeting", "combat", "aftermath"]

ABILITIES = ("gate", "traps", "negotiation")
SUNS = ("red", "yellow", "blue")
ARMOUR = "armour"
OCCASIONS: dict[Occasion, tuple[str, ...]] = {
    "leisure": ("other",),
    "meeting": ("meeting", "negotiation", "bribery"),
    "combat": ("combat",),
    "aftermath": ("aftermath",),
}

MIND = "mind"
"""The spell that a talisman of the mind works. No character can learn it."""
IN_WORDS = "words:"
"""Before a cause that the pack has put in words."""
IN_A_ROOM = "room:"
"""With a written room's id, the cause of what befalls someone there."""
WOUNDING = ("blast", "lightning", "mental-attack", "wrath-of-god", MIND)
HEALING = ("heal", "rejuvenate")
CURES = (*HEALING, "neutralize-poison")


class Book:
    """A *source* of magic is the id of a spell or of an item."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.weapons = {weapon.id: weapon for weapon in content.weapons}
        self.monsters = {monster.id: monster for monster in content.monsters}
        self.spells = {spell.id: spell for spell in content.spells}
        self.items = {item.id: item for item in content.items}
        self.tables = {table.id: table for table in content.tables}
        self.tiles = {tile.id: tile for tile in content.tiles}
        self.hoards = {hoard.letter: hoard for hoard in content.hoards}
        self.results = {table.id: faces(table.results) for table in content.tables}
        """Each table's result for each face of its die."""
        self.shares = {key: _shares(results) for key, results in self.results.items()}
        """Each table's results, with the chance of each."""
        self.goal, self.house, self.counters = content.goal, content.house, Counters(content.counters)
        self.abilities = dict(zip(ABILITIES, (content.goal.ability, "Traps", "Negotiation"), strict=True))
        self.floors = {depth: Floor(content, depth) for depth in range(1, len(content.levels) + 1)}
        self.rooms = {room.id: room for room in content.rooms}
        self.named = {monster.id for monster in content.monsters if monster.named}
        self.leaders = {monster.id for monster in content.monsters if monster.power == "lead"}
        self.mourned = {monster.id for monster in content.monsters if monster.slain or monster.named}
        """The monsters whose death has a sequel."""
        self.happenings = {on: [it for it in content.happenings if it.on == on] for on in ("enter", "leave", "tile")}
        self.has_a_lair = content.goal.deed != "gather"
        self.cup = tuple(tile.id for tile in content.tiles for _ in range(tile.count))
        self.bribes = sorted((int(gold), row) for gold, row in content.bribery.rows.items())

        self.arms = [weapon for weapon in content.weapons if weapon.reach != "natural"]
        self.talkers = {monster.id for monster in content.monsters if monster.nv is not None}
        self.powers = {"": None} | {monster.id: monster.power for monster in content.monsters}
        """By a fighter's `monster`, which is empty for a character."""
        self.studies = [spell.id for spell in content.spells if not spell.in_play_only]

        self.sources = {item.id: self._spell_of(item) for item in content.items} | self.spells
        """The spell that each source works."""
        self.timely = {
            occasion: {source for source, spell in self.sources.items() if spell.when in times}
            for occasion, times in OCCASIONS.items()
        }
        self.rationed = {item.id for item in content.items if not item.charms} - self.spells.keys() | {*HEALING}
        """The sources that have only so many uses."""
        self.tonics = {i.id for i in content.items if i.potion and i.effects and i.effects[0].do != "poison"}
        """The potions that are worth drinking."""
        self.cures = {source for source, spell in self.sources.items() if spell.id in CURES}
        """The spells, rings and potions that Hesitate gives time for."""
        self.cures |= {key for key in self.tonics if self.items[key].effects[0].do == "heal"}
        self.loose = {item.id for item in content.items if item.potion or not item.effects}
        """The items that can change hands. What has already changed its wearer stays with them."""

        self._by_looks: dict[tuple[str, bool], list[Item]] = {}
        for item in self.items.values():
            self._by_looks.setdefault((looks(item), item.potion), []).append(item)

        self.spell_options = {s.id: Option(s.id, f"{s.name} ({s.cost} ST)", f"{s.text}.") for s in content.spells}
        firsts = tuple(Option(weapon.id, capital(weapon.name)) for weapon in self.arms)
        seconds = tuple(Option(option.id, option.label, excludes=(f"first={option.id}",)) for option in firsts)
        self.first_weapon = {option.id: Choice("first", "Primary weapon", option.id, firsts) for option in firsts}
        """The field that asks for it, by the kind that is suggested."""
        self.second_weapon = {option.id: Choice("second", "Second weapon", option.id, seconds) for option in seconds}

    @cached_property
    def usual_harm(self) -> UsualHarm:
        """Not worked out until it is wanted, since a pack that is being checked may lack what it names."""
        return UsualHarm(self.shares, self.spells, self.weapons["bow"])

    @lru_cache(maxsize=1024)  # noqa: B019 (a pack never changes, and few are ever loaded)
    def usual_wounds(self, kind: str, bonus: int) -> float:
        """Every blow asks it of each weapon at hand."""
        return usual_wounds(self.weapons[kind].wounds, bonus)

    @lru_cache(maxsize=1024)  # noqa: B019
    def likeness(self, key: str, name: str, race: str, monster: str) -> Likeness:
        """Apprentices of a race share its figure, so their names tell them apart by colour."""
        if kind := self.monsters.get(monster):
            return likeness(kind.name, kind.figure, kind.tint)
        for hero in self.content.heroes:
            if hero.id == key:
                return likeness(f"{hero.race} {name}", hero.figure, hero.tint, otherwise="warrior")
        kin = next((profile for profile in self.content.races if profile.race == race), None)
        figure, tint = (kin.figure, kin.tint) if kin else ("", "")
        if not tint or (kin and name != kin.name):
            tint = TINTS[zlib.crc32(name.encode()) % len(TINTS)]
        return likeness(race, figure, tint, otherwise="person")

    def culprit(self, cause: str) -> str:
        """In a few words, the monster, weapon, spell, table or item that has this id."""
        if noun := self.monsters.get(cause) or self.items.get(cause):
            return a(noun)
        if cause.startswith(IN_A_ROOM):
            room = self.rooms[cause.removeprefix(IN_A_ROOM)]
            return room.cause or f"a mishap in {room.name}"
        if cause.startswith(IN_WORDS):
            return cause.removeprefix(IN_WORDS)
        if cause in self.spells:
            return self.spells[cause].name
        if any(cause == floor.level.traps for floor in self.floors.values()):
            return "a trap"
        if cause in self.weapons:
            return f"a friend's {self.weapons[cause].name}"
        return {"traps": "a trap", "": "the maze", MIND: "a talisman"}.get(cause) or f"the {self.feature_name(cause)}"

    def _spell_of(self, item: Item) -> Spell:
        mind = Spell(MIND, the(item), "D6 wounds", 1, "combat", resisted=True, dice="D6")
        return self.spells.get(item.spell or "", mind)

    def weapon_name(self, held: Held) -> str:
        kind, plus = held
        return f"{self.weapons[kind].name} +{plus}" if plus else self.weapons[kind].name

    def feature_name(self, feature: str) -> str:
        if feature in self.tables and self.tables[feature].name:
            return self.tables[feature].name
        fixtures = {"black-gate": self.goal.name, "maze-gate": self.goal.entrance}
        return fixtures.get(feature) or feature.replace("-", " ")

    def with_names(self, text: str) -> str:
        """The game's own words, with this adventure's names for the {goal}, the {entrance} and the {ability}."""
        return text.format(goal=self.goal.name, entrance=self.goal.entrance, ability=self.goal.ability)

    def look_alikes(self, item: Item) -> list[Item]:
        """All that an untried find may be."""
        return self._by_looks[looks(item), item.potion]


def _shares(results: tuple[Result, ...]) -> list[tuple[Result, float]]:
    runs = (list(run) for _, run in groupby(results, id))
    return [(run[0], len(run) / len(results)) for run in runs]


def looks(item: Item) -> str:
    """All that is seen of it before it is tried is the first word of its name."""
    return item.name.split()[0]
