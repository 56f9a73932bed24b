"""The skilled bot: it takes the dungeons in turn, spends each one's treasure in town, and rests when due.

It wishes for actions in order, by id, and plays the first that is on offer. Each errand comes before the plain
moves that it stands for, so the same wishes serve both paces.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, mean
from delvekit.core.grid import EAST, SOUTH
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.expedition.bots import choices, itinerary
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    bands,
    characters,
    doors,
    food,
    hidden,
    lights,
    outfit,
    places,
    rests,
    routes,
    world,
)
from delvekit.games.expedition.state import DAY, FIRST_ROOM, MELEE, NEAR, OPEN, TOWN, Cell, Site, State, Stint

WORTH_THE_WALK, PRICE_OF_FOOD, LAST_HOPE = 150, 30, 60 * DAY
SPENT, FIT_TO_DELVE = 0.55, 0.85
WOUNDS = attrgetter("wounds")
FINDS_TO_A_DIE, FINDS_WORTH_A_DAY = 20, 4
WORN, FRESH, WORTH_HEALING = 4, 8, 4


def skilled(rules: Engine[Book, State], *, takes_rests: bool = True) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        if state.tracker or state.phase == "mustering":
            wishes: Iterable[str] = ("begin", "close")
        elif state.phase == "encounter":
            wishes = (choices.best(rules.book, state, dice, is_hurt=_is_hurt(rules.book, state)),)
        else:
            is_left_to_errands = "rest" in legal and legal["rest"].aside
            wishes = _wishes(rules.book, state, takes_rests and not is_left_to_errands)
        for wish in wishes:
            if wish in legal:
                return legal[wish]
        return actions[0]

    return choose


def restless(rules: Engine[Book, State]) -> Strategy:
    """The same, but it never takes a Rest. It still sleeps, and its errands rest by order."""
    return skilled(rules, takes_rests=False)


def _strength(book: Book, state: State) -> float:
    """The share that is left of the party's Health and Armour."""
    full = left = 0
    for who in state.party:
        health = characters.full_health(book, who)
        full += health + who.armour
        if not who.out and not who.astray:
            left += health - who.wounds + who.armour_left
    return left / full


def _is_hurt(book: Book, state: State) -> bool:
    is_scratched = False
    for who in state.party:
        if who.out or who.astray:
            return True
        if who.wounds or who.armour_left < who.armour:
            is_scratched = True
    return is_scratched and _strength(book, state) < SPENT


def _is_about_to_leave(book: Book, state: State) -> bool:
    return hidden.is_way_out(book, state, state.at) and _is_hurt(book, state)


def _wishes(book: Book, state: State, takes_rests: bool) -> Iterator[str]:
    if state.phase == "meeting":
        yield from _on_meeting(book, state)
    if state.phase == "fight":
        yield from _in_a_fight(book, state)
    if state.phase == "trap":
        yield "careful"
    if state.stragglers:
        yield "regroup"
    if max(map(WOUNDS, state.up)) >= WORTH_HEALING:
        yield from _cures(book, state)
    if state.indoors and not lights.is_lit(state):
        yield from ("light:lantern", "light:torch", "light:candle", "grope")
    if state.in_town:
        yield from _in_town(book, state)
    if takes_rests and rests.before_rest(state) <= 0 and not _is_about_to_leave(book, state):
        yield "rest"
    is_hurt = _is_hurt(book, state)
    yield from _in_a_dungeon(book, state, is_hurt) if state.indoors else _outdoors(book, state, is_hurt)


def _on_meeting(book: Book, state: State) -> Iterator[str]:
    """It goes its way, unless the story has a use for their friendship or their defeat."""
    _, kind = bands.facing(book, state)
    if kind.befriended and all(friend.name != kind.name for friend in state.friends):
        yield from ("talk", "hail")
    if kind.beaten and choices.is_worth_beating(book, state, kind):
        yield "attack"
    yield from ("pass", "attack")


def _in_a_fight(book: Book, state: State) -> Iterator[str]:
    """The fresh step up, and the worn step back."""
    up = state.up
    free = [(who, characters.health(book, state, who) + who.armour_left) for who in up if not who.stepped]
    yield from [f"step:{who.id}:{MELEE}" for who, vigour in free if who.zone == NEAR and vigour >= FRESH]
    yield from [f"step:{who.id}:{NEAR}" for who, vigour in free if who.zone == MELEE and vigour <= WORN]
    yield "fight-on"
    yield from (f"cast:{who.id}:{key}" for who in up for key in who.spells if book.spells[key].does == "bolt")
    yield "fight-out"


def _cures(book: Book, state: State) -> Iterator[str]:
    yield "recover"
    for who in state.up:
        yield f"heal:{who.id}"
        yield from (f"cast:{who.id}:{key}" for key in who.spells if book.spells[key].does == "mend")


def _is_going_home(book: Book, state: State, target: str) -> bool:
    """To win; for recruits, food or light; or to spend treasure, unless it has begun the next dungeon."""
    if state.prize or len(state.party) < state.started_with - 1 or (book.has_story and state.minute > LAST_HOPE):
        return True
    if not food.has_meals(state, len(state.party)) and outfit.purse(state) > PRICE_OF_FOOD:
        return True
    if not state.flames and not lights.best(state):
        return True
    if not _has_a_haul(book, state) or (state.indoors and not places.looted(book, state, state.at[0])):
        return False
    return not (target and places.visited(state, (target, *FIRST_ROOM)))


