"""Before the first round: groups, aversions and the three kinds of retreat."""

from msgspec.structs import replace

from delvekit.core.grammar import a
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.content.effects import Choose, Fight, If, Option, Sway, Test
from delvekit.games.torchlight.content.schema import Item, Mood
from delvekit.games.torchlight.content.wording import in_mood
from delvekit.games.torchlight.rules import carrying, events, moving
from delvekit.games.torchlight.rules.character import meets
from delvekit.games.torchlight.rules.matchup import caught_penalty
from delvekit.games.torchlight.rules.turn import D10, Turn
from delvekit.games.torchlight.state import (
    Blame,
    EndOfEncounter,
    Face,
    Fighting,
    Foe,
    Meet,
    Meeting,
    State,
    Step,
    Steps,
    Trial,
    Verdict,
)

LUCK_TESTS = {"ambivalent": 0, "territorial": 1, "persistent": 2}
MOST_FOES = 3


def group_size(face: int) -> int:
    return 1 if face <= 4 else 2 if face <= 8 else 3


def encounter(turn: Turn, fight: Fight) -> None:
    """Below level 3 an encounter has one roll for numbers, at its first fight. Later foes count toward the three."""
    state, face, count = turn.state, None, 1
    if state.depth > LAST_QUEST_LEVEL and EndOfEncounter() in state.agenda:
        end = state.agenda.index(EndOfEncounter())
        rest, after = state.agenda[:end], state.agenda[end + 1 :]
        state.agenda = (*rest, EndOfEncounter(counted=True), *after)
        face = turn.dice.roll(D10, "number of opponents")
        count = max(1, min(group_size(face), MOST_FOES - _most_fights(rest)))
    meet(turn, replace(meeting_for(turn.book, state, fight), count=count), face)
    if mood := _mood(turn.book, state, fight):
        turn.say_as_told(in_mood(turn.creature, mood))


def meeting_for(book: Book, state: State, fight: Fight) -> Meet:
    """With one creature, in the mood that it would be in just now."""
    mood = _mood(book, state, fight)
    return Meet(fight.creature, 1, fight.retreat, fight.cv + (mood.cv if mood else 0), fight.wounds)


def _mood(book: Book, state: State, fight: Fight) -> Mood | None:
    return next((mood for mood in book.creatures[fight.creature].moods if meets(book, state, mood.needs)), None)


def meet(turn: Turn, meeting: Meet, group_roll: int | None = None) -> None:
    creature = turn.book.creatures[meeting.creature]
    as_told = replace(creature, text=turn.told(creature.text)) if "{" in creature.text else creature
    turn.tell(events.Met(as_told, meeting.count, group_roll))
    face(turn, meeting)


def face(turn: Turn, meeting: Meet) -> None:
    turn.state.foe, turn.state.phase = fresh_foe(turn.book, meeting), Meeting()


def tactics(book: Book, state: State) -> list[Option]:
    """Those of the creature's that are open to the hero, who has one try at a meeting."""
    foe = state.opponent
    offered = () if foe.meeting.tried or foe.beaten else book.creatures[foe.meeting.creature].tactics
    return [tactic for tactic in offered if meets(book, state, tactic.needs)]


def try_tactic(turn: Turn, key: str) -> None:
    """The creature waits on the agenda while the tactic is played."""
    state, creature = turn.state, turn.creature
    meeting, state.foe = replace(state.opponent.meeting, tried=True), None
    turn.then(*next(tactic.then for tactic in creature.tactics if tactic.id == key), Blame(state.peril), Face(meeting))
    state.peril = a(creature)


def sway(turn: Turn, effect: Sway) -> None:
    agenda = turn.state.agenda
    for place, step in enumerate(agenda):
        if isinstance(step, Face):
            turn.tell(events.Swayed(turn.book.creatures[step.meeting.creature], effect))
            waiting = () if effect.leaves else (Face(swayed(step.meeting, effect)),)
            turn.state.agenda = (*agenda[:place], *waiting, *agenda[place + 1 :])
            return


def swayed(meeting: Meet, effect: Sway) -> Meet:
    cv, wounds = meeting.cv + effect.cv, meeting.wounds + effect.wounds
    return replace(meeting, cv=cv, wounds=wounds, retreat=meeting.retreat and effect.retreat)


def fresh_foe(book: Book, meeting: Meet, beaten: int = 0) -> Foe:
    return Foe(meeting, max(1, book.creatures[meeting.creature].endurance - meeting.wounds), beaten)


def may_retreat(state: State) -> bool:
    """Only before a group's first fight, and only if there is a way back."""
    foe = state.opponent
    return foe.meeting.retreat and not foe.beaten and moving.way_back(state) is not None


def retreat(turn: Turn) -> None:
    """The creature's motivation says how many luck tests must all be passed."""
    step: Step = Verdict("escaped")
    for _ in range(LUCK_TESTS[turn.creature.motivation]):
        step = Trial("luck", passed=(step,), failed=(Verdict("caught"),))
    turn.then(step)


def repel(turn: Turn, stone: Item) -> None:
    """A creature that is averse to a Sharyah leaves on a passed intuition test, and must be fought on a failed one."""
    turn.tell(events.Handled("held-out", stone))
    turn.then(Trial("intuition", passed=(Verdict("repelled"),), failed=(Verdict("resisted"),)))


def buy_off(turn: Turn, gift: Item) -> None:
    """A creature that accepts a thing takes it, and the whole group lets the hero pass."""
    carrying.part_with(turn.hero, gift)
    turn.tell(events.Bribed(turn.creature, gift))
    turn.state.foe = None
    turn.then()


def settle(turn: Turn, verdict: Verdict) -> None:
    state, creature = turn.state, turn.creature
    match verdict.result:
        case "escaped":
            get_away(turn, LUCK_TESTS[creature.motivation])
        case "caught":
            turn.tell(events.Caught(creature, caught_penalty(turn.hero)))
            state.opponent.caught, state.phase = True, Fighting()
        case "repelled":
            turn.tell(events.FoeDid(creature, "repelled"))
            state.foe = None
        case "resisted":
            turn.tell(events.FoeDid(creature, "resisted"))
            state.phase = Fighting()


def get_away(turn: Turn, luck_tests: int | None = None) -> None:
    """The creature, and the rest of its group, wait in the room unhurt."""
    foe = turn.state.opponent
    turn.tell(events.Escaped(turn.creature, luck_tests))
    turn.state.foe = None
    moving.turn_back(turn, replace(foe.meeting, count=foe.still_to_come + 1))


def slip_past(turn: Turn) -> None:
    """The way out of a fight that neither side can win, so that such a foe cannot seal a level."""
    turn.tell(events.FoeDid(turn.creature, "gave-up"))
    turn.state.foe = None
    turn.then()


def _most_fights(steps: Steps) -> int:
    """Along any one way through these steps."""
    fights = 0
    for step in steps:
        match step:
            case Fight():
                fights += 1
            case Test():
                fights += max(_most_fights(step.passed), _most_fights(step.failed))
            case If():
                fights += max(_most_fights(step.then), _most_fights(step.otherwise))
            case Choose():
                fights += max(_most_fights(option.then) for option in step.options)
    return fights
