"""The goal of this game: drawing it, meeting it, and losing it."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Goal
from delvekit.games.expedition.rules import clock, memory, places
from delvekit.games.expedition.rules.events.story import Concluded
from delvekit.games.expedition.rules.events.travels import Triumphed
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import State

LONG_ENOUGH = 30
GIVE_UP = Action("give-up", "Give up the expedition", "Town", warning="This ends the game, as a loss.")


def goal(book: Book, state: State) -> Goal:
    return book.goals[state.goal]


def is_met(book: Book, state: State) -> bool:
    """Coming home aside. One that asks for nothing is met only by a result that ends the game."""
    aim = goal(book, state)
    has_prizes = all(places.looted(book, state, dungeon) for dungeon in aim.prizes)
    return bool(aim.prizes or aim.when) and has_prizes and memory.holds(book, state, aim.when)


def win(turn: Turn) -> None:
    book, state = turn.book, turn.state
    turn.end("won", Triumphed(memory.worded(book, state, goal(book, state).ending or book.content.town.ending)))


def lose_if_too_late(turn: Turn) -> None:
    book, state = turn.book, turn.state
    aim = goal(book, state)
    if aim.days and clock.today(state) > aim.days:
        turn.end("lost", Concluded(memory.worded(book, state, aim.failure), "running out of days"))
    if aim.lost_when and memory.holds(book, state, aim.lost_when):
        turn.end("lost", Concluded(memory.worded(book, state, aim.failure), "failing the goal"))


def giving_up(book: Book, state: State) -> Iterator[Action]:
    """A story can put its goal out of reach, so after a month there is a way to end it."""
    if book.has_story and clock.today(state) > LONG_ENOUGH:
        yield GIVE_UP


def give_up(turn: Turn) -> None:
    turn.end("lost", Concluded("The party sells its gear, and each goes home alone.", "giving up"))
