"""What comes of a choice, a search, a secret or a prize, as its pack has written it."""

from delvekit.games.expedition.content.schema import Result, Spell, Supplies
from delvekit.games.expedition.rules import harm, memory, outfit, powers, rests, world
from delvekit.games.expedition.rules.events.story import Concluded, Counted, Forfeited, Narrated, Taught
from delvekit.games.expedition.rules.events.travels import Rewarded
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import HOUR, Member


def apply(turn: Turn, result: Result | None, cause: str, actor: Member | None = None) -> None:
    """`cause` is what a loss is put down to. A fight or a further encounter waits until the party is free."""
    if result is None:
        return
    book, state = turn.book, turn.state
    text = memory.worded(book, state, result.text)
    if text and not result.end:
        turn.tell(Narrated(text))
    _count(turn, result)
    if result.treasure:
        worth = turn.throw(result.treasure, "the treasure")
        state.treasure += worth
        turn.tell(Rewarded(state.lost_since or state.at, worth))
    outfit.gather(turn, result.supplies)
    forfeit(turn, result.loses)
    if result.teaches:
        _teach(turn, book.spells[result.teaches])
    _heal_and_hurt(turn, result, cause, actor)
    if result.hours:
        rests.pass_time(turn, result.hours * HOUR)
    for place in result.reveal:
        world.reveal(turn, place)
    if result.end:
        blame = harm.named(cause) if result.end == "lost" else ""
        turn.end(result.end, Concluded(text or "The expedition is over.", blame, turn.named_place()))
    if result.fight:
        state.waiting += (("fight", result.fight),)
    if result.next:
        state.waiting += (("encounter", result.next),)


def _count(turn: Turn, result: Result) -> None:
    counters, state = turn.book.counters, turn.state
    before = state.counters
    for key, value in (dict.fromkeys(result.set, 1) | dict.fromkeys(result.clear, 0)).items():
        state.counters = counters.with_value(state.counters, key, value)
    for key, amount in result.add.items():
        state.counters = counters.with_more(state.counters, key, amount)
    for key in dict.fromkeys((*result.set, *result.clear, *result.add)):
        counter, now = counters.by_id[key], state.counters[key]
        if counter.name and (change := now - counters.value(before, key)):
            turn.tell(Counted(counter.name, now, change, counter.is_flag))


def _teach(turn: Turn, spell: Spell) -> None:
    for who in turn.state.up:
        if turn.book.classes[who.calling].talent == "spells" and spell.id not in who.spells:
            who.spells += (spell.id,)
            turn.tell(Taught(who.name, spell, powers.PURPOSES[spell.does]))


def forfeit(turn: Turn, supplies: Supplies) -> None:
    for supply, count in supplies.items():
        if lost := min(count, turn.state.have(supply)):
            turn.state.use(supply, lost)
            turn.tell(Forfeited(turn.book.gear[supply], lost))


def _heal_and_hurt(turn: Turn, result: Result, cause: str, actor: Member | None) -> None:
    state = turn.state
    if result.heal:
        for who in [member for member in state.up if member.wounds]:
            harm.heal(turn, who, turn.throw(result.heal, f"{who.name}, healing"))
    if result.hurt:
        harm.strike(turn, actor or state.vanguard, turn.throw(result.hurt, "the damage"), cause)
    if result.hurt_all:
        for who in state.up:
            harm.strike(turn, who, turn.throw(result.hurt_all, f"{who.name}, harm"), cause)
