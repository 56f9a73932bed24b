"""The legal actions in each phase. An id is a verb, or a verb and its object as in "eat:ration".

Actions are immutable, so the common ones are made once and shared.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from delvekit.core.actions import Action, Choice, Option
from delvekit.core.grammar import a, capital, the
from delvekit.core.grid import COMPASS, STEPS, beside, opposite
from delvekit.games.torchlight import creation, gear, goals, meetings, moving, ruin, sharyah, wording
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Choose, Effects, Hurt, Lose, Say, Test
from delvekit.games.torchlight.matchup import matchup
from delvekit.games.torchlight.schema import Feature, Item
from delvekit.games.torchlight.sheet import MAX_STONES, Bag, bag_of, meets, rerolls_left
from delvekit.games.torchlight.state import Foe, Gear, Meet, Room, State
from delvekit.games.torchlight.talents import TALENTS

RELATIVE = ("ahead", "right", "back", "left")
FATAL = "This will kill you."
HOPELESS = "Your weapon cannot hurt this creature, and cannot be changed once a fight begins."
RETREATS = {"ambivalent": "it will not follow", "territorial": "one luck test", "persistent": "two luck tests"}

action = lru_cache(maxsize=4096)(Action)


def ways(book: Book, state: State, _: object = None) -> list[Action]:
    """An action for each exit: ahead, left, right, and back last. This runs for nearly every move, so it is lean."""
    rooms, (x, y), offers = state.rooms, state.at, []
    for dx, dy, facing_side, verb, heading, unexplored in _WAYS[state.facing][rooms[state.at].exits]:
        room = rooms.get((x + dx, y + dy))
        if room is None:
            offers.append(unexplored)
            continue
        label, warning = f"{heading}{book.sections[room.section].name}, room {room.number}", ""
        if not room.exits & facing_side:
            label += ", one-way secret door"
        if room.pending:
            label += f", {unfinished(book, room)}"
        if room.modifier and (toll := moving.toll(book, room)):
            label, warning = f"{label}, costs {toll}", FATAL if toll >= state.hero.endurance else ""
        offers.append(Action(verb, label, "Go", warning))
    return offers


def unfinished(book: Book, room: Room) -> str:
    """What the hero left undone in a room, in a few words."""
    if not room.pending:
        return ""
    if isinstance(step := room.pending[0], Meet):
        return f"{book.creatures[step.creature].name} waiting"
    return book.modifiers[room.modifier].name.lower() if moving.declined(room) else "unfinished"


def open_features(book: Book, state: State, room: Room) -> list[Feature]:
    features = book.sections[room.section].features
    return [feature for feature in features if feature.id not in room.used and meets(book, state, feature.needs)]


def _signpost(side: int, facing: int) -> tuple[int, int, int, str, str, Action]:
    heading = f"{capital(COMPASS[side])} ({RELATIVE[(side - facing) % 4]}): "
    return (
        *STEPS[side],
        1 << opposite(side),
        COMPASS[side],
        heading,
        Action(COMPASS[side], f"{heading}unexplored", "Go"),
    )


def _opening(book: Book, state: State, _: object) -> Sequence[Action]:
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


def _objectives(book: Book, state: State, _: object) -> Sequence[Action]:
    return [
        *(action(f"objective:{key}", objective.label, "Objectives") for key, objective in book.objectives.items()),
        Action("own-objective", "An objective of your own", "Objectives", fields=(creation.OWN_OBJECTIVE,)),
        action("quest-mode", "No objective: play the quest instead", "Mode"),
    ]


def _exploring(book: Book, state: State, _: object) -> Sequence[Action]:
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
            offers.append(_risking(book, state, f"do:{feature.id}", feature.label, feature.then))
    if room.floor:
        offers += _on_the_floor(book, room.floor, state.hero.gear.stones)
    if state.objective == goals.OWN:
        offers.append(action("declare", "Declare your objective met", "Here", "This ends the game."))
    return _with_the_pack(book, state, offers, "all")


def _down(book: Book, state: State, verb: str, label: str) -> Action:
    warning = ""
    if goals.bound_to_level(book, state):
        warning = "Your objective is on this level, and there is no way back up."
    elif goals.has_business(book, state):
        label += " (a step of the quest is still undone)"
    return action(verb, label, "Go", warning)


@lru_cache(maxsize=4096)
def _on_the_floor(book: Book, floor: tuple[str, ...], stones: tuple[str, ...]) -> tuple[Action, ...]:
    keys = (key for key in dict.fromkeys(floor) if key not in stones)
    return tuple(action(f"pick-up:{key}", f"Pick up {the(book.items[key])}", "Here") for key in keys)


def _doorway(book: Book, state: State, _: object) -> Sequence[Action]:
    modifier = book.modifiers[state.room.modifier]
    fatal = modifier.toll >= state.hero.endurance
    warning = FATAL if fatal else ""
    if choice := moving.way_through(modifier):
        offers = _options(book, state, choice, warning)
    else:
        offers = [_risking(book, state, "enter", "Go in", modifier.effects, warning)]
    if state.way_back:
        offers.append(action("turn-back", "Turn back", "Here", _way_back_warning(book, state)))
    return _with_the_pack(book, state, offers, "food and arms")


def _options(book: Book, state: State, choice: Choose, warning: str = "") -> list[Action]:
    options = [option for option in choice.options if meets(book, state, option.needs)]
    return [_risking(book, state, f"choose:{option.id}", option.label, option.then, warning) for option in options]


def _asking(book: Book, state: State, phase: phases.Asking) -> Sequence[Action]:
    offers = _options(book, state, phase.choice)
    if phase.choice.can_leave and state.way_back:
        offers.append(action("turn-back", "Turn back", "Here", _way_back_warning(book, state)))
    return _with_the_pack(book, state, offers, "food")


def _rerolling(book: Book, state: State, phase: phases.Rerolling) -> Sequence[Action]:
    left = rerolls_left(state.hero, phase.talent)
    return action("reroll", f"Re-roll with {TALENTS[phase.talent][0]} ({left} left)"), action("accept", "Accept it")


def _meeting(book: Book, state: State, _: object) -> Sequence[Action]:
    foe = state.foe
    assert foe is not None
    creature, bag = book.creatures[foe.meeting.creature], bag_of(book, state.hero.gear)
    hurts, is_hurt = matchup(book, state, foe, bag).can_hurt(foe)
    offers = (
        _blows(book, foe, bag, "Fight a round", "" if hurts else HOPELESS) if hurts or is_hurt else _stalemate(state)
    )
    if (hurts or is_hurt) and meetings.may_retreat(state, foe):
        label = f"Retreat ({RETREATS[creature.motivation]})"
        offers.append(action("retreat", label, "Fight", _way_back_warning(book, state) if hurts else HOPELESS))
    for key in () if foe.beaten else state.hero.gear.stones:
        if key in creature.aversions:
            offers.append(action(f"repel:{key}", f"Drive it off with {the(book.items[key])} (intuition test)", "Fight"))
    return _with_the_pack(book, state, offers, "arms" if foe.beaten else "food and arms")


def _fighting(book: Book, state: State, _: object) -> Sequence[Action]:
    foe = state.foe
    assert foe is not None
    bag = bag_of(book, state.hero.gear)
    if foe.last_stand or any(matchup(book, state, foe, bag).can_hurt(foe)):
        return _blows(book, foe, bag, "Fight on", "")
    return [*_stalemate(state), *_gear_actions(book, state.hero.gear, "arms", False, state.hero.mastery)]


def _blows(book: Book, foe: Foe, bag: Bag, label: str, warning: str) -> list[Action]:
    offers = [action("fight", label, "Fight", warning), action("fight-to-end", "Fight to the end", "Fight", warning)]
    if bag.flash and not book.creatures[foe.meeting.creature].eyeless:
        left = sum(count for item, count in bag.items if item.kind == "flash")
        offers.append(action("flash", f"Throw {a(bag.flash)} ({left} left)", "Fight"))
    return offers


def _stalemate(state: State) -> list[Action]:
    offers = [action("slip-past", "Slip past it", "Fight")]
    return [*offers, action("withdraw", "Withdraw", "Fight")] if state.way_back else offers


def _offered(book: Book, state: State, phase: phases.Offered) -> Sequence[Action]:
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
    return [*offers, *swaps, *_gear_actions(book, hero.gear, "food", gear.hungry(hero), False)]


def _with_the_pack(book: Book, state: State, offers: list[Action], scope: str) -> list[Action]:
    hero = state.hero
    offers += _gear_actions(book, hero.gear, scope, gear.hungry(hero), hero.mastery)
    if hero.gear.stones:
        offers += [_invocation(book, stone.id) for stone in sharyah.usable(book, state)]
    return offers


@lru_cache(maxsize=64)
def _invocation(book: Book, key: str) -> Action:
    stone = book.items[key]
    assert stone.power is not None
    test = "intuition test: " if stone.power.test else ""
    return Action(f"invoke:{key}", f"Use {the(stone)} ({test}{wording.power(stone.power)})", "Sharyah")


@lru_cache(maxsize=8192)
def _gear_actions(book: Book, held: Gear, scope: str, hungry: bool, mastery: bool) -> tuple[Action, ...]:
    everything, offers = scope == "all", []
    for item, count in bag_of(book, held).items:
        if item.kind == "food":
            if hungry and (everything or "food" in scope):
                offers.append(_use(book, "eat", item.id, count, False))
        elif item.kind == "weapon":
            if item.id != held.weapon and (everything or "arms" in scope):
                offers.append(_use(book, "wield", item.id, 1, mastery))
        elif item.kind == "armour" and everything and item.id not in held.worn:
            offers.append(_use(book, "wear", item.id, 1, False))
    if everything and (loose := tuple([_option(book, item.id) for item in gear.droppable(book, held)])):
        offers.append(Action("drop", "Drop something", "Pack", fields=(Choice("item", "Drop", loose[-1].id, loose),)))
    return tuple(offers)


@lru_cache(maxsize=1024)
def _use(book: Book, verb: str, key: str, count: int, ends_mastery: bool) -> Action:
    item: Item = book.items[key]
    figures = f" ({wording.figures(item)})" if wording.figures(item) else ""
    label = f"Eat {a(item)} (+{item.heals}, {count} left)" if verb == "eat" else f"{capital(verb)} {the(item)}{figures}"
    return Action(f"{verb}:{key}", label, "Pack", "This ends your Weaponmastery for good." if ends_mastery else "")


@lru_cache(maxsize=1024)
def _option(book: Book, key: str) -> Option:
    return Option(key, capital(book.items[key].name))


def _way_back_warning(book: Book, state: State) -> str:
    behind = state.rooms[beside(state.at, opposite(state.facing))]
    return FATAL if behind.modifier and moving.toll(book, behind) >= state.hero.endurance else ""


def _risking(book: Book, state: State, key: str, label: str, effects: Effects, warning: str = "") -> Action:
    """An action whose label gives its certain cost and its first test, with a warning if the cost is fatal."""
    cost, torches, test = 0, 0, ""
    for effect in effects:
        if isinstance(effect, Hurt):
            cost += effect.amount + effect.per_level * (state.depth - 1)
        elif isinstance(effect, Lose):
            torches += effect.item == "torch"
        elif not isinstance(effect, Say):
            test = f"{effect.attribute} test" if isinstance(effect, Test) else ""
            break
    if cost or test:
        label += f" ({f'costs {cost}' if cost else ''}{', ' if cost and test else ''}{test})"
    fatal = cost >= state.hero.endurance or (torches and torches >= bag_of(book, state.hero.gear).torches)
    return Action(key, label, "Here", FATAL if fatal else warning)


SEARCH = Action("search", "Search (only on this visit)", "Here")
_WAYS = [
    [
        [_signpost(side, facing) for side in ((facing + t) % 4 for t in (0, 3, 1, 2)) if side in sides]
        for sides in ruin.EXITS
    ]
    for facing in range(4)
]

OFFERS: dict[type, Callable[[Book, State, Any], Sequence[Action]]] = {
    phases.Opening: _opening,
    phases.PickingObjective: _objectives,
    phases.Exploring: _exploring,
    phases.Leaving: ways,
    phases.AtDoorway: _doorway,
    phases.Asking: _asking,
    phases.Rerolling: _rerolling,
    phases.Meeting: _meeting,
    phases.Fighting: _fighting,
    phases.Offered: _offered,
    phases.Ended: lambda *_: (),
}
