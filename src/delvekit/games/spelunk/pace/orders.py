"""Standing orders: ending a turn that has nothing left in it, and what the others do during an errand."""

from collections.abc import Sequence

from delvekit.core.actions import Action, Choice, Field, Option
from delvekit.core.pace import Sight, Step
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace.goals import verb_of
from delvekit.games.spelunk.rules import abilities, movement, world
from delvekit.games.spelunk.rules.sight import is_within
from delvekit.games.spelunk.state import State

ASK = Option("ask", "ask me")
SPENT_TURN = Choice("spent-turn", "A turn with nothing left to do", "end", (Option("end", "end it"), ASK))
THE_OTHERS = Choice("the-others", "The others, during a hero's errand", "wait", (Option("wait", "they wait"), ASK))


def orders(book: Book, state: State) -> Sequence[Field]:
    if state.phase != "cave":
        return ()
    return (SPENT_TURN, THE_OTHERS) if len(state.heroes) > 1 else (SPENT_TURN,)


def others_wait(sight: Sight[Book, State]) -> bool:
    return sight.orders.get(THE_OTHERS.id) == "wait"


def routine(sight: Sight[Book, State]) -> Step | None:
    """It never hands the turn to another hero, whom the rest of a walk would then move."""
    if "end" not in sight.actions or "left" in sight.actions or "right" in sight.actions:
        return None
    state = sight.known
    if sight.orders[SPENT_TURN.id] == ASK.id or state.waiting() or not (state.moved or state.acted):
        return None
    has_choice = any(_is_worth_asking(state, action) for action in sight.actions.values())
    return None if has_choice or _could_leap_to_something(sight.book, state) else Step("end")


def _is_worth_asking(state: State, action: Action) -> bool:
    if verb_of(action.id) == "consume":
        return state.hero.hp <= state.hero.max_hp / 2
    return not (action.aside or action.id == "end" or action.id.startswith("jump"))


def _could_leap_to_something(book: Book, state: State) -> bool:
    hero, g = state.hero, movement.ground(book, state, state.hero)
    if state.rooted:
        return False
    ends, touched, _ = movement.survey(g, movement.mover(book, hero), state.motion)
    if len(ends) > 1 or any(tile in touched for tile, _ in world.treasures(state, g.room)):
        return True
    targets = {
        "strike": [tile for foe in state.seen(hero.room) for tile in foe.tiles],
        "use": [tile for device in world.machinery(state, g.room) for tile in device.tiles],
    }
    return not state.acted and any(
        is_within(able.reach, tile, targets["strike" if kind == "strike" else "use"])
        for kind in ("strike", "open", "use", "break")
        for able in abilities.of(book, hero, kind)
        for tile in touched - {hero.tile}
    )
