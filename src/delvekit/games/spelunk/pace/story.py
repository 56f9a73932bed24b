"""A move's story in short: many steps are told as one journey."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from delvekit.core.events import Aside, Event, Said, Tone
from delvekit.core.grammar import capital, counted, listed, the
from delvekit.core.pace import Notes, Trip
from delvekit.games.spelunk.content.book import Book, Chamber, Tile
from delvekit.games.spelunk.rules import bearings, events, shops, world
from delvekit.games.spelunk.rules.sight import nearest
from delvekit.games.spelunk.state import State

WORKED = "worked"
SINGLE_STEPS = {
    "left": "steps left",
    "right": "steps right",
    "rise": "rises a tile",
    "fall": "drops a tile",
    "climb-left": "climbs up to the left",
    "climb-right": "climbs up to the right",
}
HAZARDS = {"pit": "the bottomless pit", "lava": "the lava", "spikes": "the spikes", "gas": "the gas"}
QUIET = (events.Moved, events.TurnEnded, events.TurnsPassed, events.RoomEntered, events.WentThrough)


class Went(Event):
    """Many steps, summed up."""

    who: str
    how: str

    def __str__(self) -> str:
        return f"{capital(self.who)} {self.how}."


class Battered(Event):
    who: str
    whom: str
    blows: int
    amount: int
    left: int

    def __str__(self) -> str:
        return f"{capital(self.who)} hits {self.whom} {self.blows} times for {self.amount}, leaving {self.left} health."

    @property
    def tone(self) -> Tone:
        return "good"


class NowAt(Event):
    who: str
    bearing: str

    def __str__(self) -> str:
        return f"{capital(self.who)} is now {self.bearing}."


class Browsed(Event):
    """A shop in which there was nothing more to do."""

    who: str
    coins: int
    wares: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        wares = listed(f"{name} at {price}" for name, price in self.wares)
        stock = f" The stock is {wares}." if wares else ""
        return f"With {counted(self.coins, 'coin')}, {self.who} has no more to do here.{stock}"


def worked(notes: Notes) -> tuple[str, ...]:
    """The ids of the systems that the player has seen at work."""
    keys = notes.get(WORKED, ())
    return keys if isinstance(keys, tuple) else ()


def retell(trip: Trip[Book, State], happened: Sequence[Event]) -> Iterator[Event]:
    _note_systems(trip, happened)
    story, quiet = list[Event](), list[Event]()
    told = list(_without_repeats(happened))
    for event, following in zip(told, [*told[1:], None], strict=False):
        is_new_room = isinstance(event, events.RoomEntered) and isinstance(following, Said)
        if event.detail or (isinstance(event, QUIET) and not is_new_room):
            quiet.append(event)
        else:
            story += [*_summed_up(trip, quiet, is_told=_is_worth_telling(story, quiet, least=2)), event]
            quiet = []
    story += _summed_up(
        trip, quiet, is_told=_is_worth_telling(story, quiet, least=1 if all(it.detail for it in story) else 3)
    )
    if all(event.detail for event in story):
        story += _after_waiting(trip.known, happened)
    if any(isinstance(event, events.ShopLeft) for event in happened) and len(trip.steps) > 1:
        story += _browsed(trip)
    return iter(story)


def _note_systems(trip: Trip[Book, State], happened: Sequence[Event]) -> None:
    spots = [event.where for event in happened if isinstance(event, events.Worked)]
    if spots:
        keys = [key for key, system in trip.book.caves[trip.known.cave].systems.items() if system.spot in spots]
        trip.notes[WORKED] = tuple(dict.fromkeys((*worked(trip.notes), *keys)))


def _without_repeats(happened: Sequence[Event]) -> Iterator[Event]:
    """Of many blows on one monster the sum is told, and of anybody's build-up only how it stands at the end."""
    blows, build_ups = defaultdict[tuple[str, str], list[events.Wounded]](list), dict[str, Event]()
    for event in happened:
        if isinstance(event, events.Wounded) and event.striker.is_hero and not event.is_hero:
            blows[event.who, event.token].append(event)
        elif isinstance(event, events.BuiltUp | events.BuildUpLost):
            build_ups[event.who] = event
    ends_in_a_deed = any(isinstance(event, events.Tampered | events.Switched | events.Killed) for event in happened)
    for event in happened:
        if isinstance(event, events.Wounded) and len(run := blows.get((event.who, event.token), [])) > 1:
            yield Aside(event)
            if event is run[-1]:
                yield Battered(event.who, event.whom, len(run), sum(blow.amount for blow in run), event.left)
        elif isinstance(event, events.BuiltUp | events.BuildUpLost):
            yield event if event is build_ups[event.who] and not ends_in_a_deed else Aside(event)
        else:
            yield event


