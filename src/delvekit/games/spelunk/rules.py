"""Spelunk as the Rules protocol sees it."""

from collections.abc import Mapping, Sequence

from msgspec import msgpack
from msgspec.structs import replace

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.events import Event
from delvekit.core.view import Outcome, View
from delvekit.games.spelunk import choices, heroes, lobby, loot, view, walks, world
from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.schema import Skill
from delvekit.games.spelunk.state import State
from delvekit.games.spelunk.turn import Turn

POSITIONS_KEPT = 20_000
ENCODE = msgpack.Encoder().encode


class Spelunk:
    state_type = State

    def __init__(self, book: Book) -> None:
        self.book = book
        self._offers: dict[tuple[bytes, tuple[Skill, ...]], tuple[Action, ...]] = {}

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        return lobby.opening(self.book, options, carry)

    def actions(self, state: State) -> Sequence[Action]:
        if state.outcome:
            return ()
        if state.phase in ("town", "shop") and (shop := loot.shop_here(self.book, state)):
            return tuple(loot.shop_actions(self.book, state, shop))
        if state.phase != "cave":
            return tuple(lobby.actions(self.book, state))
        # Working out aims and steps is most of a move's cost, and positions recur. They depend on all of the state
        # but the turn's number and the monsters of other rooms.
        # Skills would be the bulk of the key. A monster's follow from its kind, and the hero's are hashed.
        hero, heroes = state.heroes[state.active], state.heroes.copy()
        heroes[state.active] = replace(hero, skills=())
        monsters = [replace(monster, skills=()) for monster in state.monsters[hero.room]]
        key = ENCODE((replace(state, turn=0, heroes=heroes, monsters={}), monsters, [*state.monsters])), hero.skills
        offers = self._offers.get(key)
        if offers is None:
            if len(self._offers) >= POSITIONS_KEPT:
                self._offers.clear()
            offers = self._offers[key] = tuple(choices.actions(self.book, state))
        return offers

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        turn = Turn(self.book, state, dice, [])
        if state.phase == "cave":
            heroes.play(turn, action, values)
        elif action == "leave-shop":
            state.phase = "party" if state.phase == "town" else "cave"
            turn.say("The shopkeeper nods.")
        elif state.phase in ("town", "shop") and (shop := loot.shop_here(self.book, state)):
            loot.trade(turn, shop, *action.partition(":")[::2])
        else:
            lobby.play(turn, action, values)
        return turn.events

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def copy(self, state: State) -> State:
        return state.copy()

    def disguise(self, state: State, dice: Dice) -> State:
        """Without the monsters in hiding, or what a flawed Spot has secretly missed."""
        twin = state.copy()
        twin.monsters = {room: world.seen_monsters(self.book, twin, room) for room in twin.monsters}
        twin.verdicts = {pair: works for pair, works in state.verdicts.items() if pair.split()[1] != "spot"}
        return twin

    def heading(self, state: State) -> str:
        return (
            f"{', '.join(hero.name for hero in state.heroes) or 'no hero yet'}, {self.book.caves[state.cave].cave.name}"
        )

    def view(self, state: State) -> View:
        return view.view(self.book, state)

    def route(self, state: State, place: str) -> Sequence[str]:
        return walks.route(self.book, state, place)
