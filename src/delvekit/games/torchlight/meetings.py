"""Before the first round: groups, aversions and the three kinds of retreat."""

from delvekit.games.torchlight import events, moving
from delvekit.games.torchlight.book import LAST_QUEST_LEVEL, Book
from delvekit.games.torchlight.effects import Fight
from delvekit.games.torchlight.schema import Creature
from delvekit.games.torchlight.state import EndOfEncounter, Fighting, Foe, Meet, Meeting, State, Step, Trial, Verdict
from delvekit.games.torchlight.turn import D10, Turn

LUCK_TESTS = {"ambivalent": 0, "territorial": 1, "persistent": 2}


def group_size(face: int) -> int:
    return 1 if face <= 4 else 2 if face <= 8 else 3


def encounter(turn: Turn, fight: Fight) -> None:
    face = None
    if turn.state.depth > LAST_QUEST_LEVEL and EndOfEncounter() in turn.state.agenda:
        face = turn.dice.roll(D10, "number of opponents")
    meet(turn, Meet(fight.creature, group_size(face) if face else 1, fight.retreat, fight.cv, fight.wounds), face)


def meet(turn: Turn, meeting: Meet, group_roll: int | None = None) -> None:
    turn.events.append(events.Met(turn.book.creatures[meeting.creature], meeting.count, group_roll))
    turn.state.foe, turn.state.phase = fresh_foe(turn.book, meeting), Meeting()


def fresh_foe(book: Book, meeting: Meet, beaten: int = 0) -> Foe:
    return Foe(meeting, max(1, book.creatures[meeting.creature].endurance - meeting.wounds), beaten)


def facing(turn: Turn) -> tuple[Foe, Creature]:
    foe = turn.state.foe
    assert foe is not None
    return foe, turn.book.creatures[foe.meeting.creature]


def may_retreat(state: State, foe: Foe) -> bool:
    """Only before the first round, and never back through a secret door."""
    return state.way_back and foe.meeting.retreat and not foe.beaten


def retreat(turn: Turn) -> None:
    step: Step = Verdict("escaped")
    for _ in range(LUCK_TESTS[facing(turn)[1].motivation]):
        step = Trial("luck", (step,), (Verdict("caught"),))
    turn.then(step)


def repel(turn: Turn, stone: str) -> None:
    turn.events.append(events.Handled("You hold out {} and speak its name.", turn.book.items[stone]))
    turn.then(Trial("intuition", (Verdict("repelled"),), (Verdict("resisted"),)))


def settle(turn: Turn, verdict: Verdict) -> None:
    state, (foe, creature) = turn.state, facing(turn)
    if verdict.result == "escaped":
        why = f"It is {creature.motivation}, so a retreat takes {LUCK_TESTS[creature.motivation]} luck tests."
        turn.events.append(events.FoeDid("You get away from {}.", "good", why, creature=creature))
        state.foe = None
        meeting = foe.meeting
        moving.turn_back(
            turn, Meet(creature.id, meeting.count - foe.beaten, meeting.retreat, meeting.cv, meeting.wounds)
        )
    elif verdict.result == "repelled":
        turn.events.append(events.FoeDid("{} cannot bear the stone, and is gone.", "good", creature=creature))
        state.foe = None
    elif verdict.result == "caught":
        steady = "back-to-the-wall" in turn.hero.talents
        sentence = "{} runs you down" + (", but you fight well cornered." if steady else ": -1 CV for this fight.")
        turn.events.append(events.FoeDid(sentence, "bad", "One failed luck test ends a retreat.", creature=creature))
        foe.caught, state.phase = True, Fighting()
    else:
        turn.events.append(events.FoeDid("{} shrugs off the stone. You must fight.", "bad", creature=creature))
        state.phase = Fighting()