def _has_a_haul(book: Book, state: State) -> bool:
    """A story's days are counted and its windfalls are many, so it takes more to turn the party for home."""
    if not book.has_story:
        return state.treasure >= WORTH_THE_WALK
    return state.treasure >= min(_to_next_die(state), FINDS_WORTH_A_DAY * mean(book.content.dungeons[0].treasure))


def _to_next_die(state: State) -> int:
    """The treasure that would bring the party another Will die."""
    leader = state.party[0]
    return ((characters.LEVEL_TWO << 2 * characters.will_dice(leader)) - leader.xp) * len(state.party)


def _in_town(book: Book, state: State) -> Iterator[str]:
    yield from ("rumour", "gossip")
    if state.minute > LAST_HOPE or not (
        itinerary.dungeon(book, state) or state.marked or itinerary.elsewhere(book, state)
    ):
        yield from ("give-up", "sleep")
    yield from (f"join:{calling}" for calling in book.classes)
    if _is_passing_through(book, state):
        return
    yield from ("refit", "restock-again", "restock", "carouse")
    is_tired = state.delving != Stint() or state.journeying != Stint()
    if is_tired or _strength(book, state) < 1 or not lights.best(state):
        yield "sleep"


def _is_passing_through(book: Book, state: State) -> bool:
    """In a story, a fit party whose road lies through the town before noon does not stop for the night."""
    if not book.has_story or state.journeying == Stint() or state.minute % DAY >= DAY // 2:
        return False
    return _strength(book, state) >= FIT_TO_DELVE and _destination(book, state) != TOWN[1:]


def _destination(book: Book, state: State) -> Cell:
    """A place that the party has been pointed to comes before a dungeon, unless it is at the door already."""
    target = itinerary.dungeon(book, state)
    if _is_going_home(book, state, target):
        return TOWN[1:]
    door = next((cell for cell, key in state.entrances.items() if key == target), None)
    if state.marked and state.cell != door:
        return min((site[1:] for site in state.marked), key=lambda cell: world.hexes_apart(state.cell, cell))
    return door or (itinerary.elsewhere(book, state) or TOWN)[1:]


def _needs_a_night(book: Book, state: State) -> bool:
    """Before it goes underground."""
    if book.has_story and characters.weariness(state) > 1:
        return True
    return state.have("ration") >= len(state.party) and _strength(book, state) < FIT_TO_DELVE


def _outdoors(book: Book, state: State, is_hurt: bool) -> Iterator[str]:
    goal = _destination(book, state)
    if is_hurt or (state.cell == goal and _needs_a_night(book, state)):
        yield from ("make-camp", "sleep")
    if state.lost_since:
        yield from ("find-way", "retrace")
    if state.cell == goal:
        yield "enter"
    is_unsearched = book.has_story and not state.lost_since and places.awaits_search(book, state.area)
    if is_unsearched and (state.cell == goal or book.places[state.area.place].searched):
        yield from ("search-out", "search", "make-camp", "sleep")
    yield _journey(goal)

    steps = _steps_towards(book, state.at, goal)
    yield from (way for way, there in steps if places.known_ground(state, there))
    yield steps[0][0]


@lru_cache(maxsize=1024)
def _journey(goal: Cell) -> str:
    return f"go:{routes.key(('', *goal))}"


@lru_cache(maxsize=4096)
def _steps_towards(book: Book, site: Site, goal: Cell) -> list[tuple[str, Site]]:
    """Those that come nearest to it."""
    far = {step: world.hexes_apart(step[1][1:], goal) for step in world.around(book, site)}
    least = min(far.values())
    return [step for step in far if far[step] == least]


def _in_a_dungeon(book: Book, state: State, is_hurt: bool) -> Iterator[str]:
    dungeon, target = state.at[0], itinerary.dungeon(book, state)
    is_spent = is_hurt or not lights.is_lit(state) or characters.weariness(state) > 1
    if is_spent or dungeon != target or _is_going_home(book, state, target):
        yield from _way_out(book, state)
    room = book.places[state.area.place]
    if room.searched or (room.treasure and _is_worth_searching(book, state)):
        yield from ("search-out", "search")
    yield "explore"
    if dungeon not in book.layouts and not places.visited(state, book.last_rooms[dungeon]):
        yield from _straight_on(book, state)
    walks = routes.walks(book, state)
    if move := routes.onward(book, state, walks):
        yield move
    elif dungeon == target:
        left = (steps for site, steps in walks.items() if itinerary.has_business(book, state, site))
        yield from ((*steps, "search")[0] for steps in left)
    yield from _way_out(book, state)


def _is_worth_searching(book: Book, state: State) -> bool:
    """Never in the last dungeon, and elsewhere if a find goes some way towards the next Will die."""
    dungeon = book.dungeons[state.at[0]]
    return dungeon is not book.content.dungeons[-1] and mean(dungeon.treasure) * FINDS_TO_A_DIE >= _to_next_die(state)


def _straight_on(book: Book, state: State) -> Iterator[str]:
    """In a rolled dungeon, an open door east or south to a new room is worth taking with no thought of the others."""
    ways, letters = doors.exits(book, state.at), state.area.doors
    for side in (EAST, SOUTH):
        if letters[side] == OPEN and not places.visited(state, ways[side].there):
            yield ways[side].way


def _way_out(book: Book, state: State) -> Iterator[str]:
    yield from ("go:out", "leave")
    walks = routes.walks(book, state, until=hidden.ways_out(book, state))
    yield from (routes.steps_out(book, state, walks) or ())[:1]
