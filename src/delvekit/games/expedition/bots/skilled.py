"""The skilled bot: it takes the dungeons in turn, spends each one's treasure in town, and rests when due.

It wishes for actions in order, by id, and plays the first that is on offer. Each errand comes before the plain
moves that it stands for, so the same wishes serve both paces.
"""

from collections.abc import Iterable, Iterator, Sequence

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.grid import COMPASS
from delvekit.core.kernel import Engine
from delvekit.core.rules import Strategy
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import characters, food, hidden, lights, outfit, places, rests, routes, world
from delvekit.games.expedition.state import DAY, FIRST_ROOM, MELEE, NEAR, TOWN, State, Stint

WORTH_THE_WALK, PRICE_OF_FOOD, PATIENCE = 150, 30, 7 * DAY
SPENT, FIT_TO_DELVE = 0.55, 0.85
WORN, FRESH, WORTH_HEALING = 4, 8, 4


def skilled(rules: Engine[Book, State], *, takes_rests: bool = True) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        if state.tracker or state.phase == "mustering":
            wishes: Iterable[str] = ("begin", "close")
        else:
            is_left_to_errands = "rest" in legal and legal["rest"].aside
            wishes = _wishes(rules.book, state, takes_rests and not is_left_to_errands)
        return next((legal[wish] for wish in wishes if wish in legal), actions[0])

    return choose


def restless(rules: Engine[Book, State]) -> Strategy:
    """The same, but it never takes a Rest. It still sleeps, and its errands rest by order."""
    return skilled(rules, takes_rests=False)


def _strength(book: Book, state: State) -> float:
    """The share that is left of the party's Health and Armour."""
    full = sum(characters.full_health(book, who) + who.armour for who in state.party)
    return sum(characters.full_health(book, who) - who.wounds + who.armour_left for who in state.up) / full


def _wishes(book: Book, state: State, takes_rests: bool) -> Iterator[str]:
    if state.phase == "meeting":
        yield from ("pass", "attack")
    if state.phase == "fight":
        yield from _in_a_fight(book, state)
    yield from ("careful", "regroup")
    if any(who.wounds >= WORTH_HEALING for who in state.up):
        yield from _cures(book, state)
    if state.indoors and not lights.is_lit(state):
        yield from ("light:lantern", "light:torch", "light:candle", "grope")
    if state.in_town:
        yield from _in_town(book, state)
    is_hurt = _strength(book, state) < SPENT or len(state.up) < len(state.party)
    is_about_to_leave = is_hurt and state.at in hidden.ways_out(book, state)
    if takes_rests and rests.before_rest(state) <= 0 and not is_about_to_leave:
        yield "rest"
    yield from _in_a_dungeon(book, state, is_hurt) if state.indoors else _outdoors(book, state, is_hurt)


def _in_a_fight(book: Book, state: State) -> Iterator[str]:
    """The fresh step up, and the worn step back."""
    vigour = {who.id: characters.health(book, state, who) + who.armour_left for who in state.up}
    yield from (f"step:{who.id}:{MELEE}" for who in state.up if who.zone == NEAR and vigour[who.id] >= FRESH)
    yield from (f"step:{who.id}:{NEAR}" for who in state.up if who.zone == MELEE and vigour[who.id] <= WORN)
    yield "fight-on"
    yield from (f"cast:{who.id}:{key}" for who in state.up for key in who.spells if book.spells[key].does == "bolt")
    yield "bout"


def _cures(book: Book, state: State) -> Iterator[str]:
    yield "recover"
    for who in state.up:
        yield f"heal:{who.id}"
        yield from (f"cast:{who.id}:{key}" for key in who.spells if book.spells[key].does == "mend")


def _target(book: Book, state: State) -> str:
    """Each dungeon in turn, until it is looted or has taken too long."""
    for tier, dungeon in enumerate(book.dungeons, 1):
        if not places.looted(book, state, dungeon) and state.minute < tier * PATIENCE:
            return dungeon
    return book.content.dungeons[-1].id


def _is_going_home(book: Book, state: State) -> bool:
    needs_food = not food.has_meals(state, len(state.party)) and outfit.purse(state) > PRICE_OF_FOOD
    needs_light = not lights.best(state) and not state.flames
    needs_recruits = len(state.party) < state.started_with - 1
    is_done_here = not state.indoors or places.looted(book, state, state.at[0])
    has_begun_the_next = places.visited(state, (_target(book, state), *FIRST_ROOM))
    is_rich = state.treasure >= WORTH_THE_WALK and is_done_here and not has_begun_the_next
    return state.prize or needs_food or needs_light or needs_recruits or is_rich


def _in_town(book: Book, state: State) -> Iterator[str]:
    yield "rumour"
    yield from (f"join:{calling}" for calling in book.classes)
    yield from ("refit", "restock-again", "restock", "carouse")
    is_tired = state.delving != Stint() or state.journeying != Stint()
    if is_tired or _strength(book, state) < 1 or not lights.best(state):
        yield "sleep"


def _outdoors(book: Book, state: State, is_hurt: bool) -> Iterator[str]:
    door = next((cell for cell, key in state.entrances.items() if key == _target(book, state)), TOWN[1:])
    goal = TOWN[1:] if _is_going_home(book, state) else door
    can_spare_a_night = state.have("ration") >= len(state.party)
    if is_hurt or (state.cell == goal and _strength(book, state) < FIT_TO_DELVE and can_spare_a_night):
        yield from ("make-camp", "sleep")
    yield from ("find-way", "retrace")
    if state.cell == goal:
        yield "enter"
    yield f"go:{routes.key(('', *goal))}"

    def remoteness(side: int) -> tuple[int, bool]:
        there = world.beside(state.at, side)
        return world.hexes_apart(there[1:], goal), not places.known_ground(state, there)

    yield from (world.HEX_WAYS[side] for side in sorted(range(len(world.HEX_WAYS)), key=remoteness))


def _in_a_dungeon(book: Book, state: State, is_hurt: bool) -> Iterator[str]:
    dungeon, walks = state.at[0], routes.walks(book, state)
    way_out = ("go:out", "leave", *(routes.steps_out(book, state, walks) or ())[:1])
    is_spent = is_hurt or not lights.is_lit(state) or characters.weariness(state) > 1
    if is_spent or _is_going_home(book, state) or dungeon != _target(book, state):
        yield from way_out
    if book.places[state.area.place].treasure and dungeon != book.content.dungeons[-1].id:
        yield from ("search-out", "search")
    yield from ("explore", *_towards_the_prize(book, state, walks))
    yield from way_out


def _towards_the_prize(book: Book, state: State, walks: routes.Walks) -> Iterator[str]:
    """By the known way if there is one, and otherwise by the next untried door."""
    yield from walks.get(world.last_room(book, state.at[0]), ())[:1]
    if door := routes.next_door(book, state, walks):
        site, side = door
        yield from (*walks[site][:1], COMPASS[side], f"force:{COMPASS[side]}")
