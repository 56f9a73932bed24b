"""The actions of each question. An id is a verb, or a verb and its object as in "eat:ration"."""

from functools import lru_cache

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import a, number_word, the
from delvekit.core.grid import beside
from delvekit.games.torchlight.content.book import OWN_OBJECTIVE, Book
from delvekit.games.torchlight.content.effects import Choose
from delvekit.games.torchlight.content.form import character_form, portrait
from delvekit.games.torchlight.content.schema import Creature, Feature, Item
from delvekit.games.torchlight.content.talents import TALENTS
from delvekit.games.torchlight.rules import carrying, creation, encounters, goals, moving, sharyah, signposts
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.character import meets, rerolls_left
from delvekit.games.torchlight.rules.housekeeping import arms, at_rest, dropping, meals, must_fight, powers
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.signposts import risking
from delvekit.games.torchlight.rules.walks import has_way_on
from delvekit.games.torchlight.state import Asking, Hero, Judging, Offered, Rerolling, Room, State

HOPELESS = "You cannot hurt this creature as you are armed, and cannot change weapons once a fight begins."
RETREATS = {"ambivalent": "{} will not follow", "territorial": "one luck test", "persistent": "two luck tests"}


def opening(book: Book, state: State) -> list[Action]:
    """A keyed map with no objectives has nothing for Free Play."""
    free_play = "change the objective" if state.mode == "free" else "choose an objective"
    characters = _characters(book, state.start.hero)
    if book.landmarks.entrance in book.keyed and not book.objectives:
        return [*characters]
    return [*characters, Action("free-play", f"Free Play: {free_play}", "Mode")]


def picking_objective(book: Book, state: State) -> list[Action]:
    return [
        *(Action(f"objective:{key}", objective.label, "Objectives") for key, objective in book.objectives.items()),
        Action("own-objective", "An objective of your own", "Objectives", fields=(creation.OBJECTIVE_FIELD,)),
        Action("quest-mode", "No objective: play the quest instead", "Mode"),
    ]


def exploring(book: Book, state: State) -> list[Action]:
    room, offers = state.room, signposts.exits(book, state) + _ways_down(book, state)
    if state.may_search:
        offers.append(Action("search", "Search (only on this visit)", "Here"))
    for feature in open_features(book, state, room):
        offers.append(risking(book, state, f"do:{feature.id}", feature.label, feature.then))
    if room.floor:
        offers += _lifting(book, state)
    if state.objective == OWN_OBJECTIVE:
        offers.append(Action("declare", "Declare your objective met", "Here", "This ends the game."))
    if book.has_usables:
        usable = [item for item in bag_of(book, state.hero.gear).items if item.use]
        offers += [risking(book, state, f"use:{item.id}", f"Use {the(item)}", item.use) for item in usable]
    if state.plan and not has_way_on(book, state):
        offers.append(Action("give-up", "Give up the delve", "Here", "This loses the game."))
    return offers + at_rest(book, state)


def leaving(book: Book, state: State) -> list[Action]:
    """The twin of a Sharyah leaves every way out, and nothing else that the room has to offer."""
    return signposts.exits(book, state) + _ways_down(book, state) + at_rest(book, state)


def judging(book: Book, state: State) -> list[Action]:
    section = book.sections[state.asked(Judging).drawn.section]
    return [
        Action("judge:passage", "Put in a connecting passage", "Judgement call"),
        Action("judge:keep", f"Keep it as rolled: {section.name}", "Judgement call"),
        *at_rest(book, state),
    ]


def at_doorway(book: Book, state: State) -> list[Action]:
    modifier = book.modifiers[state.room.modifier]
    if modifier.way_through:
        offers = _options(book, state, modifier.way_through)
    else:
        offers = [risking(book, state, "enter", "Go in", modifier.effects)]
    return offers + _turning_back(state) + at_rest(book, state)


def asking(book: Book, state: State) -> list[Action]:
    choice = state.asked(Asking).choice
    offers = _options(book, state, choice)
    if choice.can_leave:
        offers += _turning_back(state)
    return offers + at_rest(book, state)


