"""Waking a Sharyah's own power. Aversions are part of an encounter, and the limits on holding them of carrying."""

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Find
from delvekit.games.torchlight.content.schema import Item, Power
from delvekit.games.torchlight.rules import combat, events
from delvekit.games.torchlight.rules.turn import Turn
from delvekit.games.torchlight.state import AtDoorway, Fighting, Meeting, Resume, State, Steps, Trial, Wake


def power_of(stone: Item) -> Power:
    assert stone.power is not None
    return stone.power


def usable(book: Book, state: State) -> list[Item]:
    """The stones whose power would do something just now."""
    hero, stones = state.hero, []
    for key in hero.gear.stones:
        stone = book.items[key]
        if stone.power and key not in hero.spent_stones and _would_work(book, state, stone.power):
            stones.append(stone)
    return stones


def invoke(turn: Turn, stone: Item) -> None:
    """One try, good or bad, spends the stone. Trying one against a foe begins the fight."""
    power = power_of(stone)
    if power.recharge != "fight":
        turn.hero.spent_stones += (stone.id,)
    turn.tell(events.Handled("named", stone))
    resume = Resume(Fighting() if power.is_for_fights else turn.state.phase)
    woken: Steps = (Wake(stone.id), resume)
    turn.then(*((Trial("intuition", passed=woken, failed=(resume,)),) if power.test else woken))


def wake(turn: Turn, step: Wake) -> None:
    state, power = turn.state, power_of(turn.book.items[step.stone])
    if power.does == "calm" or power.is_for_fights:
        state.agenda = state.agenda[1:]  # these powers settle what comes next, so the old question is not resumed
    match power.does:
        case "heal":
            gain = turn.heal(power.amount or turn.hero.max_endurance)
            turn.tell(events.Healed(gain, turn.hero.endurance))
        case "kindle":
            turn.then(Find(turn.book.first_of("torch").id))
        case "calm":
            turn.change_room(modifier=0)
            turn.tell(events.Calmed())
        case "blast":
            combat.blast(turn, power.amount)
        case "dazzle":
            combat.blind(turn)
        case "ward":
            state.opponent.ward, state.phase = power.amount, Fighting()
            turn.tell(events.Warded(power.amount))


def _would_work(book: Book, state: State, power: Power) -> bool:
    hero, foe = state.hero, state.foe
    match power.does:
        case "heal":
            return hero.endurance < hero.max_endurance and not (foe and foe.beaten)
        case "kindle":
            return foe is None
        case "calm":
            return isinstance(state.phase, AtDoorway)
        case "blast" | "ward":
            return isinstance(state.phase, Meeting)
        case "dazzle":
            return isinstance(state.phase, Meeting) and not book.creatures[state.opponent.meeting.creature].eyeless
