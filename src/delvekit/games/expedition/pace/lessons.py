"""What a newcomer is taught at the brisk pace, one idea at a time."""

from collections.abc import Iterator

from delvekit.core.grammar import counted
from delvekit.core.pace import Lesson
from delvekit.games.expedition.pace.moves import is_worn
from delvekit.games.expedition.pace.sight import Sight, is_under_way
from delvekit.games.expedition.rules import bands, characters, clock, dungeon, food, rests
from delvekit.games.expedition.rules.events.tips import TIPS
from delvekit.games.expedition.state import DAWN


def lessons(sight: Sight) -> Iterator[Lesson]:
    if is_under_way(sight.known) and sight.known.phase != "encounter":
        yield from _in_company(sight) if sight.known.band else _on_the_way(sight)


def _in_company(sight: Sight) -> Iterator[Lesson]:
    state = sight.known
    if state.phase == "fight":
        yield Lesson("fight", "Beside each name is Health, then + and any Armour, which is lost first.")
        if any(key.startswith("cast:") for key in sight.actions):
            yield Lesson("spells", "A spell that fails is lost until a night in a camp or a town.")
        yield Lesson("zones", "Stepping up or back is free. Foes in Melee strike only those in Melee.")
    elif bands.guards(sight.book, state):
        yield Lesson("guardian", "A guardian keeps the prize, and waits if you back away to mend.")
    else:
        yield Lesson("meeting", TIPS["meeting"])


def _on_the_way(sight: Sight) -> Iterator[Lesson]:
    state = sight.known
    if state.phase == "trap":
        yield Lesson("trap", "Those on the flank see traps in time for you to choose.")
        return
    if any(who.out for who in state.party):
        yield Lesson("down", TIPS["down"])
    if state.lost_since and not state.indoors:
        yield Lesson("lost", TIPS["lost"])
    if state.in_town and not any(state.supplies.values()):
        yield Lesson("outfit", TIPS["outfit"])
    yield Lesson("start", 'A Turn is an hour. "Go to" marches by the safest way, and stops when you are needed.')
    if state.indoors:
        topic = dungeon.first_tip(sight.book, state)
        yield Lesson(topic, TIPS[topic])
    if state.treasure:
        yield Lesson("treasure", TIPS["treasure"])
    if rests.before_rest(state) <= 0:
        allowed = counted(state.stint.length + rests.before_rest(state), clock.unit(state))
        yield Lesson("rest", f"After {allowed}, pushing on without a Rest weakens everyone.")
    if "try" in sight.actions:
        yield Lesson("search", TIPS["search"])
    if not state.indoors and is_worn(state):
        yield Lesson("camp", "A night in a camp or a town restores Health, Armour and spells.")
    if characters.weariness(state) or (state.indoors and state.rests == state.house.whole_rests):
        yield Lesson("weary", "Each further Rest underground leaves a penalty, until a camp or a town.")
    if not food.days_left(state):
        yield Lesson("food", "Each needs a ration and water at midnight. Going without weakens, and then kills.")
    if not state.indoors and state.entrances.get(state.cell) in sight.book.hidden_entrances:
        yield Lesson("door", TIPS["door"])
    if state.in_town and state.minute > DAWN:
        yield Lesson("orders", 'Standing orders settle Rests, lights, doors and searches. Change them under "more".')
