"""Games that a person has played, by way of a session."""

import delvekit
from delvekit.play.session import Session


def played(game, moves=5000, seed=0):
    session, bot = Session.begin(game), delvekit.bot(game.name, "skilled", seed)
    session.act("quick-start", {})
    while session.game.outcome is None and session.game.moves < moves:
        session.act(bot.choose(session.game).id, {})
    return session


def given_up(game=None, moves=1):
    session = played(game or delvekit.new("torchlight", 7), moves)
    session.resign()
    return session
