"""The position as the player knows it, and what is said before each choice."""

from delvekit.core.grammar import a, capital, counted, listed, sentence, some, the
from delvekit.core.grid import COMPASS, opposite
from delvekit.core.view import View
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Roll
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.rules import carrying, goals, keyed, signposts
from delvekit.games.torchlight.rules.bag import Bag, bag_of
from delvekit.games.torchlight.rules.events import JUDGEMENTS, DoorShut
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.show import routes
from delvekit.games.torchlight.show.map import scene
from delvekit.games.torchlight.show.sheet import panels, vitals
from delvekit.games.torchlight.show.stage import stage, stake_of
from delvekit.games.torchlight.show.tips import tips
from delvekit.games.torchlight.state import Foe, State

LAST_TORCH = " This is your last torch."


def heading(book: Book, state: State) -> str:
    return f"{state.hero.name}, level {state.depth}" if state.depth else "choosing a character"


def view(book: Book, state: State) -> View:
    if not state.depth:
        return _opening(book, state)
    room, bag = state.room, bag_of(book, state.hero.gear)
    section = book.sections[room.section]
    prose = [section.text]
    if modifier := book.modifiers.get(room.modifier):
        lasting = wording.lasting(modifier, wording.weapon_bonuses(book, modifier.weapons))
        prose.append(f"{modifier.text} {lasting}".strip())
    prose += [str(DoorShut(side, keyed.shut_text(book, state, room, side))) for side in room.shut]
    if state.foe:
        prose = [book.creatures[state.foe.meeting.creature].text, *prose[1:]]
    places = routes.places(book, state)
    exits = signposts.exits(book, state)
    may_walk = isinstance(state.phase, phases.AT_LARGE)
    legal = {way.id for way in exits} if may_walk else set()
    stake = stake_of(book, state) if state.foe else ""
    return View(
        heading=f"Level {state.depth}, room {room.number}: {section.name}",
        prose=tuple(told(book, state, text) for text in prose),
        prompt=(*_prompt(book, state, bag, stake), *tips(book, state)),
        exits=tuple(way.label for way in exits),
        panels=panels(book, state, bag),
        scene=scene(book, state, legal, {place.id for place in places}),
        places=places,
        vitals=vitals(book, state, bag),
        stage=stage(book, state, stake) if state.foe else None,
    )


def _opening(book: Book, state: State) -> View:
    steps = [step for step in book.steps if not step.needs]
    last = max((step.level for step in steps), default=1)
    goal = sentence(told(book, state, steps[-1].goal)) if steps else ""
    aim = f"The quest ends on level {last}: {goal}" if book.last_level > 1 else goal and f"Your quest: {goal}"
    if state.mode == "free":
        aim = f"Free Play: {goals.objective_text(book, state)}."
    blurb = "" if book.content.extends else book.content.blurb  # an inherited one may tell of another quest
    picking = isinstance(state.phase, phases.PickingObjective)
    return View(
        heading=f"Torchlight: {book.content.name}",
        prose=tuple(filter(None, (blurb or "You stand alone at the door of a ruin that no map shows.", aim))),
        prompt=("What have you come for?" if picking else "Who will you be?",),
    )


def _prompt(book: Book, state: State, bag: Bag, stake: str) -> tuple[str, ...]:
    hero = state.hero
    health = f"Endurance {hero.endurance} of {hero.max_endurance}."
    if bag.torches == 1:
        health += LAST_TORCH
    match state.phase:
        case phases.Ended(outcome=outcome):
            return (f"You {outcome}, on level {state.depth}, with {counted(state.kills, 'creature')} slain.",)
        case phases.Asking(choice=choice):
            return (f"{told(book, state, choice.question)} {health}",)
        case phases.AtDoorway():
            modifier = book.modifiers[state.room.modifier]
            asked = modifier.way_through
            ways = "go in, or turn back?" if state.way_back else "the only way is in."
            return f"{told(book, state, asked.question) if asked else f'{modifier.name}: {ways}'} {health}", _beyond(
                state
            )
        case phases.Rerolling(trial=trial):
            return (f"Re-roll the {trial.attribute} test, or accept it? {health}",)
        case phases.Leaving():
            return (f"Which way will you leave? {health}",)
        case phases.Judging(drawn=drawn, judgement=judgement):
            rolled = f"To the {COMPASS[drawn.side]} you have rolled: {book.sections[drawn.section].name}."
            return (f"{rolled} {capital(JUDGEMENTS[judgement])}. Do you put a passage in its place?",)
        case phases.Offered(item=key):
            item = book.items[key]
            return f"You find {a(item)}. {wording.described(item)}", _no_room(book, state, item)
    return _facing(book, state, state.foe, bag, stake) if state.foe else (health,)


def _beyond(state: State) -> str:
    """A section's exits and indicators are known at its door."""
    onward = [COMPASS[side] for side in state.room.exits if side != opposite(state.facing)]
    indicators = {"an encounter": Roll("encounters"), "a search": phases.Cleared(search=True)}
    things = [name for name, step in indicators.items() if step in state.agenda]
    things.append(f"{'exits' if onward[1:] else 'an exit'} {listed(onward)}" if onward else "no other exit")
    return f"Inside: {'; '.join(things)}."


def _no_room(book: Book, state: State, item: Item) -> str:
    hero = state.hero
    if carrying.fits(book, hero, hero.gear, item):
        return "You have room for it now."
    if carrying.is_fourth_stone(hero.gear, item):
        return "A fourth Sharyah is fatal to hold."
    if item.max_carried and carrying.has_most(hero.gear, item):
        return f"You already have {some(item.max_carried, item)}, which is the limit."
    return f"You already have {book.house.carry_limit} found items, which is the limit."


def _facing(book: Book, state: State, foe: Foe, bag: Bag, stake: str) -> tuple[str, ...]:
    pairing = matchup(book, state, foe, bag)
    creature, stance, hero = pairing.creature, pairing.stance(foe), state.hero
    which = f" ({foe.beaten + 1} of {foe.meeting.count})" if foe.meeting.count > 1 else ""
    figures = (
        f"{capital(the(creature))}{which} has combat value {total(stance.theirs)} to your {total(stance.ours)}, "
        f"and endurance {foe.endurance} to your {hero.endurance}.{LAST_TORCH if bag.torches == 1 else ''}"
    )
    notes = [stake] if stake else []
    if isinstance(state.phase, phases.Meeting) and not foe.beaten:
        if tricks := wording.tricks(creature):
            notes.append(f"{capital(creature.pronoun)} {listed(tricks)}.")
        families = {weapon.counts_as for weapon in bag.of_kind("weapon")}
        if len(families) > 1 and (known := {key: bonus for key, bonus in creature.weapons.items() if key in families}):
            notes.append(f"Against {creature.object}: {wording.by_weapon(wording.weapon_bonuses(book, known))}.")
    return (figures, " ".join(notes)) if notes else (figures,)
