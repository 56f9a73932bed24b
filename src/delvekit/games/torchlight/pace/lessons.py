"""The ideas of the game, each taught once, when it first matters."""

from collections.abc import Iterator

from delvekit.core.pace import Lesson, Sight, Trip
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.content.wording import torch_rule
from delvekit.games.torchlight.pace import ways
from delvekit.games.torchlight.rules import events
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.state import AtDoorway, Exploring, Meeting, State

EXPLORE = "Explore walks on until something happens, or you can pick a way yourself. The dice make each new room."
ORDERS = (
    "You search, and eat when none is wasted, without being asked. Change the standing orders if you would rather not."
)
SEARCH = "A search may turn up food or a talisman, or a trap or a creature."
DOORWAY = "You may turn back and try another way. The room waits as it is."
FIGHT = "Each round, both sides add a d10 to their combat value. The higher deals 1, or 4 with a lead of 4."
RETREAT = "You can retreat, or eat, only before the first round. Ask for the odds when in doubt."
TORCHES = "{}. If your last goes out, you die in the dark."
STAIRS = "There is no way back up, and each level is harder."
SECRET_DOOR = "A secret door is one-way, and restores {} endurance once a level."
SHORTCUT = "The one-off rooms on your record can now stand in for a stair."
GROUPS = "From here down, creatures may come two or three at a time."
FEW_TORCHES = 2


def of_stairs(book: Book) -> str:
    return STAIRS if book.has_clock else f"{STAIRS} The stairs can wait."


def lessons(sight: Sight[Book, State]) -> Iterator[Lesson]:
    book, state, offered = sight.book, sight.known, sight.actions
    if not state.depth:
        return
    is_free = isinstance(state.phase, Exploring)
    has_eaten = isinstance(sight, Trip) and any(isinstance(event, events.Ate) for event in sight.events)
    are_usual = (sight.orders["eat"], sight.orders["search"]) == ("thrifty", "fit")
    matters = (
        ("fight", FIGHT, isinstance(state.phase, Meeting)),
        ("retreat", RETREAT, "retreat" in offered),
        ("doorway", DOORWAY, isinstance(state.phase, AtDoorway) and "turn-back" in offered),
        ("explore", EXPLORE, is_free and state.at not in state.plan),
        ("stairs", of_stairs(book), "descend" in offered),
        ("shortcut", SHORTCUT, "shortcut" in offered),
        (
            "secret-door",
            SECRET_DOOR.format(book.house.secret_door_heals),
            is_free and bool(ways.healing_doors(book, state)),
        ),
        ("torches", TORCHES.format(torch_rule(book.house)), bag_of(sight.book, state.hero.gear).torches <= FEW_TORCHES),
        ("orders", ORDERS, has_eaten and are_usual),
        ("groups", GROUPS, state.depth > LAST_QUEST_LEVEL and state.at not in state.plan),
    )
    yield from (Lesson(key, text) for key, text, is_now in matters if is_now)
