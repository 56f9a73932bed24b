"""An adventure's own rules: its triggers, and the house rules that work in the same way."""

from delvekit.games.torchlight.content.effects import Heal, Lose
from delvekit.games.torchlight.content.schema import Occasion
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import Blame, Fire, Steps


def on(turn: Turn, *occasions: Occasion) -> Steps:
    if not turn.book.triggers:
        return ()
    return tuple(Fire(trigger.id) for occasion in occasions for trigger in turn.book.occasions[occasion])


def on_new_level(turn: Turn) -> Steps:
    if turn.state.depth == turn.state.start.level:
        return *on(turn, "start", "level"), *turn.state.start.steps
    return *_rest(turn, turn.book.house.stairs_heal), *on(turn, "level")


def on_new_room(turn: Turn, key: str) -> Steps:
    state, life = turn.state, turn.book.house.torch_rooms
    if life:
        state.burnt = (state.burnt + 1) % life
        if not state.burnt:
            section = turn.book.sections[key]
            return Blame("the last torch burnt down"), Lose("torch"), Blame(section.name), *on(turn, "room", "move")
    return on(turn, "room", "move")


def on_victory(turn: Turn) -> Steps:
    return _rest(turn, turn.book.house.victory_heals) + on(turn, "victory")


def fire(turn: Turn, key: str) -> None:
    state, trigger = turn.state, turn.book.triggers[key]
    if key in state.fired or not meets(turn.book, state, trigger.needs):
        return
    if trigger.once or trigger.on == "needs":
        state.fired += (key,)
    turn.then(*trigger.effects, Blame(state.peril))
    state.peril = trigger.name


def watch(turn: Turn) -> bool:
    """Play the first trigger whose needs have come to hold, if one has. It can play again once they have lapsed."""
    state = turn.state
    for trigger in turn.book.occasions["needs"]:
        holds = meets(turn.book, state, trigger.needs)
        if holds and trigger.id not in state.fired:
            fire(turn, trigger.id)
            return True
        if not holds and not trigger.once:
            state.fired = tuple(key for key in state.fired if key != trigger.id)
    return False


def _rest(turn: Turn, amount: int) -> Steps:
    return (Heal(amount),) if amount and turn.hero.endurance < turn.hero.max_endurance else ()
