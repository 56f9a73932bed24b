"""Playing many games with a bot."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from delvekit.core.dice import MAX_SEED, checked_seed
from delvekit.core.grammar import counted
from delvekit.play.bots import bot
from delvekit.play.catalogue import StrPath, edition
from delvekit.play.game import Game, begin

MOVE_LIMIT = 5000


class Summary(Struct):
    game: str
    bot: str
    seed: int
    move_limit: int
    games: int = 0
    won: int = 0
    lost: int = 0
    unfinished: int = 0
    moves: int = 0

    def add(self, game: Game) -> None:
        self.games += 1
        self.won += game.outcome == "won"
        self.lost += game.outcome == "lost"
        self.unfinished += game.outcome is None
        self.moves += game.moves

    def __str__(self) -> str:
        return (
            f"The {self.bot} bot played {counted(self.games, 'game')} of {self.game} from seed {self.seed}.\n"
            f"Won {self.won} ({self.won / self.games:.1%}), lost {self.lost}, "
            f"unfinished at {self.move_limit} moves {self.unfinished}. A game took {self.moves / self.games:.0f} moves."
        )


def played_games(
    name: str,
    games: int,
    bot_name: str,
    seed: int,
    pack: StrPath | None = None,
    options: Mapping[str, object] | None = None,
    move_limit: int = MOVE_LIMIT,
) -> Iterator[Game]:
    """Games from `quick-start` to their end or the move limit. Game n and its bot both have the seed `seed + n`."""
    checked_seed(seed)
    chosen = edition(name, pack)
    for number in range(games):
        own_seed = (seed + number) & MAX_SEED
        game, player = begin(chosen, own_seed, options), bot(name, bot_name, own_seed)
        game.act("quick-start")
        while game.outcome is None and game.moves < move_limit:
            game.act(player.choose(game))
        yield game
