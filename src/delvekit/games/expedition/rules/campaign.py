"""What a party may do when nothing bars its way: in town, in the wilderness and underground."""

from delvekit.core.actions import Action
from delvekit.core.grid import COMPASS
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import (
    arrival,
    camps,
    doors,
    dungeon,
    encounters,
    goals,
    lights,
    marching,
    muster,
    outfit,
    powers,
    records,
    searches,
    town,
    wilderness,
    world,
)
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import State


def town_actions(book: Book, state: State) -> list[Action]:
    return [
        *wilderness.ways(book, state),
        *town.actions(book, state),
        *powers.actions(book, state),
        marching.order_action(book, state),
        records.NOTE,
    ]


def answer_in_town(turn: Turn, action: str, values: Answers) -> None:
    match action.split(":"):
        case [way] if way in world.HEX_WAYS:
            wilderness.march(turn, world.HEX_WAYS.index(way))
        case ["track"]:
            wilderness.track(turn)
        case ["rumour"]:
            world.hear_rumour(turn)
        case ["gossip"]:
            encounters.hear_gossip(turn)
        case ["give-up"]:
            goals.give_up(turn)
        case ["restock"]:
            outfit.buy(turn, outfit.usual_kit(turn.book, turn.state))
        case ["shop"]:
            outfit.buy(turn, values)
        case ["unload"]:
            outfit.unload(turn, values)
        case ["carouse"]:
            town.carouse(turn)
        case ["sleep"]:
            town.sleep(turn)
        case ["join", calling]:
            muster.join(turn, turn.book.classes[calling], values)
        case _:
            _answer_anywhere(turn, action, values)


def wilderness_actions(book: Book, state: State) -> list[Action]:
    """What version 1 of the rules lacked comes last, here and underground, so that its actions keep their places."""
    searching = searches.actions(book, state)
    at_a_landmark, in_open_country = (searching, ()) if searching and state.area.place else ((), searching)
    return [
        *wilderness.ways(book, state),
        *at_a_landmark,
        *wilderness.rest_actions(state),
        *powers.actions(book, state),
        marching.order_action(book, state),
        records.NOTE,
        *in_open_country,
        *marching.regroup_actions(state, "Stragglers"),
    ]


def answer_in_the_wilderness(turn: Turn, action: str, values: Answers) -> None:
    match action:
        case way if way in world.HEX_WAYS:
            wilderness.march(turn, world.HEX_WAYS.index(way))
        case "retrace":
            wilderness.retrace(turn)
        case "track":
            wilderness.track(turn)
        case "enter":
            dungeon.enter(turn)
        case "rest" | "sleep":
            wilderness.stay(turn, overnight=action == "sleep")
        case "camp":
            camps.set_up(turn)
        case _:
            _answer_anywhere(turn, action, values)


def dungeon_actions(book: Book, state: State) -> list[Action]:
    return [
        *dungeon.ways(book, state),
        *searches.actions(book, state),
        dungeon.rest_action(state),
        *lights.actions(state),
        *powers.actions(book, state),
        marching.order_action(book, state),
        records.NOTE,
        *marching.regroup_actions(state, "Stragglers"),
    ]


def answer_in_a_dungeon(turn: Turn, action: str, values: Answers) -> None:
    match action.split(":"):
        case [way] if way.partition("-")[0] in COMPASS:
            dungeon.walk(turn, doors.here(turn.book, turn.state, way))
        case ["force", way]:
            dungeon.force(turn, doors.here(turn.book, turn.state, way))
        case ["grope"]:
            dungeon.blunder(turn)
        case ["leave"]:
            dungeon.leave(turn)
        case ["rest"]:
            dungeon.rest(turn)
        case ["light", _] | ["shutter"]:
            lights.tend(turn, action)
            arrival.look_about(turn)
        case _:
            _answer_anywhere(turn, action, values)


def _answer_anywhere(turn: Turn, action: str, values: Answers) -> None:
    match action.split(":"):
        case ["search" | "try"]:
            searches.investigate(turn, values.get("what"))
        case ["regroup"]:
            marching.regroup(turn)
            arrival.spend_time(turn)
        case ["heal", _]:
            powers.use(turn, action)
        case ["cast", *_]:
            powers.use(turn, action)
            arrival.look_about(turn)
            arrival.spend_time(turn)
        case ["order"]:
            marching.set_order(turn, values)
        case ["note"]:
            records.note(turn, values["text"])
