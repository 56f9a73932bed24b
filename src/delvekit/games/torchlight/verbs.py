"""What each action does. `choices` has already seen to it that the action is legal."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from delvekit.core.actions import Values
from delvekit.core.grid import COMPASS
from delvekit.core.memo import Memo
from delvekit.games.torchlight import creation, fights, gear, goals, meetings, moving, sharyah, trials
from delvekit.games.torchlight.effects import Option, Roll
from delvekit.games.torchlight.schema import Feature, Item
from delvekit.games.torchlight.state import Asking, Doorway, Offered, Opening, PickingObjective, Rerolling, Verdict
from delvekit.games.torchlight.turn import Turn

P = TypeVar("P")
Way = TypeVar("Way", Feature, Option)
ROLL_SEARCH = Roll("searches")
Verb = Callable[[Turn, str, Values], None]


def _phase(turn: Turn, kind: type[P]) -> P:
    phase = turn.state.phase
    assert isinstance(phase, kind)
    return phase


def _named(things: tuple[Way, ...], key: str) -> Way:
    for thing in things:
        if thing.id == key:
            return thing
    raise KeyError(key)


def _on_offer(turn: Turn) -> Item:
    return turn.book.items[_phase(turn, Offered).item]


def _free_play(turn: Turn, *_: object) -> None:
    turn.state.phase = PickingObjective()
    turn.narrate("Free Play has endless levels, and ends when you meet your objective or die.")


def _set_objective(turn: Turn, key: str, own: str = "") -> None:
    state = turn.state
    state.mode, state.objective, state.own_objective, state.phase = "free" if key else "quest", key, own, Opening()
    turn.narrate(f"Your objective: {creation.objective_text(turn.book, state)}." if key else "You will play the quest.")


def _search(turn: Turn, *_: object) -> None:
    turn.state.may_search = False
    turn.then(ROLL_SEARCH)


def _do(turn: Turn, key: str, _: object) -> None:
    state = turn.state
    room = state.room
    section = turn.book.sections[room.section]
    feature = _named(section.features, key)
    if not feature.again:
        state.rooms[state.at] = replace(room, used=(*room.used, key))
    state.peril = section.name
    turn.then(*feature.then)


def _choose(turn: Turn, key: str, _: object) -> None:
    if isinstance(phase := turn.state.phase, Asking):
        choice = phase.choice
    else:
        at_the_door = moving.way_through(turn.book.modifiers[turn.state.room.modifier])
        assert at_the_door is not None
        choice = at_the_door
        moving.brave_modifier(turn)
    turn.then(*_named(choice.options, key).then)


def _turn_back(turn: Turn, *_: object) -> None:
    phase = turn.state.phase
    turn.narrate("You turn back.")
    moving.turn_back(turn, phase.choice if isinstance(phase, Asking) else Doorway())


def _accept(turn: Turn, *_: object) -> None:
    turn.narrate("You let the roll stand.")
    turn.then(*_phase(turn, Rerolling).trial.failed)


def _eat(turn: Turn, key: str, _: object) -> None:
    turn.hero.gear = gear.losing(turn.hero.gear, key)
    gear.eat(turn, turn.book.items[key])


def _eat_it(turn: Turn, *_: object) -> None:
    gear.eat(turn, _on_offer(turn))
    turn.then()


def _swap(turn: Turn, key: str, _: object) -> None:
    gear.drop(turn, key)
    gear.take(turn, _on_offer(turn))


def _go(side: int) -> Verb:
    return lambda turn, key, values: moving.go(turn, side)


def _quick_start(turn: Turn, key: str, _: object) -> None:
    creation.begin(turn, creation.ready_hero(turn.book, key or turn.book.content.heroes[0].id))


VERBS: dict[str, Verb] = {
    "quick-start": _quick_start,
    "ready": _quick_start,
    "create": lambda turn, _, values: creation.begin(turn, creation.hero_from(turn.book, values)),
    "free-play": _free_play,
    "quest-mode": lambda turn, _, __: _set_objective(turn, ""),
    "objective": lambda turn, key, _: _set_objective(turn, key),
    "own-objective": lambda turn, _, values: _set_objective(turn, goals.OWN, str(values["text"])),
    "declare": lambda turn, _, __: turn.end("won", "You have done what you came to do, and turn for home."),
    **{name: _go(side) for side, name in enumerate(COMPASS)},
    "descend": lambda turn, _, __: moving.descend(turn, shortcut=False),
    "shortcut": lambda turn, _, __: moving.descend(turn, shortcut=True),
    "enter": lambda turn, _, __: moving.brave_modifier(turn),
    "turn-back": _turn_back,
    "search": _search,
    "do": _do,
    "choose": _choose,
    "reroll": lambda turn, _, __: trials.reroll(turn, _phase(turn, Rerolling)),
    "accept": _accept,
    "fight": lambda turn, _, __: fights.fight(turn, to_the_end=False),
    "fight-to-end": lambda turn, _, __: fights.fight(turn, to_the_end=True),
    "flash": lambda turn, _, __: fights.throw_flash(turn),
    "retreat": lambda turn, _, __: meetings.retreat(turn),
    "withdraw": lambda turn, _, __: turn.then(Verdict("escaped")),
    "slip-past": lambda turn, _, __: fights.slip_past(turn),
    "repel": lambda turn, key, _: meetings.repel(turn, key),
    "invoke": lambda turn, key, _: sharyah.invoke(turn, key),
    "take": lambda turn, _, __: gear.take(turn, _on_offer(turn)),
    "leave": lambda turn, _, __: gear.leave(turn, _on_offer(turn)),
    "swap": _swap,
    "eat": _eat,
    "eat-it": _eat_it,
    "wield": lambda turn, key, _: gear.wield(turn, key),
    "wear": lambda turn, key, _: gear.wear(turn, key),
    "drop": lambda turn, _, values: gear.drop(turn, str(values["item"])),
    "pick-up": lambda turn, key, _: gear.pick_up(turn, key),
}


def _parse(action: str) -> tuple[Verb, str]:
    verb, _, key = action.partition(":")
    return VERBS[verb], key


PLAYS = Memo(_parse)
