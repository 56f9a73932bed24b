"""Every question that Labyrinth asks, and every step that it takes unasked. The agenda says which comes next."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from delvekit.core.actions import Action, Values
from delvekit.core.kernel import Kernel, Question
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import (
    arms,
    black_gate,
    combat,
    dilemmas,
    draft,
    effects,
    exploring,
    features,
    finds,
    handing,
    marching,
    meetings,
    monsters,
    openings,
    orders,
    parley,
    remedies,
    spells,
    studies,
    tales,
    talking,
    town,
    training,
    traps,
    treasure,
)
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import LEISURE, State

Offers = Callable[[Book, State], Iterable[Action]]


def _question(
    actions: Offers,
    answer: Callable[[Turn, Any, str, Answers], None],
    *,
    personal: bool = False,
    answers_itself: bool = False,
) -> Question[Book, State]:
    """Answering takes the task off the head of the agenda, and hands it to `answer`."""

    def take_and_answer(turn: Turn, action: str, values: Values) -> None:
        state = turn.state
        task, state.agenda = state.agenda[0], state.agenda[1:]
        answer(turn, task, action, values)

    actor = _chooser if personal else None
    return Question(actions, take_and_answer, actor, answers_itself)


def _for_the_task(actions: Callable[[Book, State, Any], Iterable[Action]]) -> Offers:
    return lambda book, state: actions(book, state, state.agenda[0])


def _chooser(book: Book, state: State) -> str:
    who = state.chooser
    return who.name if who else ""


QUESTIONS = {
    "opening": _question(draft.openings, draft.begin),
    "recruit": _question(draft.recruits, draft.recruit, answers_itself=True),
    "known-spells": _question(_for_the_task(studies.choices), studies.choose, answers_itself=True),
    "bonus": _question(_for_the_task(training.bonuses), training.take_bonus, personal=True),
    "order": _question(marching.choices, marching.choose, answers_itself=True),
    "usable-spells": _question(_for_the_task(studies.choices), studies.choose, answers_itself=True),
    "town": _question(town.choices, town.choose),
    "train": _question(_for_the_task(training.lessons), training.learn, personal=True, answers_itself=True),
    "arm": _question(arms.armoury, arms.rearm),
    "hand-over": _question(handing.offers, handing.hand_over),
    LEISURE.do: Question(exploring.choices, exploring.choose),
    "rotate": _question(_for_the_task(exploring.rotations), exploring.rotate),
    "disarm": _question(_for_the_task(traps.openers), traps.disarm, answers_itself=True),
    "examine": _question(features.examiners, features.examine, answers_itself=True),
    "dilemma": _question(dilemmas.choices, dilemmas.choose),
    "tapestry": _question(
        _for_the_task(features.tapestry_choices), features.take_the_tapestry, personal=True, answers_itself=True
    ),
    "spill-gold": _question(
        _for_the_task(features.spilt_gold_choices), features.reach_for_the_gold, personal=True, answers_itself=True
    ),
    "magic": _question(remedies.magic, remedies.use_magic, answers_itself=True),
    "meeting": _question(parley.choices, parley.choose),
    "cures": _question(remedies.cures, remedies.use_magic, answers_itself=True),
    "bribe": _question(talking.offers, talking.bribe),
    "round": _question(combat.choices, combat.start_round),
    "orders": _question(_for_the_task(orders.choices), orders.give, personal=True, answers_itself=True),
    "target": _question(_for_the_task(orders.targets), spells.aim, personal=True, answers_itself=True),
    "regroup": _question(combat.steps, combat.reorganise, answers_itself=True),
    "aftermath": _question(remedies.last_rites, remedies.save_or_bury, answers_itself=True),
    "give": _question(_for_the_task(finds.takers), finds.give, answers_itself=True),
}
STEPS: dict[str, Callable[[Turn, Any], None]] = {
    "set-out": lambda turn, _: draft.set_out(turn),
    "form-up": lambda turn, _: marching.form_up(turn),
    "sun": lambda turn, _: studies.roll_sun(turn),
    "enter": lambda turn, _: exploring.enter(turn),
    "step-in": exploring.step_in,
    "skip-ahead": lambda turn, _: openings.skip_ahead(turn),
    "time-passes": lambda turn, _: tales.happen(turn, "tile"),
    "lord-gone": lambda turn, _: black_gate.see_if_the_lord_is_gone(turn),
    "table": effects.roll_table,
    "effect": effects.apply,
    "possess": effects.possess,
    "after-the-spell": lambda turn, _: parley.after_the_spell(turn),
    "battle": lambda turn, _: combat.begin(turn),
    "attack": orders.attack_as_before,
    "enemy": lambda turn, _: monsters.take_their_phase(turn),
    "second-thoughts": lambda turn, _: combat.second_thoughts(turn),
    "round-over": lambda turn, _: combat.round_over(turn),
    "victory": lambda turn, _: combat.victory(turn),
    "experience": meetings.share_experience,
    "loot": treasure.loot,
    "hoard": treasure.open_hoard,
    "share": treasure.share,
}


def _step(turn: Turn) -> bool:
    """Those who died outside a fight are buried when all else is done."""
    state = turn.state
    if not state.agenda:
        for who in state.party:
            if who.status == "dead":
                remedies.bury(turn)
                return True
        return False
    task = state.agenda[0]
    if task.do not in STEPS:
        return False
    state.agenda = state.agenda[1:]
    STEPS[task.do](turn, task)
    return True


KERNEL: Kernel[Book, State] = Kernel(
    state_type=State,
    start=openings.start,
    questions=QUESTIONS,
    pending=lambda state: state.agenda[0].do if state.agenda else LEISURE.do,
    outcome=attrgetter("outcome"),
    copy=State.copy,
    disguise=finds.disguise,
    turn=Turn,
    step=_step,
)
