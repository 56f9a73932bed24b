"""Working through the agenda, a step at a time, until the player has something to answer."""

from collections.abc import Callable
from typing import Any

from delvekit.games.torchlight import effects as do
from delvekit.games.torchlight import events, gear, goals, meetings, ruin, sharyah, trials
from delvekit.games.torchlight import state as step
from delvekit.games.torchlight.sheet import meets
from delvekit.games.torchlight.state import Asking, AtDoorway, Exploring
from delvekit.games.torchlight.turn import Turn

ATTRIBUTE_RANGE = (1, 9)


def run(turn: Turn) -> None:
    state = turn.state
    while type(state.phase) is Exploring:
        agenda = state.agenda
        if not agenda:
            if state.objective:
                goals.claim(turn)
            return
        state.agenda = agenda[1:]
        HANDLERS[type(agenda[0])](turn, agenda[0])
    if state.objective and type(state.phase) is step.Leaving:
        goals.claim(turn)


def _hurt(turn: Turn, effect: do.Hurt) -> None:
    turn.hurt(effect.amount + effect.per_level * (turn.state.depth - 1), turn.state.peril)


def _heal(turn: Turn, effect: do.Heal) -> None:
    turn.events.append(events.Healed(turn.heal(effect.amount), turn.hero.endurance))


def _change(turn: Turn, effect: do.Change) -> None:
    old = getattr(turn.hero, effect.attribute)
    new = max(ATTRIBUTE_RANGE[0], min(old + effect.amount, max(old, ATTRIBUTE_RANGE[1])))
    setattr(turn.hero, effect.attribute, new)
    verb = "rises to" if new > old else "falls to" if new < old else "stays at"
    turn.narrate(f"Your {effect.attribute} {verb} {new}.", "good" if effect.amount > 0 else "bad")


def _omen(turn: Turn, effect: do.Omen) -> None:
    turn.hero.omen += effect.cv
    turn.narrate(f"Your next fight is at {turn.hero.omen:+} CV.", "good" if effect.cv > 0 else "bad")


def _deed(turn: Turn, effect: do.Deed) -> None:
    if effect.id not in turn.state.deeds:
        turn.state.deeds += (effect.id,)
        if note := turn.book.notes[effect.id]:
            turn.narrate(f"Noted: {note}", "note")
    goals.mark(turn, "deed", effect.id)


def _find(turn: Turn, effect: do.Find) -> None:
    if turn.book.items[effect.item].kind == "sharyah":
        goals.mark(turn, "sharyah", effect.item)
    gear.find(turn, effect)


def _roll(turn: Turn, effect: do.Roll) -> None:
    if effect.list == "encounters":
        turn.then(step.EndOfEncounter())
    turn.then(*ruin.roll_list(turn, effect.list).effects)


def _win(turn: Turn, effect: do.Win) -> None:
    if turn.state.mode == "quest":
        turn.end("won", effect.text)


def _if(turn: Turn, effect: do.If) -> None:
    turn.then(*(effect.then if meets(turn.book, turn.state, effect.needs) else effect.otherwise))


def _cleared(turn: Turn, cleared: step.Cleared) -> None:
    turn.state.may_search = cleared.search
    if turn.state.objective:
        goals.mark(turn, "reach", turn.state.room.section)


def _end_of_encounter(turn: Turn, _: object) -> None:
    turn.state.peril = turn.book.sections[turn.state.room.section].name


def _ask(turn: Turn, phase: step.Phase) -> None:
    turn.state.phase = phase


HANDLERS: dict[type, Callable[[Turn, Any], None]] = {
    do.Say: lambda turn, effect: turn.narrate(effect.text),
    do.Hurt: _hurt,
    do.Heal: _heal,
    do.Change: _change,
    do.Omen: _omen,
    do.Find: _find,
    do.Lose: lambda turn, effect: gear.lose(turn, effect.item),
    do.Deed: _deed,
    do.Roll: _roll,
    do.Fight: meetings.encounter,
    do.Win: _win,
    do.Test: trials.attempt,
    do.If: _if,
    do.Choose: lambda turn, effect: _ask(turn, Asking(effect)),
    step.Doorway: lambda turn, _: _ask(turn, AtDoorway()),
    step.Meet: meetings.meet,
    step.Trial: trials.attempt,
    step.Verdict: meetings.settle,
    step.Wake: sharyah.wake,
    step.Resume: lambda turn, resume: _ask(turn, resume.phase),
    step.EndOfEncounter: _end_of_encounter,
    step.Cleared: _cleared,
}
