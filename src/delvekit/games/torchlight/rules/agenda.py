"""The work that waits between two questions: a pack's effects, and the steps that the rules put among them."""

from typing import assert_never

from delvekit.games.torchlight import state as steps
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.schema import Note
from delvekit.games.torchlight.rules import (
    attributes,
    carrying,
    encounters,
    events,
    goals,
    keyed,
    lists,
    moving,
    sharyah,
    triggers,
)
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.turn import Turn

LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE = 1, 9


def take_step(turn: Turn) -> bool:
    """Do the first thing on the agenda, unless a question is open."""
    state = turn.state
    if not isinstance(state.phase, steps.Exploring):
        return False
    if turn.book.triggers and state.foe is None and triggers.watch(turn):
        return True
    if not state.agenda:
        return False
    step, state.agenda = state.agenda[0], state.agenda[1:]
    if isinstance(step, steps.Tagged):
        _follow_rule(turn, step)
    else:
        _play_effect(turn, step)
    return True


def close_move(turn: Turn) -> None:
    if turn.book.has_locks and turn.state.plan:
        keyed.swing_doors(turn)
    if isinstance(turn.state.phase, steps.AT_LARGE):
        if turn.state.objective:
            goals.claim(turn)
        if not turn.events:
            turn.tell(events.WentOn())


def _play_effect(turn: Turn, effect: do.Effect) -> None:
    book, state, hero = turn.book, turn.state, turn.hero
    match effect:
        case do.Say():
            turn.say_as_told(effect.text)
        case do.Hurt():
            turn.hurt(effect.on_level(state.depth), effect.cause or state.peril)
        case do.Heal():
            gain = turn.heal(effect.amount)
            turn.tell(events.Healed(gain, hero.endurance))
        case do.Change():
            _change_attribute(turn, effect)
        case do.Omen():
            hero.omen += effect.cv
            turn.tell(events.Foretold(effect.cv, hero.omen))
        case do.Find():
            if book.items[effect.item].kind == "sharyah":
                goals.mark(turn, "sharyah", effect.item)
            carrying.find(turn, book.items[effect.item], effect.count)
        case do.Lose():
            carrying.lose(turn, effect.item)
        case do.Deed():
            _record_deed(turn, effect.id)
        case do.Roll():
            _play_entry(turn, effect.list, lists.roll(turn, effect.list))
        case do.Fight():
            encounters.encounter(turn, effect)
        case do.Win():
            if state.mode == "quest":
                turn.end("won", events.Won(turn.told(effect.text)))
        case do.Test():
            attributes.attempt(turn, effect)
        case do.If():
            turn.then(*(effect.then if meets(book, state, effect.needs) else effect.otherwise))
        case do.Choose():
            state.phase = steps.Asking(effect)
        case do.Add():
            _count(turn, effect.counter, book.counters.value(state.counters, effect.counter) + effect.amount)
        case do.Set():
            _count(turn, effect.counter, effect.to)
        case do.Sway():
            encounters.sway(turn, effect)
        case do.Goto():
            moving.jump(turn, effect)
        case do.Defeat():
            turn.end("lost", events.Defeated(turn.told(effect.text), effect.cause or state.peril))
        case _:
            assert_never(effect)


def _follow_rule(turn: Turn, step: steps.RuleStep) -> None:
    state = turn.state
    match step:
        case steps.Doorway():
            state.phase = steps.AtDoorway()
        case steps.Meet():
            encounters.meet(turn, step)
        case steps.Trial():
            attributes.attempt(turn, step)
        case steps.Verdict():
            encounters.settle(turn, step)
        case steps.Wake():
            sharyah.wake(turn, step)
        case steps.Resume():
            state.phase = step.phase
        case steps.EndOfEncounter():
            state.peril = turn.book.sections[state.room.section].name
        case steps.Cleared():
            state.may_search = step.search
            goals.mark(turn, "reach", state.room.section)
        case steps.Face():
            encounters.face(turn, step.meeting)
        case steps.Fire():
            triggers.fire(turn, step.trigger)
        case steps.Blame():
            state.peril = step.peril
        case steps.Draw():
            lists.bring_up(turn, step.list, step.roll)
            _play_entry(turn, step.list, step.roll)
        case _:
            assert_never(step)


def _play_entry(turn: Turn, name: str, roll: int) -> None:
    """A roll of 0 is from a list that has nothing left."""
    if roll:
        if name == "encounters":
            turn.then(steps.EndOfEncounter())
        turn.then(*turn.book.lists[name][roll].effects)


def _count(turn: Turn, key: str, value: int) -> None:
    state, counters = turn.state, turn.book.counters
    before = counters.value(state.counters, key)
    state.counters = counters.with_value(state.counters, key, value)
    if (name := counters.by_id[key].name) and state.counters[key] != before:
        turn.tell(events.Counted(name, state.counters[key] - before, state.counters[key]))


def _change_attribute(turn: Turn, effect: do.Change) -> None:
    before = getattr(turn.hero, effect.attribute)
    now = max(LOWEST_ATTRIBUTE, min(before + effect.amount, max(before, HIGHEST_ATTRIBUTE)))
    setattr(turn.hero, effect.attribute, now)
    turn.tell(events.AttributeChanged(effect.attribute, effect.amount, before, now))


def _record_deed(turn: Turn, key: str) -> None:
    if key not in turn.state.deeds:
        turn.state.deeds += (key,)
        if text := turn.book.notes[key]:
            turn.tell(events.Noted(Note(key, turn.told(text))))
    goals.mark(turn, "deed", key)
