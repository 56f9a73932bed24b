"""The errands: going back to a door that was left, and fighting an enemy as the player has fought it before."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.core.actions import Action, Values
from delvekit.core.grammar import counted, listed
from delvekit.core.pace import Notes, Stopped, Trip, errand
from delvekit.games.pagequest.content.book import Book, Exit
from delvekit.games.pagequest.content.schema import Combat
from delvekit.games.pagequest.rules import combat, events, exploration, spells
from delvekit.games.pagequest.rules.routes import EXIT, is_passable, routes
from delvekit.games.pagequest.state import State

RETURN, AS_BEFORE = "return", "as-before"


def leads_on(book: Book, state: State, way: Exit) -> bool:
    """Whether a door can be passed, and there is anything to open or to meet by passing it."""
    if lock := exploration.lock_on(book, state, way):
        return exploration.can_open(book, state, lock)
    return not exploration.is_cleared(state, way)


class Lead(NamedTuple):
    """A door that leads on from another chamber, and the walk to that chamber."""

    chamber: str
    walk: tuple[str, ...]
    way: Exit

    @property
    def id(self) -> str:
        return f"{RETURN}:{self.chamber}:{self.way.beyond.lower()}"

    def offer(self, book: Book, state: State) -> Action:
        name, onward = book.chambers[self.chamber].name, exploration.way_in_words(book, state, self.way)
        about = f"You pass {counted(len(self.walk), 'door')} to get there, and meet nothing on the way."
        return errand(self.id, f"Back to {name}, and {onward}", actor=state.name, help=about)


def leads(book: Book, state: State) -> list[Lead]:
    """The nearest first."""
    return [
        Lead(chamber, walk, way)
        for chamber, walk in routes(book, state).items()
        if chamber != EXIT and walk and is_passable(book, state, chamber)
        for way in book.exits[chamber].values()
        if leads_on(book, state, way)
    ]


def steps_of(book: Book, state: State, errand_id: str) -> tuple[str, ...]:
    """The plain actions that an errand on offer stands for."""
    verb, _, letters = errand_id.partition(":")
    if verb == AS_BEFORE:
        return tuple(f"move:{letter}" for letter in letters)
    lead = next(lead for lead in leads(book, state) if lead.id == errand_id)
    return (*lead.walk, lead.way.action)


def go_back(trip: Trip[Book, State], errand_id: str, values: Values) -> Stopped:
    for step in steps_of(trip.book, trip.known, errand_id):
        trip.play(step)
    return Stopped("You have reached the door that you came back for.", is_evident=True)


def note_for(enemy: Combat, *, is_slain: bool) -> str:
    """Where the pace keeps the moves with which the player last slew, or last outlasted, this enemy."""
    return f"{'slew' if is_slain else 'outlasted'}:{enemy.id}"


def fights_as_before(book: Book, state: State, notes: Notes) -> Iterator[Action]:
    """An enemy that drains is left out while there are runes, since each round then has a question of its own."""
    enemy = book.entry(state.encounter, Combat)
    if state.played or (enemy.drains and state.runes):
        return
    for line in dict.fromkeys(str(notes.get(note_for(enemy, is_slain=slew), "")) for slew in (True, False)):
        if len(line) > 1 and (label := _rehearsed(book, state, enemy, line)):
            about = f"You play {listed(book.moves[letter].name for letter in line)}."
            yield errand(f"{AS_BEFORE}:{line.lower()}", label, actor=state.name, help=about)


def _rehearsed(book: Book, state: State, enemy: Combat, line: str) -> str:
    """What these moves would do now. Nothing, unless all can be played and the last ends the fight, survived."""
    weapon, runes, endurance, wounds = book.weapon_among(state.items), state.runes, state.enemy, 0
    for fought, letter in enumerate(line):
        last = line[:fought][-1:]
        if endurance <= 0 or letter not in combat.playable(book, last, runes, weapon):
            return ""
        if spell := book.moves[letter].spell:
            runes = spells.without(runes, spells.price(book, spell, weapon))
        dealt, taken = combat.exchange(book, letter, enemy.move(fought, last), weapon)
        endurance, wounds = endurance - dealt, wounds + taken
    if wounds >= state.stamina or (endurance > 0 and len(line) < enemy.rounds):
        return ""
    deed = f"{'slay' if endurance <= 0 else 'outlast'} {book.voice(enemy).object}"
    return f"As before. You {deed}, {at_a_cost(wounds, len(state.runes) - len(runes))}."


def at_a_cost(stamina: int, runes: int) -> str:
    costs = [f"{stamina} ST" if stamina else "", counted(runes, "rune") if runes else ""]
    return f"for {listed(filter(None, costs))}" if stamina or runes else "unhurt"


def fight_as_before(trip: Trip[Book, State], errand_id: str, values: Values) -> Stopped:
    """A round with one answer is played as a matter of course, so the next move is looked up afresh each time."""
    steps = steps_of(trip.book, trip.known, errand_id)
    while not any(isinstance(event, events.Slain | events.Fled) for event in trip.events):
        trip.play(steps[len(trip.known.played)])
    return Stopped("That fight is over.", is_evident=True)
