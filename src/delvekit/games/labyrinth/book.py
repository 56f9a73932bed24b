"""A pack made ready for play: its tables by id."""

from functools import cached_property

from delvekit.core.actions import Action, Option
from delvekit.core.dice import mean
from delvekit.core.memo import Memo
from delvekit.games.labyrinth.schema import Content, Effect, Item, Spell, Weapon
from delvekit.games.labyrinth.state import Fighter, Held

ABILITIES = {"gate": "Black Gate", "traps": "Traps", "negotiation": "Negotiation"}
SUNS = ("red", "yellow", "blue")
CURES = ("heal", "rejuvenate", "neutralize-poison")
MIND = Spell("mind", "the talisman of the mind", "D6 wounds", 1, "combat", resisted=True, dice="D6")
DEEPEST_ROLL, PAST_SURVIVING = 4, 999
Arms = Memo[tuple[Held, ...], list[Held]]


def wounds(weapon: Weapon, total: int) -> int:
    column = weapon.wounds
    return column[0] if total <= 3 else column[total - 3] if total - 3 < len(column) else column[-1]


class Book:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.weapons = {weapon.id: weapon for weapon in content.weapons}
        self.arms = [weapon for weapon in content.weapons if weapon.reach != "natural"]
        self.monsters = {monster.id: monster for monster in content.monsters}
        self.spells = {spell.id: spell for spell in content.spells}
        self.items = {item.id: item for item in content.items}
        self.tables = {table.id: table for table in content.tables}
        self.tiles = {tile.id: tile for tile in content.tiles}
        self.hoards = {hoard.letter: hoard for hoard in content.hoards}
        self.cup = tuple(tile.id for tile in content.tiles for _ in range(tile.count))
        self.talkers = {monster.id for monster in content.monsters if monster.nv is not None}
        self.powers = {"": None} | {monster.id: monster.power for monster in content.monsters}
        self.sources = {item.id: self.spells.get(item.spell or "", MIND) for item in content.items} | self.spells
        """The spell that each source works. A source is a spell, or an item."""
        self.timely: Memo[tuple[str, ...], set[str]] = Memo(
            lambda when: {source for source, spell in self.sources.items() if spell.when in when}
        )
        self.tonics = {i.id for i in content.items if i.potion and i.effects and i.effects[0].do != "poison"}
        self.cures = {key for key, spell in self.sources.items() if spell.id in CURES}
        self.cures |= {key for key in self.tonics if self.items[key].effects[0].do == "heal"}
        """The spells, rings and potions that Hesitate gives time for."""
        self.loose = {item.id for item in content.items if item.potion or not item.effects}
        """The items that can change hands. What has already changed its wearer stays with them."""
        self.bribes = sorted((int(gold), row) for gold, row in content.bribery.rows.items())
        self.studies = [key for key, spell in self.spells.items() if not spell.in_play_only]
        self.spell_order = {key: place for place, key in enumerate(self.spells)}
        self.spell_options = {s.id: Option(s.id, f"{s.name} ({s.cost} ST)", f"{s.text}.") for s in content.spells}

        # Of the weapons that someone carries, those of use in front, and in the second rank before and after a throw.
        self.close_arms: Arms = Memo(self._close_arms)
        self.missiles: Arms = Memo(lambda arms: [held for held in arms if self._reach(held) in ("shot", "thrown")])
        self.bows: Arms = Memo(lambda arms: [held for held in arms if self._reach(held) == "shot"])
        self.harm_in_six: Memo[tuple[str, int], int] = Memo(
            lambda blow: sum(wounds(self.weapons[blow[0]], face + blow[1]) for face in range(1, 7))
        )
        """By a weapon's kind and the whole bonus, its wounds over the six faces."""
        self.last_at_leisure: tuple[list[Fighter], list[Action]] = [], []

    def usual_wounds(self, kind: str, bonus: int) -> float:
        return self.harm_in_six[kind, bonus] / 6

    def usual_harm(self, table: str, *, bystander: bool = False) -> float:
        """The mean wounds of a roll on a table, to whoever rolls or to a bystander, if every resistance holds."""
        return self._harms[bystander][table]

    def usual_harm_of(self, item: Item) -> float:
        return self._harm_of(item.effects, self._harms[False], False)

    @cached_property
    def _harms(self) -> dict[bool, dict[str, float]]:
        found = {bystander: dict.fromkeys(self.tables, 0.0) for bystander in (False, True)}
        for bystander, harms in found.items():
            for _ in range(DEEPEST_ROLL):
                for key, table in self.tables.items():
                    harms[key] = sum(self._harm_of(result.effects, harms, bystander) for result in table.results) / 6
        return found

    def _harm_of(self, effects: tuple[Effect, ...], tables: dict[str, float], bystander: bool) -> float:
        total = 0.0
        for effect in effects:
            match effect.do:
                case "roll":
                    total += mean(effect.dice) * tables[effect.key]
                case "trap":
                    total += tables["traps"]
                case "resist":
                    total += min(self._harm_of(way, tables, bystander) for way in (effect.passed, effect.failed))
                case "blast-all":
                    total += mean(effect.dice)
                case "wound" | "poison" if not bystander:
                    total += mean(effect.dice)
                case "spell" if not bystander:
                    total += mean(self.spells[effect.key].dice)
                case "stone" if not bystander:
                    total += PAST_SURVIVING
                case "arrow" if not bystander:
                    arrows = mean(effect.dice) * self.usual_wounds("bow", 0)
                    total += arrows + min(1, arrows) * self._harm_of(effect.failed, tables, bystander)
        return min(total, PAST_SURVIVING)

    def _reach(self, held: Held) -> str:
        return self.weapons[held[0]].reach

    def _close_arms(self, arms: tuple[Held, ...]) -> list[Held]:
        """A thrown dagger serves as a dagger, and failing all, fists."""
        close = [("dagger", held[1]) if self._reach(held) == "thrown" else held for held in arms]
        return [held for held in close if self._reach(held) != "shot"] or [("claws", 0)]

    def weapon_name(self, held: tuple[str, int]) -> str:
        return self.weapons[held[0]].name + f" +{held[1]}" * bool(held[1])

    def feature_name(self, feature: str) -> str:
        return (
            self.tables[feature].name
            if feature in self.tables
            else feature.replace("-", " ").replace("black gate", "Black Gate")
        )
