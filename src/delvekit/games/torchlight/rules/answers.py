"""What each question does with an answer, given as the id's verb and object. The action is known to be legal."""

from delvekit.core.actions import Values
from delvekit.core.grid import COMPASS
from delvekit.games.torchlight.content.book import OWN_OBJECTIVE
from delvekit.games.torchlight.content.effects import Choose, Effects, Roll
from delvekit.games.torchlight.content.form import ready_values
from delvekit.games.torchlight.rules import attributes, carrying, combat, creation, encounters, events, moving, rooms
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Asking, Doorway, Judging, Offered, Step


def opening(turn: Turn, verb: str, key: str, values: Values) -> None:
    book = turn.book
    match verb:
        case "quick-start" | "ready":
            creation.begin(turn, ready_values(book, creation.ready_hero(book, key or turn.state.start.hero)))
        case "create":
            creation.begin(turn, values)
        case "free-play":
            creation.open_free_play(turn)


def picking_objective(turn: Turn, verb: str, key: str, values: Values) -> None:
    match verb:
        case "objective":
            creation.set_objective(turn, key)
        case "own-objective":
            creation.set_objective(turn, OWN_OBJECTIVE, str(values["text"]))
        case "quest-mode":
            creation.set_objective(turn, "")


def in_room(turn: Turn, verb: str, key: str, values: Values) -> None:
    match verb:
        case "north" | "east" | "south" | "west":
            moving.go(turn, COMPASS.index(verb))
        case "descend":
            moving.take_stairs(turn)
        case "shortcut":
            moving.take_shortcut(turn)
        case "search":
            turn.state.may_search = False
            turn.then(Roll("searches"))
        case "do":
            _use_feature(turn, key)
        case "pick-up":
            carrying.pick_up(turn, turn.book.items[key])
        case "use":
            carrying.use(turn, turn.book.items[key])
        case "give-up":
            turn.end("lost", events.Defeated("You can find no way on, and your delve ends here.", "no way on"))
        case "declare":
            turn.end("won", events.Won())


def judging(turn: Turn, verb: str, key: str, values: Values) -> None:
    asked = turn.state.asked(Judging)
    if key == "keep":
        rooms.put_in_as_rolled(turn, asked.drawn)
    else:
        rooms.put_in_passage(turn, asked.drawn, asked.judgement)


def at_doorway(turn: Turn, verb: str, key: str, values: Values) -> None:
    if verb == "turn-back":
        _turn_back(turn, Doorway())
        return
    moving.brave_modifier(turn)
    if choice := turn.book.modifiers[turn.state.room.modifier].way_through:
        turn.then(*_chosen(choice, key))


def asking(turn: Turn, verb: str, key: str, values: Values) -> None:
    choice = turn.state.asked(Asking).choice
    if verb == "turn-back":
        _turn_back(turn, choice)
    else:
        turn.then(*_chosen(choice, key))


def rerolling(turn: Turn, verb: str, key: str, values: Values) -> None:
    if verb == "reroll":
        attributes.reroll(turn)
    else:
        attributes.accept_failure(turn)


def facing_foe(turn: Turn, verb: str, key: str, values: Values) -> None:
    match verb:
        case "fight":
            combat.fight_round(turn)
        case "fight-to-end":
            combat.fight_to_end(turn)
        case "flash":
            combat.throw_flash(turn)
        case "retreat":
            encounters.retreat(turn)
        case "repel":
            encounters.repel(turn, turn.book.items[key])
        case "give":
            encounters.buy_off(turn, turn.book.items[key])
        case "try":
            encounters.try_tactic(turn, key)
        case "withdraw":
            encounters.get_away(turn)
        case "slip-past":
            encounters.slip_past(turn)


def offered(turn: Turn, verb: str, key: str, values: Values) -> None:
    item = turn.book.items[turn.state.asked(Offered).item]
    match verb:
        case "take":
            carrying.take(turn, item)
        case "swap":
            carrying.drop(turn, turn.book.items[key])
            carrying.take(turn, item)
        case "leave":
            carrying.leave(turn, item)
        case "eat-it":
            carrying.eat(turn, item)
            turn.then()


def _use_feature(turn: Turn, key: str) -> None:
    room = turn.state.room
    section = turn.book.sections[room.section]
    feature = next(feature for feature in section.features if feature.id == key)
    if not feature.again:
        turn.change_room(used=(*room.used, key))
    turn.state.peril = section.name
    turn.then(*feature.then)


def _chosen(choice: Choose, key: str) -> Effects:
    return next(option.then for option in choice.options if option.id == key)


def _turn_back(turn: Turn, unfinished: Step) -> None:
    turn.tell(events.TurnedBack())
    moving.turn_back(turn, unfinished)
