"""Bots. None can peek: a strategy is shown only a state whose secrets were drawn anew, and never the game's dice."""

from delvekit.core.actions import Action
from delvekit.core.dice import Dice, checked_seed
from delvekit.core.errors import DelvekitError, IllegalAction, unknown
from delvekit.core.rules import Strategy
from delvekit.play.catalogue import Edition, game_type
from delvekit.play.game import Game

RANDOM = "random"
SALT = 0xB07B07B07B07B07B
"""Keeps a bot's dice apart from those of a game with the same seed."""


class Bot:
    """A player, from `delvekit.bot`."""

    def __init__(self, game: str, name: str, seed: int) -> None:
        self._type = game_type(game)
        self._name = str(name).strip().lower()
        if self._name != RANDOM and self._name not in self._type.strategies:
            raise DelvekitError(f"{self._type.title} has {unknown('bot', name, [RANDOM, *self._type.strategies])}")
        self._dice = Dice(checked_seed(seed) ^ SALT)
        self._minds: dict[Edition, Strategy] = {}

    def __copy__(self) -> "Bot":
        """One with the same dice to come, which has yet to think."""
        twin = object.__new__(Bot)
        twin._type, twin._name, twin._dice, twin._minds = self._type, self._name, Dice(self._dice.state), {}
        return twin

    def choose(self, game: Game) -> Action:
        """One of `game.actions()`. The game is not changed."""
        actions = game.actions()
        if not actions:
            raise IllegalAction("The game is over, so there is nothing to choose.")
        edition = game._edition
        if edition.game is not self._type:
            raise DelvekitError(f"This bot plays {self._type.title}, not {edition.game.title}.")
        if self._name == RANDOM:
            return self._dice.pick(actions)
        if edition not in self._minds:
            self._minds = {edition: self._type.strategies[self._name](edition.rules)}
        return self._minds[edition](edition.rules.disguise(game._state, self._dice), actions, self._dice)


def bot(game: str, name: str, seed: int = 0) -> Bot:
    """A bot for a game: "random" or "skilled"."""
    return Bot(game, name, seed)
