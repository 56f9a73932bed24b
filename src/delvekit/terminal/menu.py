"""The first menu."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from delvekit.core.errors import DelvekitError
from delvekit.core.grammar import capital, sentence
from delvekit.core.rules import DIFFICULTIES, GameType, Progress
from delvekit.play import library, starts
from delvekit.play.catalogue import Adventure, edition, game_types, shelf_of
from delvekit.play.game import load, new
from delvekit.play.library import Shelved
from delvekit.play.matching import Unclear, pick, tidy
from delvekit.play.session import Session, short_seed
from delvekit.play.shelf import entry_of
from delvekit.terminal.lists import hall_lines, save_lines
from delvekit.terminal.screen import Screen, usual_pace

SAVES_IN_MENU = 5
SECONDS_BETWEEN_PROGRESS = 1

Offer = tuple[str, str, Callable[[], Session | None]]
"""An id, a label, and what gives the game to play, or None to come back to the first menu."""


class _Leave(Exception): ...


def describe(save: Shelved) -> str:
    return save_lines(entry_of(save))[0]


def first_menu(screen: Screen) -> Session | None:
    """Carry on a game, or start one. None if the player wants neither."""
    try:
        while True:
            screen.say("Delvekit", "place")
            if session := _take_one(screen, list(_offers(screen))):
                return session
    except (_Leave, EOFError):
        return None


def progress_on(screen: Screen) -> Progress:
    """A line a second at most, so that a screen reader can keep up."""
    said_at = -float("inf")

    def say(words: str) -> None:
        nonlocal said_at
        if time.monotonic() - said_at >= SECONDS_BETWEEN_PROGRESS:
            said_at = time.monotonic()
            screen.say(sentence(capital(words)), "note")

    return say


def _offers(screen: Screen) -> Iterator[Offer]:
    games, shelf = game_types(), library.shelf()
    for save in library.unfinished(shelf)[:SAVES_IN_MENU]:
        yield library.id_of(save.path), f"Carry on {describe(save)}", partial(Session.resume, save.path)
    for game in games:
        size = f"{1 + len(game.more_packs)} adventures" if game.more_packs else game.duration
        yield game.name, f"New game of {game.title} ({size}). {game.blurb}", partial(_adventure, game, screen)
    for game in games:
        if game.generate:
            label = f"A new {game.generates} for {game.title}, made for you"
            yield f"new-{game.name}", label, partial(_generate, game, screen)
        if game.referee:
            label = f"The tracker for {game.title} at a real table"
            yield "referee", label, partial(_start, game, options=game.referee)
        finished = (save for save in shelf if save.header and save.header.outcome and save.header.game == game.name)
        if game.carries and (past := next(finished, None)):
            label = f"More {game.title}, with any {game.carries} left from {library.id_of(past.path)}"
            yield f"more-{game.name}", label, partial(_start, game, past.path)
    yield "daily", "The daily delve, the same for everyone", partial(_daily, games, screen)
    yield "challenge", "A friend's challenge code", partial(_challenge, screen)
    yield "records", "Your records", partial(_records, screen)


def _adventure(game: GameType, screen: Screen) -> Session | None:
    shelf = shelf_of(game.name)
    if len(shelf) == 1:
        return _start(game)
    offers: list[Offer] = [(it.id, _described(it), partial(_start, game, adventure=it.id)) for it in shelf]
    if game.generate:
        offers.append(("new", f"A new {game.generates}, made for you", partial(_generate, game, screen)))
    screen.say("Which adventure?", "place")
    return _take_one(screen, offers)


def _described(adventure: Adventure) -> str:
    measures = ", ".join(filter(None, (adventure.duration, adventure.difficulty)))
    return f"{adventure.name}{f' ({measures})' if measures else ''}. {adventure.blurb}".strip()


def _start(
    game: GameType, past: Path | None = None, options: Mapping[str, str] | None = None, adventure: str | None = None
) -> Session:
    pace, carry = "full" if options else usual_pace(), load(past) if past else None
    return Session.begin(new(game.name, short_seed(), options=options, carry=carry, pace=pace, adventure=adventure))


def _generate(game: GameType, screen: Screen) -> Session | None:
    options = {}
    for question in game.tailoring(edition(game.name).rules) if game.tailoring else ():
        screen.say(f"{question.label}:", "place")
        answers = [(it.id, f"{it.label}: {it.help}" if it.help else it.label) for it in question.options]
        if (answer := _choose(screen, answers)) is None:
            return None
        options[question.id] = answers[answer][0]
    screen.say("How hard?", "place")
    if (level := _choose(screen, [(name, name.title()) for name in DIFFICULTIES])) is None:
        return None
    screen.say(f"Making a {game.generates}, and proving that it can be won.", "note")
    made = starts.generated(
        game.name, DIFFICULTIES[level], None, options, pace=usual_pace(), progress=progress_on(screen)
    )
    return Session.begin(made)


def _daily(games: Sequence[GameType], screen: Screen) -> Session | None:
    day = starts.today()
    begun = {
        save.header.game: save.path
        for save in reversed(library.unfinished(library.shelf()))
        if save.header and save.header.run.daily == day.isoformat() and not save.header.run.is_practice
    }

    def offer(game: GameType) -> Offer:
        if game.name in begun:
            return game.name, f"{game.title}: carry on today's", partial(Session.resume, begun[game.name])
        label = f"{game.title}: again, as practice" if starts.has_tried(game.name, day) else game.title
        return game.name, label, lambda: Session.begin(starts.daily(game.name, day, progress=progress_on(screen)))

    screen.say(f"The daily delve of {day}. Your first attempt at each game is the one that counts.", "place")
    return _take_one(screen, [offer(game) for game in games])


def _challenge(screen: Screen) -> Session | None:
    while tidy(line := screen.ask("The code (Enter to go back)")) not in ("", "back", "cancel"):
        if tidy(line) == "quit":
            raise _Leave
        try:
            game = starts.challenge(line, progress=progress_on(screen))
        except DelvekitError as refusal:
            screen.say(str(refusal), "bad")
        else:
            return Session.begin(game)
    return None


def _records(screen: Screen) -> None:
    from delvekit.play.hall import hall

    found = hall()
    for line in (*hall_lines(found), *found.problems):
        screen.say(line)
    screen.ask("Enter to go back")


def _take_one(screen: Screen, offers: Sequence[Offer]) -> Session | None:
    index = _choose(screen, [(key, label) for key, label, _ in offers])
    return None if index is None else offers[index][2]()


def _choose(screen: Screen, things: Sequence[tuple[str, str]]) -> int | None:
    """None to go back."""
    screen.choices([label for _, label in things])
    while True:
        line = screen.ask("", [key for key, _ in things])
        if tidy(line) in ("quit", "q", "exit"):
            raise _Leave
        if tidy(line) in ("back", "cancel"):
            return None
        try:
            if tidy(line) in ("help", ""):
                raise Unclear('Type a number from the list, "back" or "quit".')
            return pick(line, things, len(things))
        except Unclear as error:
            screen.say(str(error), "bad")