def _is_worth_telling(story: Sequence[Event], quiet: Sequence[Event], *, least: int) -> bool:
    """One journey to a move is enough, and one of fewer steps than the `least` is not worth a line."""
    has_one = any(isinstance(event, Went) for event in story)
    return not has_one and sum(isinstance(event, events.Moved) for event in quiet) >= least


def _summed_up(trip: Trip[Book, State], quiet: Sequence[Event], *, is_told: bool) -> Iterator[Event]:
    """Going to another room is always told."""
    yield from (event if event.detail else Aside(event) for event in quiet)
    steps = [event for event in quiet if isinstance(event, events.Moved)]
    doors = [event for event in quiet if isinstance(event, events.RoomEntered | events.WentThrough)]
    if doors:
        *passed, last = [world.room_of(trip.book, trip.known, door.where[0]).mention for door in doors]
        yield Went(
            doors[0].who, f"goes back through {listed(passed)} to {last}" if passed else f"goes through to {last}"
        )
    elif is_told:
        yield Went(steps[0].who, _how(world.room_of(trip.book, trip.known, steps[0].where[0]), steps))


def _how(room: Chamber, steps: Sequence[events.Moved]) -> str:
    """The gait that best fits the steps, which way they lead, and the worst thing that they cross."""
    kinds, tiles = [step.step for step in steps], [step.where[1:] for step in steps]
    if len(steps) == 1:
        return SINGLE_STEPS.get(kinds[0], "jumps")
    across = sum(kind.endswith("right") - kind.endswith("left") for kind in kinds)
    falls, jumps = kinds.count("fall"), sum(kind.startswith("jump") for kind in kinds)
    climbs = sum(kind.startswith("climb") for kind in kinds)
    height = jumps + climbs + kinds.count("rise") - falls
    side = "right" if across > 0 else "left"
    if sum(tile in room.water for tile in tiles) > len(tiles) / 2:
        gait = "swims"
    elif height > 1 or (height > 0 and climbs):
        gait = "scrambles up" if climbs or jumps > 1 else "leaps up"
    elif height < -1:
        gait = "drops down"
    else:
        gait = (
            "leaps" if jumps == 1 and len(steps) < 8 else "runs and jumps" if jumps else "runs" if across else "lands"
        )
    return gait + (f" to the {side}" if across else "") + _crossing(room, tiles[:-1])


def _crossing(room: Chamber, tiles: Sequence[Tile]) -> str:
    through, over = {room.terrain[tile] for tile in tiles}, set[str]()
    for x, y in tiles:
        while room.terrain.get((x, y)) == "air":
            y += 1
        over.add(room.terrain.get((x, y), "rock"))
    kind = next((kind for kind in HAZARDS if kind in over), None)
    return f", {'through' if kind in through else 'over'} {HAZARDS[kind]}" if kind else ""


def _after_waiting(state: State, happened: Sequence[Event]) -> Iterator[Event]:
    """Where the monsters have got to, or else only that the turn went by."""
    moved = {event.token for event in happened if isinstance(event, events.MonsterMoved)}
    foes = [foe for foe in state.seen(state.hero.room) if foe.id in moved] if moved else []
    for foe in foes:
        yield NowAt(foe.name, bearings.roughly(state.hero.tile, nearest(foe.tiles, state.hero.tile)))
    ended = [event for event in happened if isinstance(event, events.TurnEnded)]
    if ended and not foes:
        yield Went(ended[0].who, "ends the turn" if ended[0].moved or ended[0].acted else "waits")


def _browsed(trip: Trip[Book, State]) -> Iterator[Event]:
    book, state = trip.book, trip.known
    stall = shops.stall_here(book, state) if state.phase == "cave" else None
    items = [book.treasures[key] for key in dict.fromkeys(stall.sells if stall else book.content.town_sells)]
    yield Browsed(state.hero.name, state.hero.coins, tuple((the(item), shops.price(book, item)) for item in items))