def rerolling(book: Book, state: State) -> list[Action]:
    """No Sharyah can be woken while a test hangs, and with a foe at hand there is no time for the pack."""
    talent, bag = state.asked(Rerolling).talent, bag_of(book, state.hero.gear)
    label = f"Re-roll with {TALENTS[talent][0]} ({rerolls_left(state.hero, talent)} left)"
    offers = [Action("reroll", label), Action("accept", "Accept it")]
    return offers if state.foe else offers + meals(state.hero, bag) + dropping(book, bag)


def meeting(book: Book, state: State) -> list[Action]:
    """Between the fights of a group there is no eating, and no way to avoid the next."""
    hero, foe, bag = state.hero, state.opponent, bag_of(book, state.hero.gear)
    pairing = matchup(book, state, foe, bag)
    creature = pairing.creature
    if pairing.is_stalemate(foe):
        offers = _stalemate(state)
    else:
        offers = _blows(creature, bag, "Fight a round") + _retreating(book, state, creature)
    if foe.beaten:
        offers += arms(hero, bag) + dropping(book, bag) + powers(book, state)
    else:
        offers += (
            _tactics(book, state) + _repelling(book, hero, creature) + _gifts(bag, creature) + at_rest(book, state)
        )
    if not pairing.hero_can_hurt(foe) and pairing.foe_can_hurt(foe):
        return [_hopeless(offer) if _may_begin_fight(book, offer) else offer for offer in offers]
    return offers


def fighting(book: Book, state: State) -> list[Action]:
    foe, bag = state.opponent, bag_of(book, state.hero.gear)
    pairing = matchup(book, state, foe, bag)
    if pairing.is_stalemate(foe) and not foe.last_stand:
        return _stalemate(state) + arms(state.hero, bag)
    one_round, to_the_end, *flash = _blows(pairing.creature, bag, "Fight on")
    if not pairing.hero_can_hurt(foe):
        to_the_end = replace(to_the_end, warning="You cannot hurt this creature.")
    return [one_round, to_the_end, *flash]


def offered(book: Book, state: State) -> list[Action]:
    """A find for which there is no room. A quest item cannot be left, so it is taken even with nothing to drop."""
    hero, item = state.hero, book.items[state.asked(Offered).item]
    swaps = _swaps(book, state, item)
    offers = [] if item.kind == "quest" else [Action("leave", f"Leave {the(item)}", "Here")]
    if carrying.fits(book, hero, hero.gear, item) or (item.kind == "quest" and not swaps):
        offers, swaps = [Action("take", f"Take {the(item)}", "Here"), *offers], []
    elif carrying.is_fourth_stone(hero.gear, item):
        swaps.append(Action("take", "Take it as a fourth Sharyah (fatal)", "Here", "Four Sharyah explode."))
    elif "strong-back" in hero.talents:
        offers.append(Action("take", "Take it anyway (-1 combat value, -1 on agility tests)", "Here"))
    if item.kind == "food" and hero.is_hungry:
        offers.append(Action("eat-it", f"Eat it now (+{item.heals})", "Here"))
    return offers + swaps + at_rest(book, state)


def open_features(book: Book, state: State, room: Room) -> list[Feature]:
    if not (features := book.sections[room.section].features):
        return []
    return [feature for feature in features if feature.id not in room.used and meets(book, state, feature.needs)]


@lru_cache(maxsize=8)
def _characters(book: Book, quick_hero: str) -> tuple[Action, ...]:
    first = creation.ready_hero(book, quick_hero).name
    ready = [
        Action(f"ready:{hero.id}", f"{hero.name}, {hero.text}", "Ready characters", likeness=portrait(book, hero.name))
        for hero in book.content.heroes
    ]
    quick = Action("quick-start", f"Quick start, as {first}", "Character", likeness=portrait(book, first))
    return quick, character_form(book), *ready


