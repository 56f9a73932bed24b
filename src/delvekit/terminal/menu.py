"""The first menu, and the list of saves."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from delvekit.core.grammar import counted
from delvekit.core.rules import DIFFICULTIES, GameType
from delvekit.play import library
from delvekit.play.catalogue import game_types, generated_edition
from delvekit.play.game import begin, load, new
from delvekit.play.library import Shelved
from delvekit.play.matching import Unclear, pick, tidy
from delvekit.play.session import Session
from delvekit.terminal.screen import Screen, usual_pace

SAVES_IN_MENU = 5


def describe(save: Shelved) -> str:
    name = library.id_of(save.path)
    if save.header is None:
        return f"{name}: {save.problem}"
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.header.saved_at))
    return f"{name}: {save.header.heading}; {save.header.standing}, {counted(save.header.moves, 'move')}, {when}"


def first_menu(screen: Screen) -> Session | None:
    """Carry on a game, or start one. None if the player wants neither."""
    offers = list(_offers(screen))
    screen.say("Delvekit", "place")
    index = _choose(screen, [(key, label) for key, label, _ in offers])
    return None if index is None else offers[index][2]()


def _offers(screen: Screen) -> Iterator[tuple[str, str, Callable[[], Session | None]]]:
    games, shelf = game_types(), library.shelf()
    for save in library.unfinished(shelf)[:SAVES_IN_MENU]:
        yield library.id_of(save.path), f"Carry on {describe(save)}", partial(Session.resume, save.path)
    for game in games:
        yield game.name, f"New game of {game.title} ({game.duration}). {game.blurb}", partial(_start, game)
    for game in games:
        if game.generate:
            yield f"new-{game.name}", f"A new quest for {game.title}, made for you", partial(_generate, game, screen)
        if game.referee:
            label = f"The tracker for {game.title} at a real table"
            yield "referee", label, partial(_start, game, options=game.referee)
        finished = (save for save in shelf if save.header and save.header.outcome and save.header.game == game.name)
        if game.carries and (past := next(finished, None)):
            label = f"More {game.title}, with any {game.carries} left from {library.id_of(past.path)}"
            yield f"more-{game.name}", label, partial(_start, game, past.path)


def _start(game: GameType, past: Path | None = None, options: Mapping[str, str] | None = None) -> Session:
    pace = "full" if options else usual_pace()
    return Session.begin(new(game.name, options=options, carry=load(past) if past else None, pace=pace))


def _generate(game: GameType, screen: Screen) -> Session | None:
    screen.say("How hard?")
    if (level := _choose(screen, [(name, name.title()) for name in DIFFICULTIES])) is None:
        return None
    screen.say("Making a quest, and proving that it can be won.", "note")
    return Session.begin(begin(generated_edition(game.name, None, DIFFICULTIES[level]), None, pace=usual_pace()))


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
