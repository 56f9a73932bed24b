"""The skilled bot's dealings with the solver."""

from collections import Counter

from delvekit.games.spelunk.bots.positions import key
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.rules import world
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.rules.turn import NoLuck
from delvekit.games.spelunk.state import State

RUT = 3
"""A position that comes up in so many turns shows that the bot is getting nowhere."""


class Adviser:
    """Keeps to a piece of advice for as long as the game goes as foreseen. It loads the solver when first asked."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self._moves: dict[tuple[int, bytes], list[str]] = {}
        self._in_vain: set[tuple[object, ...]] = set()
        self._met, self._turn = Counter[bytes](), 0

    def next_move(self, state: State) -> list[str]:
        """The ids to play, the best first, if it has advice to keep to or the game is going round in a circle."""
        if state.turn < self._turn:  # it is another game
            self._met, self._in_vain = Counter(), set()
        position, is_new_turn, self._turn = key(self.book, state), state.turn != self._turn, state.turn
        if wishes := self._moves.get((state.turn, position)):
            return wishes
        self._moves = {}
        self._met[position] += is_new_turn
        return self.ask(state) if self._met[position] >= RUT else []

    def ask(self, state: State) -> list[str]:
        """It does not ask twice in one room, with nothing changed, if that has led nowhere.

        At the brisk pace, an errand stands in for the moves as far as the next room with a platform.
        """
        from delvekit.games.spelunk.bots.advice import advise

        hero, cave = state.hero, (state.cave, len(state.monsters), state.switched, state.broken, state.spotted)
        plight = cave, hero.name, hero.items, tuple((other.room, other.fate) for other in state.heroes)
        if plight in self._in_vain or not (advice := advise(self.book, state)):
            self._in_vain.add(plight)
            return []
        after, steps = state.copy(), []
        for move in advice.moves:
            steps.append(((after.turn, key(self.book, after)), after.hero.room, move))
            KERNEL.apply(self.book, after, move, {}, NoLuck())
        errands, ahead = ["home"] if advice.deed.verb == "exit" else [], advice.deed.spot[0]
        rooms = [room for _, room, _ in steps]
        for number, (position, room, move) in reversed(list(enumerate(steps))):
            self._moves[position] = [move] if ahead in rooms[:number] else [*errands, f"return:{ahead}", move]
            ahead = room if world.room_of(self.book, state, room).platforms else ahead
        return self._moves.get((state.turn, key(self.book, state)), [])
