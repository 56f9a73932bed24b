"""Everything that changes in a game of Spelunk. Its secrets are the ruses not yet spotted."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.view import Outcome
from delvekit.games.spelunk.book import Tile
from delvekit.games.spelunk.schema import Hero, Skill


class Motion(NamedTuple):
    """Where a hero is in their turn, and what is left of it."""

    x: int
    y: int
    run: int = 0  # tiles moved sideways
    fallen: int = 0
    jumps: int = 0
    rise: int = 0  # what is left of this jump
    shift: bool = False  # a tile has just been risen or fallen, which allows one sideways
    heading: int = 0  # the way of the last step on the ground
    leap: int = -1  # which Jump is in use, while in a jump
    dropping: bool = False  # the turn began in the air, and the fall comes first


class Body(Struct, omit_defaults=True, gc=False):
    """A hero or a monster. Its dict is replaced and never changed, so copies can share it."""

    id: str
    name: str
    skills: tuple[Skill, ...]
    hp: int
    max_hp: int
    monster: str = ""
    room: str = ""
    x: int = 0
    y: int = 0
    size: tuple[int, int] = (1, 1)
    status: str = ""
    status_turns: int = 0
    used: dict[str, int] = {}  # of each Finite skill
    charge: tuple[str, str, int] | None = None  # a slow skill, its object, and the actions spent on it

    items: tuple[str, ...] = ()
    coins: int = 0
    full_containers: int = 0
    underwater: int = 0
    fate: Literal["", "dead", "out", "abandoned"] = ""
    done: bool = False

    facing: int = 1
    asleep: bool = False
    stirred: bool = False
    touched: tuple[str, ...] = ()  # whom its aura has struck this turn

    @property
    def tiles(self) -> list[Tile]:
        if self.size == (1, 1):
            return [(self.x, self.y)]
        return [(self.x + dx, self.y + dy) for dx in range(self.size[0]) for dy in range(self.size[1])]


class Lingering(Struct, frozen=True):
    """A Delay strike's bomb, or a Persistent strike's tiles."""

    owner: str
    ability: str
    room: str
    trigger: Tile
    tiles: tuple[Tile, ...]
    turns: int = -1  # -1 for Persistent


class State(Struct, omit_defaults=True, gc=False):
    phase: Literal["party", "building", "town", "cave", "shop"] = "party"
    cave: str = ""
    draft: Hero | None = None
    heroes: list[Body] = []
    monsters: dict[str, list[Body]] = {}  # by room, from its first visit
    active: int = 0
    motion: Motion = Motion(0, 0)
    moved: bool = False
    acted: bool = False
    rooted: bool = False  # by a Heavy strike
    turn: int = 1

    switched: tuple[str, ...] = ()  # barriers, traps and platforms that are not as they were drawn
    broken: tuple[str, ...] = ()
    disabled: tuple[tuple[str, int], ...] = ()  # a system, and the Use that it takes to mend it
    programs: tuple[tuple[str, int], ...] = ()
    platforms: dict[str, int] = {}  # how far each has gone, there and back; replaced and never changed
    spotted: tuple[str, ...] = ()
    verdicts: dict[str, bool] = {}  # whether a flawed skill works on an object; replaced and never changed
    taken: tuple[str, ...] = ()
    loose: tuple[tuple[str, int, int, str], ...] = ()
    cooled: tuple[tuple[str, int, int], ...] = ()
    lingering: tuple[Lingering, ...] = ()
    outcome: Outcome | None = None
    score: int = 0

    @property
    def hero(self) -> Body:
        return self.heroes[self.active]

    def inside(self, room: str | None = None) -> list[Body]:
        return [hero for hero in self.heroes if not hero.fate and room in (None, hero.room)]

    def copy(self, room: str | None = None) -> State:
        """With a `room`, for looking ahead there, the other rooms' monsters are left out."""
        twin = replace(self)
        twin.heroes = [replace(hero) for hero in self.heroes]
        twin.monsters = {key: [replace(m) for m in self.monsters[key]] for key in ([room] if room else self.monsters)}
        return twin
