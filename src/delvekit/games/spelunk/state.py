"""Everything that changes in a game of Spelunk. Its secrets are the ruses not yet spotted."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from delvekit.core.view import Outcome
from delvekit.games.spelunk.content.book import Spot, Tile
from delvekit.games.spelunk.content.schema import Hero, Skill


class Motion(NamedTuple):
    """Where a hero is in their turn, and what is left of it."""

    x: int
    y: int
    run: int = 0  # tiles moved sideways
    fallen: int = 0
    jumps: int = 0
    rise: int = 0  # what is left of this jump
    shift: bool = False  # a tile has just been risen or fallen, which allows one sideways
    heading: int = 0  # the way of the last step on the ground: -1 is left, and 1 is right
    style: tuple[str, ...] = ()  # the modifiers that shape the jump under way
    dropping: bool = False  # the turn began in the air, and the fall comes first


class Charge(Struct, frozen=True):
    """The build-up to a Slow skill."""

    ability: str
    thing: str  # nothing, for a Strike
    actions: int
    turn: int  # in which the last of them was spent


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
    status_turns: int = 0  # still to come
    held_by: str = ""  # the trap whose status lasts until it is left
    used: dict[str, int] = {}  # of each Finite skill
    charge: Charge | None = None

    items: tuple[str, ...] = ()
    coins: int = 0
    full_containers: int = 0
    underwater: int = 0
    fate: Literal["", "dead", "out", "abandoned"] = ""
    done: bool = False

    facing: int = 1
    asleep: bool = False
    hidden: bool = False
    stirred: bool = False
    touched: tuple[str, ...] = ()  # whom its aura has struck this turn

    @property
    def tile(self) -> Tile:
        return self.x, self.y

    @property
    def spot(self) -> Spot:
        return self.room, self.x, self.y

    @property
    def tiles(self) -> list[Tile]:
        if self.size == (1, 1):
            return [(self.x, self.y)]
        return [(self.x + dx, self.y + dy) for dx in range(self.size[0]) for dy in range(self.size[1])]


class Blow(Struct, frozen=True):
    """One use of a Strike: whose it is, where it comes from, where it is aimed, and all the tiles that it covers."""

    owner: str
    ability: str
    room: str
    source: Tile
    target: Tile
    tiles: tuple[Tile, ...]


class Lingering(Struct, frozen=True):
    """A Delay strike's bomb, with the turns left of its `fuse`, or else a Persistent strike."""

    blow: Blow
    fuse: int | None = None

    @property
    def is_bomb(self) -> bool:
        return self.fuse is not None


class State(Struct, omit_defaults=True, gc=False):
    phase: Literal["party", "building", "town", "cave", "shop"] = "party"
    cave: str = ""
    first_room: str = ""  # where the party is to start, if not at the entrance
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
    programs: tuple[tuple[str, int], ...] = ()  # a system, and the turns until it works
    platforms: dict[str, int] = {}  # how far each has gone, there and back; replaced and never changed
    spotted: tuple[str, ...] = ()
    charted: bool = False
    disguised: bool = False  # a copy for looking ahead, in which a ruse not yet spotted is not there
    verdicts: dict[str, bool] = {}  # whether a flawed skill works on an object; replaced and never changed
    taken: tuple[str, ...] = ()
    loose: tuple[tuple[str, int, int, str], ...] = ()  # a room, x and y, and the treasure dropped there
    cooled: tuple[Spot, ...] = ()
    lingering: tuple[Lingering, ...] = ()
    outcome: Outcome | None = None
    score: int = 0

    @property
    def hero(self) -> Body:
        return self.heroes[self.active]

    def inside(self, room: str | None = None) -> list[Body]:
        """The living heroes in the cave, or in one of its rooms."""
        return [hero for hero in self.heroes if not hero.fate and (room is None or room == hero.room)]

    def waiting(self) -> list[Body]:
        """The other heroes who have yet to take this turn."""
        return [hero for hero in self.heroes if not (hero.fate or hero.done or hero is self.hero)]

    def seen(self, room: str) -> list[Body]:
        """A room's monsters, but for those in hiding."""
        present = self.monsters.get(room)
        return [monster for monster in present if not monster.hidden] if present else []

    def bodies(self, room: str) -> list[Body]:
        return self.inside(room) + self.seen(room)

    def copy(self) -> State:
        twin = replace(self)
        twin.heroes = [replace(hero) for hero in self.heroes]
        twin.monsters = {room: [replace(monster) for monster in present] for room, present in self.monsters.items()}
        return twin
