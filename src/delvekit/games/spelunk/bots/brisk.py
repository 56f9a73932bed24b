"""The skilled bot at the brisk pace: which errand a good player would choose."""

from collections.abc import Callable, Sequence

from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace import legs
from delvekit.games.spelunk.pace.errands import RETREAT
from delvekit.games.spelunk.pace.goals import verb_of
from delvekit.games.spelunk.pace.legs import Offer
from delvekit.games.spelunk.rules import abilities, monsters, world
from delvekit.games.spelunk.state import Body, State

NEAR = 4
"""How close a monster comes before it is dealt with."""
RIDE = 40
"""In the last quarter of every so many turns, it gives up on a ride that has led nowhere."""
FIGHT, GATHER, OPEN, EXPLORE, RETURN, PRIZE, HOME = range(7)


def errands(book: Book, state: State, is_wanted: Callable[[str], bool], *, is_leaving: bool) -> list[str]:
    """The ids that it would play, the best first: what is safe, by its kind, and then what costs least.

    `is_wanted` says whether a plain action on a barrier or a system is worth doing.
    """
    offers = legs.offers(book, state)
    wanted = (FIGHT, GATHER, HOME) if is_leaving else (FIGHT, GATHER, OPEN, EXPLORE, RETURN, PRIZE)
    ranks = {offer.goal.id: _rank(book, state, offer, is_wanted) for offer in offers}
    best = [offer for offer in offers if ranks[offer.goal.id] in wanted]
    best.sort(key=lambda it: (it.is_one_way, it.leg.risk.weight, ranks[it.goal.id], -_force(book, state, it)))
    if is_leaving and "home" not in ranks:
        return _by_lift(book, state, offers)
    wishes = [key for offer in best for key in (offer.goal.id, *offer.leg.steps[:1])]
    return [RETREAT, *wishes] if state.acted and best and best[0].leg.risk.weight else wishes


def _by_lift(book: Book, state: State, offers: Sequence[Offer]) -> list[str]:
    """Where the only platform is a harmless one, it rides until there is a way out. Others need the solver."""
    hero, rooms = state.hero, [world.room_of(book, state, key) for key in state.monsters]
    lifts = [(room, it) for room in rooms for it in room.platforms if world.is_running(state, it)]
    if len(lifts) != 1 or state.turn % RIDE >= RIDE * 3 // 4:
        return []
    room, lift = lifts[0]
    if room.pits or room.lava:
        return []
    if hero.room == room.id and (hero.x, hero.y + 1) in world.deck(state, lift):
        return ["end"]
    return [it.goal.id for it in offers if it.goal.id in (f"board:{lift.id}", f"return:{room.id}")]


def _force(book: Book, state: State, offer: Offer) -> float:
    """A whole fight is a little better than one blow of it."""
    verb, _, rest = offer.goal.id.partition(":")
    able = abilities.named(book, state.hero, rest.partition(":")[0]) if verb in ("attack", "fight") else None
    return able.rank / able.actions + (0.1 if verb == "fight" else 0) if able else 0


def _is_sure_to_drop(book: Book, foe: Body) -> bool:
    kind = book.monsters[foe.monster]
    return bool(kind.drops) and kind.drop_chance == 6


def _rank(book: Book, state: State, offer: Offer, is_wanted: Callable[[str], bool]) -> int | None:
    goal, verb, hero = offer.goal, verb_of(offer.goal.id), state.hero
    if verb == "home":
        return HOME
    if verb == "return" and any(_is_sure_to_drop(book, foe) for foe in state.seen(goal.room.id)):
        return PRIZE
    if goal.is_spare:
        return None
    if verb in ("attack", "fight"):
        foe = next(foe for foe in state.seen(hero.room) if foe.id == goal.subject)
        if _is_sure_to_drop(book, foe):
            return PRIZE if foe.asleep else FIGHT
        return FIGHT if not foe.asleep and monsters.gap(foe, hero) <= NEAR else None
    if verb == "take":
        keys = [key for tile, key in world.treasures(state, goal.room) if tile == goal.at]
        return PRIZE if any(book.treasures[key].kind == "goal" for key in keys) else GATHER
    if verb.startswith("go-"):
        return OPEN if is_wanted(goal.id.removeprefix("go-")) else None
    return {"explore": EXPLORE, "return": RETURN}.get(verb)
