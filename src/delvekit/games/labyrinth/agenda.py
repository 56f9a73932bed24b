"""The steps and questions that a `Task` can name, and the loop that works through them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct

from delvekit.core.actions import Action
from delvekit.games.labyrinth import (
    combat,
    effects,
    exploring,
    handing,
    marching,
    meetings,
    parley,
    party,
    remedies,
    spells,
    studies,
    town,
    treasure,
)
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.state import State, Task
from delvekit.games.labyrinth.turn import Turn

LEISURE = Task("leisure")


class Question(Struct, frozen=True):
    words: str
    actions: Callable[[Book, State, Task], Iterable[Action]]
    answer: Callable[[Turn, Task, str, Mapping[str, Any]], None]


def _in_a_round(
    actions: Callable[[Book, State, Task], Iterable[Action]],
) -> Callable[[Book, State, Task], list[Action]]:
    return lambda book, state, task: combat.with_last_warning(book, state, list(actions(book, state, task)))


QUESTIONS = {
    "opening": Question("How will you begin?", party.opening, party.begin),
    "recruit": Question("Who else joins?", party.recruits, party.recruit),
    "spells": Question("Which spells?", studies.spell_choices, studies.choose_spells),
    "bonus": Question("What has life taught them so far?", party.bonuses, party.take_bonus),
    "order": Question("In what order will you march?", marching.orders, marching.set_order),
    "town": Question("What now?", town.errands, town.run_errand),
    "train": Question("What will they learn?", town.training, town.learn),
    "arm": Question("Who changes weapons?", town.armoury, town.rearm),
    "hand-over": Question("What changes hands?", handing.offers, handing.hand_over),
    "leisure": Question("Which way?", exploring.leisure, exploring.act),
    "rotate": Question("How will the new tile lie?", exploring.rotation_actions, exploring.lay),
    "examine": Question("Who examines it?", exploring.examiners, exploring.examine),
    "magic": Question("What magic?", remedies.magic_actions, remedies.use_magic),
    "aftermath": Question("Can the fallen be saved?", remedies.aftermath_actions, remedies.aftermath),
    "meeting": Question("Will you fight or talk?", parley.meeting_actions, parley.choose),
    "bribe": Question("How much? If they refuse, they strike first.", meetings.bribe_actions, meetings.bribe),
    "round": Question("The fight.", combat.round_actions, combat.start_round),
    "orders": Question("What is the order?", _in_a_round(combat.order_actions), combat.give_order),
    "regroup": Question("One of the party may take a step.", combat.step_actions, combat.take_step),
    "target": Question("On whom?", _in_a_round(spells.target_actions), spells.aim),
    "disarm": Question("Who deals with the trap?", effects.disarm_actions, effects.disarm),
    "tapestry": Question("Is the tapestry worth it?", effects.dilemma_actions, effects.dilemma),
    "spill-gold": Question("Half the purse rolls inside.", effects.dilemma_actions, effects.dilemma),
    "give": Question("Who takes it?", treasure.give_actions, treasure.give),
}
STEPS: dict[str, Callable[[Turn, Task], None]] = {
    "set-out": party.set_out,
    "form-up": marching.form_up,
    "sun": studies.roll_sun,
    "enter": party.enter,
    "come-back": exploring.come_back,
    "step-in": exploring.step_in,
    "battle": combat.battle,
    "attack": combat.attack,
    "enemy": combat.enemy_phase,
    "second-thoughts": combat.second_thoughts,
    "round-over": combat.round_over,
    "victory": combat.victory,
    "stand-down": combat.stand_down,
    "experience": combat.experience,
    "effect": effects.apply,
    "table": effects.roll_table,
    "possess": effects.possess,
    "loot": treasure.loot,
    "hoard": treasure.hoard,
    "gold": treasure.gold,
    "share": treasure.share,
}
ALWAYS_ASKED = frozenset(("round", "town", "opening", "meeting", "arm", "hand-over"))


def asked(state: State) -> Task:
    return state.agenda[0] if state.agenda else LEISURE


def answer(turn: Turn, action: str, values: Mapping[str, Any]) -> str:
    """Then go on until there is a real choice, and name it. A question with one answer answers itself."""
    state = turn.state
    task, state.agenda = asked(state), state.agenda[1:]
    QUESTIONS[task.do].answer(turn, task, action, values)
    while state.agenda:
        turn.count_step()
        task = state.agenda[0]
        if step := STEPS.get(task.do):
            state.agenda = state.agenda[1:]
            step(turn, task)
            continue
        if task.do in ALWAYS_ASKED:
            return task.do
        offers = iter(QUESTIONS[task.do].actions(turn.book, state, task))
        only, second = next(offers), next(offers, None)
        if only.fields or second is not None:
            return task.do
        state.agenda = state.agenda[1:]
        QUESTIONS[task.do].answer(turn, task, only.id, {})
    for who in state.party:
        if who.status == "dead":
            treasure.bury(turn)
            break
    return asked(state).do
