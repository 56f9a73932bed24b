"""The first menu, and the list of saves."""

import time
from collections.abc import Sequence

from delvekit.core.grammar import counted, harmless
from delvekit.core.rules import DIFFICULTIES
from delvekit.play import library
from delvekit.play.catalogue import game_types, generated_edition
from delvekit.play.game import begin, new
from delvekit.play.library import Shelved
from delvekit.play.session import Session
from delvekit.terminal.matching import Unclear, pick, tidy
from delvekit.terminal.screen import Screen

SAVES_IN_MENU = 5


def describe(save: Shelved) -> str:
    name = harmless(save.path.stem)
    if save.header is None:
        return f"{name}: {save.problem}"
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.header.saved_at))
    standing = save.header.outcome or "in play"
    return f"{name}: {save.header.heading}; {standing}, {counted(save.header.moves, 'move')}, {when}"


def first_menu(screen: Screen) -> Session | None:
    """Carry on a game, or start one. None if the player wants neither."""
    saves, games = library.unfinished()[:SAVES_IN_MENU], game_types()
    things = [(harmless(save.path.stem), f"Carry on {describe(save)}") for save in saves]
    things += [(game.name, f"New game of {game.title} ({game.duration}). {game.blurb}") for game in games]
    endless = [game for game in games if game.generate]
    things += [(f"new-{game.name}", f"A new quest for {game.title}, made for you") for game in endless]
    screen.say("Delvekit", "place")
    index = _choose(screen, things)
    if index is None:
        return None
    if index < len(saves):
        return Session.resume(saves[index].path)
    if (index := index - len(saves)) < len(games):
        return Session.begin(new(games[index].name))
    screen.say("How hard?")
    if (level := _choose(screen, [(name, name.title()) for name in DIFFICULTIES])) is None:
        return None
    return Session.begin(begin(generated_edition(endless[index - len(games)].name, None, DIFFICULTIES[level]), None))


def _choose(screen: Screen, things: Sequence[tuple[str, str]]) -> int | None:
    screen.choices([label for _, label in things])
    while True:
        try:
            line = screen.ask("", [key for key, _ in things])
            if tidy(line) in ("quit", "q", "exit"):
                return None
            if tidy(line) in ("help", ""):
                raise Unclear('Type a number from the list, or "quit".')
            return pick(line, things, len(things))
        except Unclear as error:
            screen.say(str(error), "bad")
        except EOFError:
            return None
