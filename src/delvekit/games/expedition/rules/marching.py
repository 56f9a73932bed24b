"""The marching order: who goes where and holds the light, keeping the way, and losing sight of the front."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Option
from delvekit.core.grammar import listed
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import clock, lights
from delvekit.games.expedition.rules.events.clock import LightHandedOver
from delvekit.games.expedition.rules.events.party import Rejoined, Reordered, Straggled
from delvekit.games.expedition.rules.turn import USUAL, Answers, Turn
from delvekit.games.expedition.state import Flame, Member, State

KEEPING_SIGHT, STALE_TRAIL = 6, 3
POSTING = attrgetter("id", "name", "post")
PLACES = (
    Option("front", "Front", "Torchbearers and Vanguard: they find the way, and start in Melee"),
    Option("flank", "Flank", "Scouts and Navigators: warned of traps, they start in Near"),
    Option("rear", "Rear", "Candleholders and Wagoneers: they start in Distant"),
)


def as_options(book: Book, members: Iterable[Member]) -> tuple[Option, ...]:
    return tuple(Option(who.id, who.name, likeness=book.likenesses[who.calling]) for who in members)


def order_action(book: Book, state: State) -> Action:
    action = _ordering(*map(POSTING, state.party))
    if state.tracker or state.stragglers:
        return replace(action, fields=(*action.fields, *_who_holds_the_lights(book, state)))
    return action


@lru_cache(maxsize=64)
def _ordering(*postings: tuple[str, str, str]) -> Action:
    return Action("order", "Marching order", "Records", fields=tuple(Choice(*each, PLACES) for each in postings))


def _who_holds_the_lights(book: Book, state: State) -> Iterator[Choice]:
    hands = as_options(book, (who for who in state.party if not who.out))
    if state.tracker:
        for number, flame in enumerate(state.flames):
            if who := lights.holder(state, flame):
                yield Choice(f"holder_{number}", f"Who holds the {flame.kind}", who.id, hands)
    elif who := lights.bearer(state):
        able = as_options(book, state.up)
        yield Choice("bearer", "Who holds the light, and so no shield", who.id, able)


def set_order(turn: Turn, values: Answers) -> None:
    state = turn.state
    bearer, holders = lights.bearer(state), [lights.holder(state, flame) for flame in state.flames]
    for who in state.party:
        who.post = values[who.id]
    turn.tell(Reordered(tuple(who.name for who in state.party if who.post == "front")))
    if bearer and "bearer" in values:
        state.bearer = values["bearer"]
        if state.bearer != bearer.id:
            turn.tell(LightHandedOver(state.member(state.bearer).name))
    if state.tracker:
        state.flames = tuple(
            Flame(flame.kind, flame.rounds, values.get(f"holder_{n}", "")) for n, flame in enumerate(state.flames)
        )
        for flame, was in zip(state.flames, holders, strict=True):
            if was and flame.holder != was.id:
                turn.tell(LightHandedOver(state.member(flame.holder).name, flame.kind))


def keeps_the_way(turn: Turn, against: int = USUAL) -> bool:
    """The Vanguard's Check, off the trail or in the dark."""
    return turn.check(turn.state.vanguard, None, "a Check to keep the way", against).passed


def picks_up_trail(turn: Turn, days_old: int) -> bool:
    """A fresh trail is followed freely, and an old one takes a Check."""
    return days_old < STALE_TRAIL or turn.check(turn.state.vanguard, None, "a Check to pick up the trail").passed


def has_hand_for_shield(state: State, who: Member) -> bool:
    holds_the_light = state.stragglers and bool(state.flames) and who is lights.bearer(state)
    return not holds_the_light


def front_is_hard_to_see(book: Book, state: State) -> bool:
    """Underground, unless someone in front has more than a candle. Off the road, by night or in rough country."""
    if state.lost_since:
        return True
    if state.indoors:
        bearer = lights.bearer(state)
        is_bright = lights.reaches_next_door(state)
        return not (is_bright and bearer and bearer.post == state.vanguard.post)
    if state.in_town or state.cell in state.roads:
        return False
    return clock.is_benighted(state) or book.terrains[state.area.kind].look == "rough"


def hindmost(state: State) -> Member | None:
    """Of those who could straggle: neither the leading rank nor the bearer of a light."""
    bearer = lights.bearer(state) if state.flames else None
    behind = [who for who in state.in_order if who.post != state.vanguard.post and who is not bearer]
    return behind[-1] if behind else None


def keep_together(turn: Turn) -> None:
    """The campaign's optional rule, on each move."""
    state = turn.state
    if front_is_hard_to_see(turn.book, state) and (who := hindmost(state)):
        keep_sight(turn, who, KEEPING_SIGHT)
        if not who.astray:
            turn.play_down_the_check()


def keep_sight(turn: Turn, who: Member, against: int) -> None:
    if not turn.check(who, None, "a Check to keep sight of the front", against).passed:
        who.astray = True
        turn.tell(Straggled(who.name))


def regroup_actions(state: State, group: str) -> list[Action]:
    if not (state.stragglers or state.tracker):
        return []
    astray = [who.name for who in state.party if who.astray]
    return [Action("regroup", f"Find {listed(astray)} (a {clock.unit(state)})", group)] if astray else []


def regroup(turn: Turn) -> None:
    for who in turn.state.party:
        if who.astray:
            who.astray = False
            turn.tell(Rejoined(who.name))
