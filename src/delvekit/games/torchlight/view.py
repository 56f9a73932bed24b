"""The position as the player knows it, and what is said before each choice."""

from collections.abc import Sequence

from delvekit.core.actions import Action
from delvekit.core.grammar import a, capital, counted, some, the
from delvekit.core.view import View
from delvekit.games.torchlight import atlas, creation, gear, moving, signs, wording
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.bag import CARRY_LIMIT, Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.matchup import matchup
from delvekit.games.torchlight.panels import panels
from delvekit.games.torchlight.sheet import MAX_STONES, total
from delvekit.games.torchlight.state import State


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
        prompt=_prompt(book, state, bag),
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
    hero, foe = state.hero, state.foe
    health = f"Endurance {hero.endurance} of {hero.max_endurance}."
    match state.phase:
        case phases.Ended(outcome=outcome):
            return (f"You {outcome}, on level {state.depth}, with {counted(state.kills, 'creature')} slain.",)
        case phases.Asking(choice=choice):
            return (f"{choice.question} {health}",)
        case phases.AtDoorway():
            modifier = book.modifiers[state.room.modifier]
            asked = moving.way_through(modifier)
            return (f"{asked.question if asked else f'{modifier.name}: will you go in?'} {health}",)
        case phases.Rerolling(trial=trial):
            return (f"Will you try the {trial.attribute} test again?",)
        case phases.Leaving():
            return ("Which way will you leave?",)
        case phases.Offered(item=key):
            item = book.items[key]
            most = f", and {some(item.max_carried, item)} in all" if item.max_carried else ""
            full = item.kind == "sharyah" and len(hero.gear.stones) >= MAX_STONES
            limit = "A fourth Sharyah is fatal to hold." if full else f"You can hold {CARRY_LIMIT} found items{most}."
            fits = gear.fits(book, hero, hero.gear, item)
            return (f"You find {a(item)}. {wording.described(item)} {'You have room for it now.' if fits else limit}",)
    if foe is None:
        return (health,)
    pairing = matchup(book, state, foe, bag)
    creature, (ours, theirs) = pairing.creature, map(total, pairing.stance(foe)[:2])
    which = f" ({foe.beaten + 1} of {foe.meeting.count})" if foe.meeting.count > 1 else ""
    lines = [
        f"{capital(the(creature))}{which} has CV {theirs} and endurance {foe.endurance}. Your CV is {ours}. {health}"
    ]
    if isinstance(state.phase, phases.Meeting) and not foe.beaten:
        lines.append(wording.quirks(creature))
        families = {item.family or item.id for item, _ in bag.items if item.kind == "weapon"}
        if ours_only := {family: bonus for family, bonus in creature.weapons.items() if family in families}:
            lines[-1] += f" Against it: {wording.by_weapon(ours_only)}."
    if not any(pairing.can_hurt(foe)):
        lines.append("Neither of you can hurt the other.")
    return tuple(lines)
