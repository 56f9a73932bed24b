"""The two sides of a meeting in their ranks, and the few figures to keep in sight."""

from collections.abc import Iterator
from itertools import islice

from delvekit.core import view
from delvekit.core.grammar import capital, listed
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import blows, ranks
from delvekit.games.labyrinth.rules.questions import KERNEL
from delvekit.games.labyrinth.rules.warnings import CHARM_PHASES
from delvekit.games.labyrinth.show import sheet
from delvekit.games.labyrinth.state import EVIL, Fighter, State

MOST_MEMBERS, MOST_COUNTERS = 6, 2


def vitals(book: Book, state: State) -> Iterator[view.Row]:
    """Each character in the marching order, and then the purse and the level."""
    characters = [who for who in state.party + state.foes if not who.monster]
    for who in sorted(characters, key=lambda who: (bool(who.status), who.home))[:MOST_MEMBERS]:
        about = f"{who.name}'s strength (ST), which wounds use up."
        yield view.Row(sheet.short_name(who), who.status or f"{who.hp}/{who.st}", about, (who.hp, who.st))
    if characters:
        yield view.Row("Gold", str(sum(who.gold for who in state.free)))
    if state.inside:
        if len(book.floors) > 1:
            yield view.Row("Level", str(state.at[0]))
        yield from islice(sheet.counters(book, state), MOST_COUNTERS)


def stage(book: Book, state: State) -> view.Stage | None:
    if not state.foes or not state.meeting:
        return None
    offered = {action.id for action in KERNEL.actions(book, state)}

    def staged(who: Fighter, intent: str = "") -> view.Fighter:
        action = next((key for key in (f"strike:{who.id}", f"on:{who.id}") if key in offered), None)
        return view.Fighter(
            id=who.id,
            name=capital(who.name),
            likeness=who.likeness(book),
            health=(who.hp, who.st),
            rank=who.slot // ranks.WIDTH,
            is_acting=who is state.concerned,
            intent=intent,
            note=_note(who),
            action=action,
            file=who.slot % ranks.WIDTH,
        )

    friends = tuple(staged(who) for who in ranks.standing(state.party))
    return view.Stage(friends, tuple(staged(foe, _intent(book, state, foe)) for foe in ranks.standing(state.foes)))


def _note(who: Fighter) -> str:
    if who.asleep:
        return "asleep"
    if who.master and not who.is_ally:
        return "possessed" if who.master == EVIL else "charmed"
    if who.shielded:
        return "shielded"
    return f"{who.fight_cb:+} to blows" if who.fight_cb else ""


def _intent(book: Book, state: State, foe: Fighter) -> str:
    """What it would do in its next phase, as both sides stand now."""
    power = book.powers[foe.monster]
    if foe.asleep or state.outcome:
        return ""
    if foe.slot // ranks.WIDTH <= ranks.SECOND:
        if power == "lightning" and foe.hp > book.spells[power].cost:
            return f"will cast {book.spells[power].name}"
        if power == "charm" and foe.phases < CHARM_PHASES:
            return f"will cast {book.spells[power].name}"
        if blows.weapon_for(book, foe):
            return f"will go for {listed((who.name for who in blows.in_reach(foe, state.party)), 'or')}"
    return "waits behind"
