"""The choices that a written room poses: who would carry each out, at what odds, and what comes of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.events import Aside
from delvekit.games.labyrinth.content.book import IN_A_ROOM, Book
from delvekit.games.labyrinth.content.effects import FOR_ALL, Answer, Effect
from delvekit.games.labyrinth.rules import talking, warnings
from delvekit.games.labyrinth.rules.events.tales import Paid, Tested
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, State, Task

MOVE_ON = Action("move-on", "Move on")
FIGURES = {"rv": "resistance", "cb": "combat bonus", "magic": "magic", "luck": "luck"}


def chance(state: State, answer: Answer, who: Fighter) -> int:
    """In 6, that they pass its test. With no test it is certain."""
    if not answer.test:
        return 6
    figures = {"rv": who.rv, "cb": who.cb, "magic": who.potential[state.sun], "luck": 0}
    return max(1, min(5, figures.get(answer.test, who.skill(answer.test)) + answer.bonus))


def _has(who: Fighter, need: str) -> bool:
    return not need or need in (who.race, *who.known, *who.items, *(kind for kind, _ in who.weapons))


def open_to(book: Book, state: State) -> Iterator[tuple[str, Answer, Fighter]]:
    """Each choice that can be taken here: its action's id, and the likeliest and then hardiest one to carry it out."""
    for number, answer in enumerate(book.rooms[state.here.written].choices, 1):
        able = [who for who in state.free if _has(who, answer.needs)]
        holds = answer.when is None or book.counters.holds(state.counters, answer.when)
        if able and holds and answer.gold <= talking.purse(state):
            yield f"choose:{number}", answer, max(able, key=lambda who: (chance(state, answer, who), who.hp + who.rv))


def choices(book: Book, state: State) -> list[Action]:
    """If none can be taken, the party moves on, and may come back when one can."""
    return [_offer(book, state, *choice) for choice in open_to(book, state)] or [MOVE_ON]


def _offer(book: Book, state: State, key: str, answer: Answer, who: Fighter) -> Action:
    stakes = [f"{answer.gold} gold"] if answer.gold else []
    is_personal = bool(answer.test or answer.needs) or any(effect.do not in FOR_ALL for effect in answer.effects)
    if answer.test:
        figure = FIGURES.get(answer.test) or book.abilities[answer.test]
        stakes.append(f"{who.name}'s {figure}: {chance(state, answer, who)} in 6")
    elif is_personal:
        stakes.append(who.name)
    label = book.counters.worded(answer.label, state.counters).replace("{who}", who.name)
    label += f" ({'; '.join(stakes)})" if stakes else ""
    return Action(key, label, warning=_warning(book, state, answer, who), actor=who.name if is_personal else "")


def _warning(book: Book, state: State, answer: Answer, who: Fighter) -> str:
    """It reckons with the worse upshot of a test."""
    scripts = [answer.effects + upshot.effects for upshot in (answer.passed, answer.failed)]
    if any(effect.do == "lose" and not effect.when for script in scripts for effect in script):
        return "This could lose the game."
    harms = [
        (member, max(book.usual_harm.of(script, aside=member is not who) for script in scripts))
        for member in state.free
    ]
    return warnings.could_kill("This", [member for member, harm in harms if warnings.is_fatal(harm, member)])


def choose(turn: Turn, _: Task, action: str, __: Answers) -> None:
    if action == MOVE_ON.id:
        return
    state = turn.state
    answer, who = next((answer, who) for key, answer, who in open_to(turn.book, state) if key == action)
    state.maze[state.at] = replace(state.here, is_posing=answer.again)
    if answer.gold:
        talking.pay_in_equal_shares(state, answer.gold)
        turn.tell(Paid(answer.gold))
    turn.narrate(answer.text, who.id)
    effects = answer.effects
    if answer.test:
        test = Tested(who.name, turn.d6(f"the test of {who.name}"), chance(state, answer, who))
        turn.dice.settled("{} succeeds" if test.passed else "{} fails", who.name)
        upshot = answer.passed if test.passed else answer.failed
        turn.tell(Aside(test) if upshot.text else test)
        effects += (Effect("say", text=upshot.text), *upshot.effects)
    turn.befall(who.id, effects, IN_A_ROOM + state.here.written)
