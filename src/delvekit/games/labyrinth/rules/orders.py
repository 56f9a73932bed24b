"""The party's phase: each one's order, and what they do without one."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import capital
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import blows, casting, endings, ranks, spells, warnings
from delvekit.games.labyrinth.rules.events.fights import Spared
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import NO_PLACE, Fighter, State, Target, Task

WAIT = Action("pass", "Wait")


def _in_the_ranks(state: State, key: str) -> Fighter | None:
    who = state.present(key)
    return who if who and who.slot != NO_PLACE else None


def _is_in_the_second_rank(who: Fighter) -> bool:
    """Characters shoot and cast from there only."""
    return who.slot // ranks.WIDTH == ranks.SECOND


def attack_as_before(turn: Turn, task: Task) -> None:
    """The same spell if it can still be cast, or else a blow."""
    book, state = turn.book, turn.state
    endings.resolve(turn)
    if not state.foes or not (who := _in_the_ranks(state, task.who)):
        return
    if who.order and _can_cast_again(book, state, who):
        spells.cast(turn, who, who.order, _aimed_at(who, casting.targets(book, state, who, who.order)))
    else:
        use_weapon(turn, who)


def _can_cast_again(book: Book, state: State, who: Fighter) -> bool:
    is_held = who.order in who.usable + who.items and who.order in book.timely["combat"]
    return is_held and _is_in_the_second_rank(who) and casting.can_use(book, state, who, who.order)


def use_weapon(turn: Turn, who: Fighter) -> None:
    book, state = turn.book, turn.state
    held = blows.weapon_for(book, who)
    if not held or (who.keeps_dagger and blows.is_thrown(book, held)):
        return
    reach = blows.in_reach(who, state.foes)
    target = reach[0] if len(reach) == 1 else _aimed_at(who, reach)
    if target.master and blows.is_spared(state, target):
        turn.tell(Spared(who.name, target.name))
    else:
        blows.strike(turn, who, held, target)


def _aimed_at(who: Fighter, reach: list[Fighter]) -> Fighter:
    """The foe that they were last ordered against, while it is awake and in reach.

    Otherwise the weakest, with monsters before friends who have turned, and the waking before sleepers.
    """
    for foe in reach:
        if foe.id == who.aim and not foe.asleep:
            return foe
    return min(reach, key=lambda foe: (not foe.monster, foe.asleep, foe.hp))


def choices(book: Book, state: State, task: Task) -> list[Action]:
    who = _in_the_ranks(state, task.who)
    if who is None or not endings.any_awake(state.foes):
        return [WAIT]
    return _with_last_warning(book, state, list(_orders_for(book, state, who)))


def _orders_for(book: Book, state: State, who: Fighter) -> Iterator[Action]:
    """Only one who has no blow may wait, or one who might not want it: a dagger's one throw, or a blow at a friend."""
    held, reach = blows.weapon_for(book, who), blows.in_reach(who, state.foes)
    if held and not blows.in_hand(book, who, held):
        yield Action("strike", f"Change to the {book.weapons[held[0]].name}")
    elif held:
        arm = "Strike" if held == blows.FISTS else capital(book.weapons[held[0]].name)
        for foe in reach:
            warning = "" if foe.monster else warnings.of_wounds("The blow", blows.usual_blow(book, who, held), foe)
            yield Action(f"strike:{foe.id}", f"{arm} at {foe.name} (ST {foe.hp})", warning=warning)
    if _is_in_the_second_rank(who):
        yield from casting.offers(book, state, [who], "combat")
    if held is None or blows.is_thrown(book, held) or not [foe for foe in reach if foe.monster]:
        yield WAIT


def give(turn: Turn, task: Task, action: str, _: Answers) -> None:
    if not (who := _in_the_ranks(turn.state, task.who)):
        return
    verb, _colon, foe = action.partition(":")
    held = blows.weapon_for(turn.book, who)
    who.order, who.aim = "", foe if verb == "strike" else ""
    who.keeps_dagger = action == WAIT.id and blows.is_thrown(turn.book, held)
    if verb == "cast":
        spells.begin(turn, action)
    elif held and verb == "strike" and foe:
        blows.strike(turn, who, held, turn.state.get(foe))
    elif held and verb == "strike":
        blows.change_weapon(turn, who, held)


def targets(book: Book, state: State, task: Target) -> list[Action]:
    return _with_last_warning(book, state, list(casting.aims(book, state, task)))


def will_anyone_be_asked(book: Book, state: State, members: list[Fighter]) -> bool:
    """Whether one of them has a choice of order, however few foes are left by then."""
    behind = [who for who in members if _is_in_the_second_rank(who)]
    can_cast = casting.can_cast(book, state, behind, "combat")
    return can_cast or any(blows.is_thrown(book, blows.weapon_for(book, who)) for who in behind)


def _with_last_warning(book: Book, state: State, offers: list[Action]) -> list[Action]:
    """The last choice before the monsters strike carries the warning of what they could do."""
    if len(offers) == 1 or state.place_on_agenda("enemy") is None:
        return offers
    waiting = [task.who for task in state.agenda[1:] if isinstance(task, Task)]
    later = [who for who in state.party if who.id in waiting]
    if will_anyone_be_asked(book, state, later):
        return offers
    peril = warnings.of_the_monsters(book, state, later).next_phase
    if not peril:
        return offers
    return [offer if offer.id.startswith("cast:cease-fire:") else warnings.warned(offer, peril) for offer in offers]
