"""The prompt at which a game is stepped through."""

import re

from msgspec.structs import replace

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.events import Told
from delvekit.core.grammar import sentence
from delvekit.core.view import Fighter, Stage
from delvekit.play import library, telling
from delvekit.play.journal import journal
from delvekit.play.matching import Unclear, tidy
from delvekit.play.replay import Frame, frame, reel
from delvekit.play.session import Session
from delvekit.terminal.screen import Screen

HELP = (
    'Enter steps on, and "b" back. Type a move\'s number, +10, -10, "start" or "end" to jump. "play" plays on from '
    'here in a new save. There are also "chapters", "map", "sheet", "why", "journal" and "quit".'
)


def watch(session: Session, screen: Screen, start: int | None = None) -> Session | None:
    """Until the player leaves, or asks for a new game that goes on from the move in sight."""
    return _Replay(session, screen).run(start)


class _Replay:
    def __init__(self, session: Session, screen: Screen) -> None:
        self.session, self.screen, self.reel = session, screen, reel(session)
        self.now: Frame = frame(session, self.reel.first)

    def run(self, start: int | None) -> Session | None:
        notes = [f'{self.reel.why_no_more} Type "journal" for it.'] if self.reel.why_no_more else []
        self._go(self.reel.first if start is None else start, *map(telling.note, (*notes, HELP)))
        while True:
            try:
                line = self.screen.ask(f"Move {self.now.move} of {self.reel.last}", ("play", "chapters", "journal"))
                if tidy(line) in ("quit", "q", "exit", "cancel"):
                    return None
                if tidy(line) in ("play", "play on", "play on from here"):
                    return self._branch()
                self._take(line)
            except IllegalAction as refusal:
                self.screen.say(str(refusal), "bad")
            except EOFError:
                return None

    def _branch(self) -> Session:
        branch = self.session.play_on_from(self.now.move)
        old, new = library.id_of(self.session.path), library.id_of(branch.path)
        self.screen.say(
            f"You play on from move {self.now.move} in {new}, as practice. {old} is left as it was.", "note"
        )
        return branch

    def _take(self, line: str) -> None:
        now, first, last = self.now.move, self.reel.first, self.reel.last
        if number := re.fullmatch(r"(?:(?:go to|move) +)?([+-]?)([0-9]{1,9})", line.lower()):
            self._go(max(first, min(last, now + int(number[1] + number[2]))) if number[1] else int(number[2]))
            return
        match tidy(line):
            case "" | "n" | "next":
                self._go(now + 1)
            case "b" | "back" | "previous":
                self._go(now - 1)
            case "start" | "first":
                self._go(first)
            case "end" | "last":
                self._go(last)
            case "look" | "l":
                self._go(now, *map(telling.line, self.now.view.prose))
            case word:
                self._tell(word)

    def _tell(self, word: str) -> None:
        view = self.now.view
        match word:
            case "map" | "m" if view.scene:
                self.screen.map(view)
            case "sheet" | "i" if view.panels:
                self.screen.sheet(view)
            case "map" | "m" | "sheet" | "i":
                raise Unclear("There is none yet at this move.")
            case "why":
                move = self.session.look_back(self.now.move)[0]._last
                for told in telling.in_full(move) if move else [telling.line("Nothing has happened yet.")]:
                    self.screen.say(told.text, told.tone)
            case "chapters":
                marks = (f"{chapter.title}: move {chapter.move}." for chapter in self.reel.chapters)
                self.screen.say(" ".join(marks) or "This game has no chapters.")
            case "journal":
                self.screen.say(journal(self.session.game))
            case "help":
                self.screen.say(HELP, "note")
            case _:
                raise Unclear(f"{quoted(word)} means nothing in a replay. {HELP}")

    def _go(self, move: int, *more: Told) -> None:
        first, last = self.reel.first, self.reel.last
        if not first <= move <= last:
            why = self.reel.why_no_more if move < first else ""
            raise Unclear(f"The replay runs from move {first} to move {last}. {why}".strip())
        self.now = now = frame(self.session, move)
        heading = Told("Heading", sentence(f"Move {move}: {now.label or 'the opening'}"), tone="place")
        story = [heading, *(told for told in now.story if not told.detail)]
        where = (sentence(now.view.heading), *([_fight(now.view.stage)] if now.view.stage else []))
        self.screen.turn([*story, *more], replace(now.view, prompt=where), ())


def _fight(stage: Stage) -> str:
    return f"{'; '.join(map(_fighter, stage.friends))}. Against: {'; '.join(map(_fighter, stage.foes))}."


def _fighter(who: Fighter) -> str:
    return f"{who.name}, {who.health[0]} of {who.health[1]}" if who.health else who.name
