"""The plan of the dungeons: their doors, and which rooms hold which description, secret and sure trap."""

from msgspec import Struct

from delvekit.core.dice import Dice
from delvekit.core.grid import EAST, SOUTH
from delvekit.games.expedition.content.book import deck
from delvekit.games.expedition.content.schema import Content, Dungeon, Room
from delvekit.games.expedition.state import LOCKED, OPEN, WALL, Site

MOST_TRIES = 40
DOOR_TABLE = (WALL, WALL, WALL, OPEN, OPEN, LOCKED)
Doors = dict[tuple[Site, int], str]
"""By a room and its east or south side, what lies between it and the next."""


class Plan(Struct, frozen=True):
    rooms: dict[Site, str]
    doors: Doors
    secrets: dict[Site, str]
    trapped: set[Site]


def draw_up(content: Content, dice: Dice) -> Plan:
    """Each dungeon gets a trap and its turn at the secret ways. A description comes again only when all are used."""
    rolled = [dungeon for dungeon in content.dungeons if not dungeon.rooms]
    sites = [site for dungeon in rolled for site in _sites(dungeon)]
    plan = Plan(_dealt([room for room in content.rooms if not room.only_in], sites, dice), {}, {}, set())
    secrets = dice.deal([secret for secret in content.secrets if secret.where == "room"], len(sites))
    ways = [secret for secret in secrets if secret.gives == "way"]
    for turn, dungeon in enumerate(reversed(rolled)):
        doors, its_ways = _doors(dungeon, dice), ways[turn :: len(rolled)]
        plan.doors.update(doors)
        plan.trapped.add(dice.pick(_sites(dungeon)[1:-1]))
        walled = [site for (site, _), door in doors.items() if door == WALL]
        plan.secrets.update(zip(dice.deal(walled, len(its_ways)), (way.id for way in its_ways), strict=False))
    rest = [secret.id for secret in secrets if secret.id not in plan.secrets.values()]
    free = [site for site in sites if site not in plan.secrets]
    plan.secrets.update(zip(dice.deal(free, len(rest)), rest, strict=False))
    for dungeon in rolled:
        if own := [room for room in content.rooms if dungeon.id in room.only_in]:
            plan.rooms.update(_dealt(own, _sites(dungeon), dice))
    return plan


def _dealt(rooms: list[Room], sites: list[Site], dice: Dice) -> dict[Site, str]:
    hand = dice.deal(deck(rooms), len(sites))
    return {site: hand[n % len(hand)].id for n, site in enumerate(sites)}


def _sites(dungeon: Dungeon) -> list[Site]:
    return [(dungeon.id, x, y) for x in range(dungeon.size[0]) for y in range(dungeon.size[1])]


def _doors(dungeon: Dungeon, dice: Dice) -> Doors:
    """Every room has a way east or south, so the last can always be reached.

    They are rolled again until there is a loop, a lock and a wall for a secret way, if the dungeon has room for all.
    """
    (width, height), sites, doors = dungeon.size, _sites(dungeon), Doors()
    for _ in range(MOST_TRIES):
        for site in sites[:-1]:
            onward = [side for side, fits in ((EAST, site[1] < width - 1), (SOUTH, site[2] < height - 1)) if fits]
            doors |= {(site, side): dice.pick(DOOR_TABLE) for side in onward}
            if all(doors[site, side] == WALL for side in onward):
                doors[site, dice.pick(onward)] = OPEN
        kinds = list(doors.values())
        has_a_loop = len(kinds) - kinds.count(WALL) >= len(sites)  # as many ways as rooms
        if has_a_loop and LOCKED in kinds and WALL in kinds:
            break
    return doors
