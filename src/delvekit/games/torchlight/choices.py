"""The legal actions in each phase. An id is a verb, or a verb and its object as in "eat:ration".

Actions are immutable, so the common ones are made once and shared.
"""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import a, the
from delvekit.games.torchlight import creation, gear, goals, meetings, moving, sharyah, wording
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.bag import Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Choose
from delvekit.games.torchlight.matchup import matchup
from delvekit.games.torchlight.schema import Feature
from delvekit.games.torchlight.sheet import MAX_STONES, meets, rerolls_left
from delvekit.games.torchlight.signs import FATAL, risking, way_back_warning, ways
from delvekit.games.torchlight.state import Foe, Room, State
from delvekit.games.torchlight.talents import TALENTS
from delvekit.games.torchlight.uses import ARMS, DROP, EVERYTHING, FOOD, HUNGRY, MASTERY

HOPELESS = "Your weapon cannot hurt this creature, and cannot be changed once a fight begins."
RETREATS = {"ambivalent": "it will not follow", "territorial": "one luck test", "persistent": "two luck tests"}

action = lru_cache(maxsize=1024)(Action)


def open_features(book: Book, state: State, room: Room) -> list[Feature]:
    found = []
    for feature in book.sections[room.section].features:
        if feature.id not in room.used and (feature.needs is None or meets(book, state, feature.needs)):
            found.append(feature)
    return found


def _opening(book: Book, state: State) -> tuple[Action, ...]:
    return _openings(book, state.mode)


@lru_cache(maxsize=16)
def _openings(book: Book, mode: str) -> tuple[Action, ...]:
    heroes = book.content.heroes
    return (
        Action("quick-start", f"Quick start, as {heroes[0].name}", "Character"),
        creation.form(book),
        *(Action(f"ready:{hero.id}", f"{hero.name}, {hero.text}", "Ready characters") for hero in heroes),
        Action(
            "free-play", "Free Play: " + ("change the objective" if mode == "free" else "choose an objective"), "Mode"
        ),
    )


def _objectives(book: Book, state: State) -> tuple[Action, ...]:
    return (
        *(action(f"objective:{key}", objective.label, "Objectives") for key, objective in book.objectives.items()),
        Action("own-objective", "An objective of your own", "Objectives", fields=(creation.OWN_OBJECTIVE,)),
        action("quest-mode", "No objective: play the quest instead", "Mode"),
    )


def _exploring(book: Book, state: State) -> tuple[Action, ...]:
    room, offers = state.rooms[state.at], ways(book, state)
    section = book.sections[room.section]
    if section.way_down and goals.may_descend(state):
        offers.append(_down(book, state, "descend", f"Go down to level {state.depth + 1}"))
    elif len(state.record) >= moving.SECTIONS_FOR_A_LEVEL and moving.shortcut_is_open(state):
        offers.append(_down(book, state, "shortcut", f"Spend five recorded sections to reach level {state.depth + 1}"))
    if state.may_search:
        offers.append(SEARCH)
    if section.features:
        for feature in open_features(book, state, room):
            offers.append(risking(book, state, f"do:{feature.id}", feature.label, feature.then))
    if room.floor:
        offers += _on_the_floor(book, room.floor, state.hero.gear.stones)
    if state.objective == goals.OWN:
        offers.append(action("declare", "Declare your objective met", "Here", "This ends the game."))
    return _with_the_pack(book, state, offers, EVERYTHING)


def _down(book: Book, state: State, verb: str, label: str) -> Action:
    warning = ""
    if goals.bound_to_level(book, state):
        warning = "Your objective is on this level, and there is no way back up."
    elif goals.has_business(book, state):
        label += " (a step of the quest is still undone)"
    return action(verb, label, "Go", warning)


@lru_cache(maxsize=1024)
def _on_the_floor(book: Book, floor: tuple[str, ...], stones: tuple[str, ...]) -> tuple[Action, ...]:
    keys = (key for key in dict.fromkeys(floor) if key not in stones)
    return tuple(action(f"pick-up:{key}", f"Pick up {the(book.items[key])}", "Here") for key in keys)


def _doorway(book: Book, state: State) -> tuple[Action, ...]:
    modifier = book.modifiers[state.room.modifier]
    fatal = modifier.toll >= state.hero.endurance
    warning = FATAL if fatal else ""
    if choice := moving.way_through(modifier):
        offers = _options(book, state, choice, warning)
    else:
        offers = [risking(book, state, "enter", "Go in", modifier.effects, warning)]
    if state.way_back:
        offers.append(action("turn-back", "Turn back", "Here", way_back_warning(book, state)))
    return _with_the_pack(book, state, offers, FOOD | ARMS)


def _options(book: Book, state: State, choice: Choose, warning: str = "") -> list[Action]:
    offers = []
    for option in choice.options:
        if option.needs is None or meets(book, state, option.needs):
            offers.append(risking(book, state, f"choose:{option.id}", option.label, option.then, warning))
    return offers


def _asking(book: Book, state: State) -> tuple[Action, ...]:
    phase = state.phase
    assert type(phase) is phases.Asking
    offers = _options(book, state, phase.choice)
    if phase.choice.can_leave and state.way_back:
        offers.append(action("turn-back", "Turn back", "Here", way_back_warning(book, state)))
    return _with_the_pack(book, state, offers, FOOD)


def _rerolling(book: Book, state: State) -> tuple[Action, ...]:
    phase = state.phase
    assert type(phase) is phases.Rerolling
    left = rerolls_left(state.hero, phase.talent)
    return action("reroll", f"Re-roll with {TALENTS[phase.talent][0]} ({left} left)"), action("accept", "Accept it")


