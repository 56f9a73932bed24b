"""Laying out one cave from set pieces. Whether it can be won is for the solver to say.

The way runs from the mouth to the vault, and a back way leads from the vault to a chute that ends in the mouth. So a
hero with the prize chooses between the rooms that they know and a shorter way that they do not.
"""

from collections.abc import Iterator
from itertools import pairwise
from string import ascii_letters, digits, punctuation
from typing import NamedTuple

from delvekit.core.dice import Dice
from delvekit.games.spelunk.content.pieces import Piece, Role, Table, Theme, stock
from delvekit.games.spelunk.content.schema import TERRAIN, Hero

CHARACTERS = [char for char in digits + ascii_letters + punctuation if char not in (*TERRAIN, *"<*\"'\\")]
ROLLED = ("difficulty", "ruse", "speed", "damage")
GREAT_LOOT = ("silver-bar", "silver-bar", "flask", "heartroot", "sling", "spring-heels", "black-pearl", "thunder-egg")
PRIZE, KEY = "prize", "gate-key"
GATE_DIFFICULTY = 8


class Grade(NamedTuple):
    """What a difficulty means. Chances are in 6."""

    level: int
    ways: int  # the rooms between the mouth and the vault, beside any gate
    back_ways: int
    has_gate: bool
    monsters: int  # the chance that a slot has one
    traps: int
    food: int
    prize: int  # its value
    duration: str


GRADES = {
    "easy": Grade(0, 2, 1, False, 4, 0, 6, 1000, "10 minutes"),
    "fair": Grade(1, 2, 1, True, 5, 3, 4, 2000, "20 minutes"),
    "hard": Grade(2, 4, 2, True, 6, 6, 2, 4000, "30 minutes"),
}


class Site:
    """A piece in its place. `things` are its doors and devices, by the characters that the piece draws them with."""

    def __init__(self, piece: Piece, is_mirrored: bool) -> None:
        self.piece, self.is_mirrored = piece, is_mirrored
        self.rows = [row[::-1] if is_mirrored else row for row in piece.grid.split()]
        self.things: dict[str, Table] = {}

    @property
    def has_free_door(self) -> bool:
        return "3" in self.piece.grid and "3" not in self.things

    def is_wet(self, x: int, y: int) -> bool:
        return "~" in (self.rows[y][x - 1], self.rows[y][x + 1], self.rows[y - 1][x])

    def has_room(self, x: int, y: int, size: tuple[int, int]) -> bool:
        tiles = [self.rows[y + dy][x + dx] for dx in range(size[0]) for dy in range(size[1]) if dx or dy]
        return all(tile in ".~," for tile in tiles)