def _ways_down(book: Book, state: State) -> list[Action]:
    if moving.has_stairs(state, state.room):
        verb, label = "descend", f"Go down to level {state.depth + 1}"
    elif moving.shortcut_is_open(book, state):
        verb, label = (
            "shortcut",
            f"Spend {number_word(book.house.shortcut_rooms)} recorded sections to reach level {state.depth + 1}",
        )
    else:
        return []
    if goals.bound_to_level(book, state):
        return [Action(verb, label, "Go", "Your objective is on this level, and there is no way back up.")]
    if goals.has_business(book, state):
        label += " (a step of the quest is still undone)"
    return [Action(verb, label, "Go")]


def _lifting(book: Book, state: State) -> list[Action]:
    items = [book.items[key] for key in dict.fromkeys([thing.item for thing in state.room.floor])]
    return [
        Action(f"pick-up:{item.id}", f"Pick up {the(item)}", "Here")
        for item in items
        if carrying.is_worth_lifting(state.hero, item)
    ]


def _options(book: Book, state: State, choice: Choose) -> list[Action]:
    options = [option for option in choice.options if meets(book, state, option.needs)]
    return [risking(book, state, f"choose:{option.id}", option.label, option.then) for option in options]


def _turning_back(state: State) -> list[Action]:
    return [] if moving.way_back(state) is None else [Action("turn-back", "Turn back", "Here")]


def _blows(creature: Creature, bag: Bag, one_round: str) -> list[Action]:
    offers = [Action("fight", one_round, "Fight"), Action("fight-to-end", "Fight to the end", "Fight")]
    if (flash := bag.flash) and not creature.eyeless:
        offers.append(Action("flash", f"Throw {a(flash)} ({len(bag.of_kind('flash'))} left)", "Fight"))
    return offers


def _retreating(book: Book, state: State, creature: Creature) -> list[Action]:
    side = moving.way_back(state)
    if side is None or not encounters.may_retreat(state):
        return []
    is_fatal = moving.toll(book, state.rooms[beside(state.at, side)]) >= state.hero.endurance
    may_fail = encounters.LUCK_TESTS[creature.motivation] > 0
    warning = "If you get away, the room behind will kill you." if is_fatal and may_fail else ""
    return [Action("retreat", f"Retreat ({RETREATS[creature.motivation].format(creature.pronoun)})", "Fight", warning)]


def _repelling(book: Book, hero: Hero, creature: Creature) -> list[Action]:
    risk = f"intuition test; if it fails, {must_fight(hero)}"
    stones = [book.items[key] for key in hero.gear.stones if key in creature.aversions]
    return [Action(f"repel:{stone.id}", f"Drive it off with {the(stone)} ({risk})", "Fight") for stone in stones]


def _tactics(book: Book, state: State) -> list[Action]:
    return [
        risking(book, state, f"try:{one.id}", one.label, one.then, "Fight") for one in encounters.tactics(book, state)
    ]


def _gifts(bag: Bag, creature: Creature) -> list[Action]:
    gifts = [item for item in carrying.droppable(bag) if item.id in creature.accepts]
    return [Action(f"give:{item.id}", f"Hand over {a(item)}, and pass", "Fight") for item in gifts]


def _stalemate(state: State) -> list[Action]:
    offers = [Action("slip-past", "Slip past it", "Fight")]
    if moving.way_back(state) is not None:
        offers.append(Action("withdraw", "Withdraw", "Fight"))
    return offers


def _hopeless(offer: Action) -> Action:
    return replace(offer, warning=f"{HOPELESS} {offer.warning}".strip())


def _may_begin_fight(book: Book, offer: Action) -> bool:
    verb, _, key = offer.id.partition(":")
    if verb == "invoke":
        return sharyah.power_of(book.items[key]).is_for_fights
    return verb in ("fight", "fight-to-end", "flash", "retreat", "repel")


def _swaps(book: Book, state: State, item: Item) -> list[Action]:
    bag = bag_of(book, state.hero.gear)
    return [
        Action(f"swap:{other.id}", f"Take it, and drop {a(other)}", "Here")
        for other in carrying.droppable(bag)
        if other is not item and carrying.fits_in_place_of(bag, state.hero, other, item)
    ]