def _meeting(book: Book, state: State) -> tuple[Action, ...]:
    foe = state.foe
    assert foe is not None
    creature, bag = book.creatures[foe.meeting.creature], book.bags[state.hero.gear]
    hurts, is_hurt = matchup(book, state, foe, bag).can_hurt(foe)
    offers = _blows(book, foe, bag, FIGHT) if hurts or is_hurt else _stalemate(state)
    if (hurts or is_hurt) and meetings.may_retreat(state, foe):
        label = f"Retreat ({RETREATS[creature.motivation]})"
        offers.append(action("retreat", label, "Fight", way_back_warning(book, state)))
    for key in () if foe.beaten else state.hero.gear.stones:
        if key in creature.aversions:
            offers.append(action(f"repel:{key}", f"Drive it off with {the(book.items[key])} (intuition test)", "Fight"))
    menu = _with_the_pack(book, state, offers, ARMS if foe.beaten else FOOD | ARMS)
    if is_hurt and not hurts:
        return tuple(replace(offer, warning=HOPELESS) if _may_begin_fight(book, offer) else offer for offer in menu)
    return menu


def _may_begin_fight(book: Book, offer: Action) -> bool:
    verb, _, key = offer.id.partition(":")
    power = book.items[key].power if verb == "invoke" else None
    return offer.group == "Fight" or (power is not None and power.does in sharyah.FOR_FIGHTS)


def _fighting(book: Book, state: State) -> tuple[Action, ...]:
    foe = state.foe
    assert foe is not None
    bag = book.bags[state.hero.gear]
    if foe.last_stand or any(matchup(book, state, foe, bag).can_hurt(foe)):
        return tuple(_blows(book, foe, bag, FIGHT_ON))
    return *_stalemate(state), *book.uses[ARMS | MASTERY * state.hero.mastery][state.hero.gear]


def _blows(book: Book, foe: Foe, bag: Bag, fighting: tuple[Action, ...]) -> list[Action]:
    offers = [*fighting]
    if bag.flash and not book.creatures[foe.meeting.creature].eyeless:
        left = sum(count for item, count in bag.items if item.kind == "flash")
        offers.append(action("flash", f"Throw {a(bag.flash)} ({left} left)", "Fight"))
    return offers


def _stalemate(state: State) -> list[Action]:
    offers = [action("slip-past", "Slip past it", "Fight")]
    return [*offers, action("withdraw", "Withdraw", "Fight")] if state.way_back else offers


def _offered(book: Book, state: State) -> tuple[Action, ...]:
    phase = state.phase
    assert type(phase) is phases.Offered
    hero, item = state.hero, book.items[phase.item]
    swaps = [
        action(f"swap:{other.id}", f"Take it, and drop {a(other)}", "Here")
        for other in gear.droppable(book, hero.gear)
        if other.id != item.id and gear.fits(book, hero, gear.losing(hero.gear, other.id), item)
    ]
    offers = [] if item.kind == "quest" else [action("leave", f"Leave {the(item)}", "Here")]
    if gear.fits(book, hero, hero.gear, item) or (item.kind == "quest" and not swaps):
        offers, swaps = [action("take", f"Take {the(item)}", "Here"), *offers], []
    elif item.kind == "sharyah" and len(hero.gear.stones) >= MAX_STONES:
        swaps.append(action("take", "Take it as a fourth Sharyah (fatal)", "Here", f"Four Sharyah explode. {FATAL}"))
    elif "strong-back" in hero.talents:
        offers.append(action("take", "Take it anyway (-1 CV, -1 on agility tests)", "Here"))
    if item.kind == "food" and gear.hungry(hero):
        offers.append(action("eat-it", f"Eat it now (+{item.heals})", "Here"))
    return *offers, *swaps, *book.uses[FOOD | HUNGRY * gear.hungry(hero)][hero.gear]


def _with_the_pack(book: Book, state: State, offers: list[Action], scope: int) -> tuple[Action, ...]:
    hero = state.hero
    if gear.hungry(hero):
        scope += HUNGRY
    if hero.mastery:
        scope += MASTERY
    if not scope & DROP and "strong-back" in hero.talents and book.bags[hero.gear].over_limit:
        scope += DROP  # only then could shedding something change the test or fight ahead
    offers += book.uses[scope][hero.gear]
    if hero.gear.stones:
        offers += [_invocation(book, stone.id) for stone in sharyah.usable(book, state)]
    return tuple(offers)


@lru_cache(maxsize=64)
def _invocation(book: Book, key: str) -> Action:
    stone = book.items[key]
    assert stone.power is not None
    test = "intuition test: " if stone.power.test else ""
    return Action(f"invoke:{key}", f"Use {the(stone)} ({test}{wording.power(stone.power)})", "Sharyah")


FIGHT, FIGHT_ON = (
    (Action("fight", label, "Fight"), Action("fight-to-end", "Fight to the end", "Fight"))
    for label in ("Fight a round", "Fight on")
)
SEARCH = Action("search", "Search (only on this visit)", "Here")
OFFERS: dict[type, Callable[[Book, State], tuple[Action, ...]]] = {
    phases.Opening: _opening,
    phases.PickingObjective: _objectives,
    phases.Exploring: _exploring,
    phases.Leaving: lambda book, state: tuple(ways(book, state)),
    phases.AtDoorway: _doorway,
    phases.Asking: _asking,
    phases.Rerolling: _rerolling,
    phases.Meeting: _meeting,
    phases.Fighting: _fighting,
    phases.Offered: _offered,
    phases.Ended: lambda *_: (),
}