class Dig:
    """`sizes` are those of the monsters, by id."""

    def __init__(self, dice: Dice, theme: Theme, grade: Grade, hero: Hero, sizes: dict[str, tuple[int, int]]) -> None:
        self.dice, self.theme, self.grade, self.hero, self.sizes = dice, theme, grade, hero, sizes
        self.sites: list[Site] = []
        self.legend: list[Table] = []
        self.back_way = ""  # the id of its first room
        self._free = list(CHARACTERS)
        self._great_loot = list(GREAT_LOOT)

    def rooms(self) -> list[Table]:
        """Digs the cave. Its `legend` is whole once this has returned."""
        roles: list[Role] = ["way"] * self.grade.ways
        if self.grade.has_gate:
            roles.insert(self.dice.secret(len(roles)), "gate")
        mouth, ways, vault = self.site("mouth"), [self.site(role) for role in roles], self.site("vault")
        for near, far in pairwise([mouth, *ways, vault]):
            self.join(near, "2", far)
        self._back_way(vault, mouth)
        for gate in (site for site in ways if site.piece.role == "gate"):
            self._errand(gate)
        for site in self.dice.deal([site for site in ways if site.has_free_door], 1 + self.grade.level // 2):
            self.join(site, "3", self.site("hoard"), name="side passage")
        return [self.room(site) for site in self.sites]

    # The plan

    def site(self, role: Role) -> Site:
        """No piece is used twice."""
        used = [site.piece for site in self.sites]
        fit = [it for it in stock().pieces if it.role == role and self.theme.id in it.looks and it not in used]
        return self.add(self.dice.pick([piece for piece in fit if piece.level <= self.grade.level]))

    def add(self, piece: Piece) -> Site:
        site = Site(piece, is_mirrored=self._comes_up(3))
        names = piece.looks[self.theme.id].names
        for entry in piece.legend:
            rolled = {key: self.dice.pick(entry[key]) for key in ROLLED if isinstance(entry.get(key), list)}
            self._place(site, entry["char"], entry | rolled | {"name": names[entry["char"]]})
        for thing in site.things.values():
            if "wires" in thing:
                thing["wires"] = [site.things[char]["char"] for char in thing["wires"]]
            if "travel" in thing and site.is_mirrored:
                thing["travel"] = [-thing["travel"][0], thing["travel"][1]]
        self.sites.append(site)
        return site

    def join(self, near: Site, door: str, far: Site, **more: object) -> None:
        there = self._place(far, "1", {"kind": "passage"})
        here = self._place(near, door, {"kind": "passage", "to": there["char"], **more})
        there["to"] = here["char"]

    def _back_way(self, vault: Site, mouth: Site) -> None:
        last = self.site("way")
        self.join(vault, "3", last, name="back way")
        self.back_way = last.piece.id
        for _ in range(self.grade.back_ways - 1):
            near, last = last, self.site("way")
            self.join(near, "2", last)
        foot = self._place(mouth, "3", {"kind": "passage", "name": "foot of a chute", "figure": "pit"})
        self._place(
            last, "2", {"kind": "passage", "name": "one-way chute to the entrance", "figure": "pit", "to": foot["char"]}
        )

    def _errand(self, gate: Site) -> None:
        errand = self.site("errand")
        self.join(gate, "3", errand, name="side passage")
        name = gate.piece.looks[self.theme.id].names["G"]
        door = self._place(gate, "G", {"kind": "barrier", "name": name, "difficulty": GATE_DIFFICULTY})
        if "K" in errand.things:
            errand.things["K"]["wires"] = [door["char"]]
        else:
            door["key"] = self._place(errand, "K", {"kind": "cache", "treasure": KEY})["treasure"]

    def _place(self, site: Site, char: str, thing: Table) -> Table:
        y, row = next((y, row) for y, row in enumerate(site.rows) if char in row)
        is_wet = site.is_wet(row.index(char), y) or site.is_wet(row.rindex(char), y)
        site.things[char] = self._entered(char, thing | ({"wet": True} if is_wet else {}))
        return site.things[char]

    def _entered(self, wanted: str, thing: Table) -> Table:
        """In the legend, under the character that it was drawn with if that is still free."""
        char = wanted if wanted in (*self._free, "<", "*") else self._free[0]
        self._free = [other for other in self._free if other != char]
        self.legend.append({"kind": thing["kind"], "char": char} | thing | {"char": char})
        return self.legend[-1]

    # Filling the slots

    def room(self, site: Site) -> Table:
        look = site.piece.looks[self.theme.id]
        rows = ["".join(self._tile(site, x, y) for x in range(len(row))) for y, row in enumerate(site.rows)]
        return {"id": site.piece.id, "name": look.name, "text": look.text, "grid": "\n".join(["", *rows, ""])}

    def _tile(self, site: Site, x: int, y: int) -> str:
        slot = site.rows[y][x]
        if slot in site.things:
            return str(site.things[slot]["char"])
        if slot in TERRAIN:
            return slot
        if slot == "?":
            return self.dice.pick("#.")
        thing = next(self._filling(site, x, y), None)
        if thing is None:
            return "~" if site.is_wet(x, y) else "."
        thing |= {"wet": True} if site.is_wet(x, y) else {}
        twins = (it for it in self.legend if it == thing | {"char": it["char"]} and it["kind"] in ("lair", "cache"))
        return str((next(twins, None) or self._entered(slot, thing))["char"])

    def _filling(self, site: Site, x: int, y: int) -> Iterator[Table]:
        """What a slot holds, if anything."""
        slot, grade = site.rows[y][x], self.grade
        if slot == "<":
            yield {"kind": "entrance"}
        elif slot in "*oOp+" and (treasure := self._treasure(slot)):
            yield {"kind": "cache", "treasure": treasure}
        elif slot == "x" and self._comes_up(grade.traps):
            yield {"kind": "trap", **self.theme.trap, "ruse": 1 + self.dice.secret(2 + grade.level)}
        elif slot == "a" and self._comes_up(grade.monsters):
            yield {"kind": "lair", "monster": "spider", "ruse": 2 + grade.level}
        elif slot in "zBtc" or (slot in "mfh" and (site.piece.is_crowded or self._comes_up(grade.monsters))):
            yield {"kind": "lair", "monster": self._monster(site, x, y)} | ({"asleep": True} if slot == "z" else {})

    def _monster(self, site: Site, x: int, y: int) -> str:
        """A sleeper is the worst of the walkers, and so is worth tiptoeing past."""
        slot, level = site.rows[y][x], self.grade.level
        kinds = [it for it in self.theme.monsters["m" if slot == "z" else slot] if site.has_room(x, y, self.sizes[it])]
        if slot == "z" or (slot == "B" and level):
            return kinds[-1]
        return self.dice.pick((kinds[:1], kinds, kinds[-2:])[level])

    def _treasure(self, slot: str) -> str | None:
        match slot:
            case "*":
                return PRIZE
            case "O":
                return self.dice.draw(self._great_loot) if self._great_loot else GREAT_LOOT[0]
            case "+":
                return self.theme.food if self._comes_up(self.grade.food) else None
            case "p":
                return "pearl"
        needs_ammunition = any(skill.modifiers.count("finite") > 3 for skill in self.hero.skills)
        return self.dice.pick([*self.theme.loot, *["cartridges"] * needs_ammunition])

    def _comes_up(self, chance: int) -> bool:
        return self.dice.secret(6) <= chance
