"""The position as the player knows it, and what is said before each choice."""

from collections.abc import Sequence

from delvekit.core.actions import Action
from delvekit.core.grammar import a, capital, counted, listed, some, the
from delvekit.core.grid import COMPASS, opposite
from delvekit.core.view import View
from delvekit.games.torchlight import atlas, creation, gear, moving, ruin, signs, wording
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.appraisal import fight_cost
from delvekit.games.torchlight.bag import CARRY_LIMIT, Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.matchup import matchup
from delvekit.games.torchlight.panels import panels
from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.sheet import MAX_STONES, total
from delvekit.games.torchlight.state import Foe, State
from delvekit.games.torchlight.tips import tips

OUTLOOKS = ((0.12, "It looks easy."), (0.4, "It will cost you."), (0.8, "It could kill you."))
"""By the most of the hero's endurance that the fight can be expected to take."""


def heading(book: Book, state: State) -> str:
    return f"{state.hero.name}, level {state.depth}" if state.depth else "choosing a character"


def view(book: Book, state: State, actions: Sequence[Action]) -> View:
    if not state.depth:
        return _opening(book, state)
    room, bag = state.room, book.bags[state.hero.gear]
    section = book.sections[room.section]
    prose = [section.text]
    if room.modifier:
        prose.append(f"{book.modifiers[room.modifier].text} {wording.lasting(book.modifiers[room.modifier])}".strip())
    if state.foe:
        prose = [book.creatures[state.foe.meeting.creature].text, *prose[1:]]
    places = atlas.places(book, state)
    legal = {action.id for action in actions}
    return View(
        heading=f"Level {state.depth}, room {room.number}: {section.name}",
        prose=tuple(prose),
        prompt=(*_prompt(book, state, bag), *tips(book, state)),
        exits=tuple(way.label for way in signs.ways(book, state)),
        panels=panels(book, state, bag),
        scene=atlas.scene(book, state, legal, {place.id for place in places}),
        places=places,
    )


def _opening(book: Book, state: State) -> View:
    aim = "The quest: go down three levels and take what is hidden there."
    if state.mode == "free":
        aim = f"Free Play: {creation.objective_text(book, state)}."
    picking = isinstance(state.phase, phases.PickingObjective)
    return View(
        heading=f"Torchlight: {book.content.name}",
        prose=("You are a Dungeon Crawler of the Deep Guild, alone at the door of a ruin that no map shows.", aim),
        prompt=("What have you come for?" if picking else "Who will you be?",),
    )


def _prompt(book: Book, state: State, bag: Bag) -> tuple[str, ...]:
    hero = state.hero
    health = f"Endurance {hero.endurance} of {hero.max_endurance}." + " This is your last torch." * (bag.torches == 1)
    match state.phase:
        case phases.Ended(outcome=outcome):
            return (f"You {outcome}, on level {state.depth}, with {counted(state.kills, 'creature')} slain.",)
        case phases.Asking(choice=choice):
            return (f"{choice.question} {health}",)
        case phases.AtDoorway():
            modifier = book.modifiers[state.room.modifier]
            asked = moving.way_through(modifier)
            ways = "go in, or turn back?" if state.way_back else "the only way is in."
            return f"{asked.question if asked else f'{modifier.name}: {ways}'} {health}", _beyond(state)
        case phases.Rerolling(trial=trial):
            return (f"Re-roll the {trial.attribute} test, or accept it?",)
        case phases.Leaving():
            return ("Which way will you leave?",)
        case phases.Offered(item=key):
            item = book.items[key]
            return f"You find {a(item)}. {wording.described(item)}", _no_room(book, state, item)
    return _facing(book, state, state.foe, bag, health) if state.foe else (health,)


def _beyond(state: State) -> str:
    """A section's exits and indicators are known at its door."""
    onward = [COMPASS[side] for side in ruin.EXITS[state.room.exits] if side != opposite(state.facing)]
    things = ["an encounter"] * (ruin.ROLL_ENCOUNTER in state.agenda)
    things += ["a search"] * (phases.Cleared(search=True) in state.agenda)
    things.append(f"{'exits' if onward[1:] else 'an exit'} {listed(onward)}" if onward else "no other exit")
    return f"Inside: {'; '.join(things)}."


def _no_room(book: Book, state: State, item: Item) -> str:
    hero = state.hero
    if gear.fits(book, hero, hero.gear, item):
        return "You have room for it now."
    if item.kind == "sharyah" and len(hero.gear.stones) >= MAX_STONES:
        return "A fourth Sharyah is fatal to hold."
    if item.max_carried and gear.has_most(hero.gear, item):
        return f"You already have {some(item.max_carried, item)}, which is the limit."
    return f"You already have {CARRY_LIMIT} found items, which is the limit."


def _facing(book: Book, state: State, foe: Foe, bag: Bag, health: str) -> tuple[str, ...]:
    pairing = matchup(book, state, foe, bag)
    creature, (ours, theirs) = pairing.creature, map(total, pairing.stance(foe)[:2])
    which = f" ({foe.beaten + 1} of {foe.meeting.count})" if foe.meeting.count > 1 else ""
    figures = f"{capital(the(creature))}{which} has CV {theirs} and endurance {foe.endurance}. Your CV is {ours}."
    notes = []
    if not any(pairing.can_hurt(foe)):
        notes.append("Neither of you can hurt the other.")
    elif isinstance(state.phase, phases.Meeting):
        share = fight_cost(book, state, foe) / state.hero.endurance
        notes.append(next((words for most, words in OUTLOOKS if share < most), "It looks deadly."))
    if isinstance(state.phase, phases.Meeting) and not foe.beaten:
        if tricks := wording.tricks(creature):
            notes.append(f"Its quirks: {'; '.join(tricks)}.")
        families = {item.family or item.id for item, _ in bag.items if item.kind == "weapon"}
        if len(families) > 1 and (known := {key: bonus for key, bonus in creature.weapons.items() if key in families}):
            notes.append(f"Against it: {wording.by_weapon(known)}.")
    return (f"{figures} {health}", " ".join(notes)) if notes else (f"{figures} {health}",)
