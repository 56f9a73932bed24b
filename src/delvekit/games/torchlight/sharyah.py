"""Waking a Sharyah's own power. Aversions are part of a meeting, and the limits on holding them part of gear."""

from msgspec.structs import replace

from delvekit.games.torchlight import events, fights
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Find
from delvekit.games.torchlight.meetings import facing
from delvekit.games.torchlight.schema import Item
from delvekit.games.torchlight.state import AtDoorway, Fighting, Meeting, Resume, State, Trial, Wake
from delvekit.games.torchlight.turn import Turn

FOR_FIGHTS = ("blast", "ward", "dazzle")


def usable(book: Book, state: State) -> list[Item]:
    """The stones whose power would do something just now."""
    hero, foe, phase = state.hero, state.foe, type(state.phase)
    at_rest = foe is None or not foe.beaten
    apt = {
        "heal": at_rest and hero.endurance < hero.max_endurance,
        "kindle": foe is None,
        "calm": phase is AtDoorway,
        "blast": phase is Meeting,
        "ward": phase is Meeting,
        "dazzle": phase is Meeting and foe is not None and not book.creatures[foe.meeting.creature].eyeless,
    }
    stones = (book.items[key] for key in hero.gear.stones if key not in hero.spent_stones)
    return [stone for stone in stones if stone.power and apt[stone.power.does]]


def invoke(turn: Turn, stone_id: str) -> None:
    """One try, good or bad, spends the stone. Trying one against a foe begins the fight."""
    stone = turn.book.items[stone_id]
    assert stone.power is not None
    if stone.power.recharge != "fight":
        turn.hero.spent_stones += (stone_id,)
    turn.events.append(events.Handled("You speak the name of {}.", stone))
    after = Resume(Fighting() if stone.power.does in FOR_FIGHTS else turn.state.phase)
    if stone.power.test:
        turn.then(Trial("intuition", (Wake(stone_id), after), (after,)))
    else:
        turn.then(Wake(stone_id), after)


def wake(turn: Turn, step: Wake) -> None:
    state, power = turn.state, turn.book.items[step.stone].power
    assert power is not None
    if power.does == "heal":
        gain = turn.heal(power.amount or turn.hero.max_endurance)
        turn.events.append(events.Healed(gain, turn.hero.endurance))
        return
    if power.does == "kindle":
        turn.then(Find(turn.book.first_of("torch").id))
        return
    state.agenda = state.agenda[1:]  # these powers settle what comes next, so the old question is not resumed
    if power.does == "calm":
        state.rooms[state.at] = replace(state.room, modifier=0)
        turn.narrate("The room grows still, and you walk in unharmed.", "good")
    elif power.does == "blast":
        fights.wound(turn, power.amount)
    elif power.does == "dazzle":
        fights.blind(turn)
    else:
        facing(turn)[0].ward, state.phase = power.amount, Fighting()
        turn.narrate(f"The air hardens about you: {power.amount:+} CV for this fight.", "good")
