"""The ending screen, and what its keys do."""

import math
import sys
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from delvekit.core.events import Told
from delvekit.play import starts
from delvekit.play.ending import ending
from delvekit.play.matching import tidy
from delvekit.play.session import Session
from delvekit.terminal import replay, review
from delvekit.terminal.menu import progress_on
from delvekit.terminal.screen import Screen

Choice = Callable[[Session], Session | None]
"""It gives the game to take up next, if there is one."""
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 10


class Afterwards:
    """No key is a number or a direction, so that one typed ahead, as the game ends, begins nothing."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._work: review.Background | None = None
        self._reviewed = ""

    def show(self, session: Session, story: Sequence[Told]) -> None:
        end = ending(session)
        self.screen.ending(story, session.view, end.maps, end.numbers)
        code = f"Challenge code: {end.record.challenge}" if end.record.challenge else end.record.why_no_challenge
        self.screen.say(" ".join((*end.news, code)))
        self.offer(session)

    def offer(self, session: Session) -> None:
        following, can_go_back = starts.adventure_after(session), session.earliest_move < session.game.moves
        keys = {
            "a": "Again",
            "d": not session.earliest_move and "Same dungeon",
            "v": following and f"Next adventure: {following.name}",
            "g": can_go_back and ("Where did it go wrong?" if session.game.outcome == "lost" else "Where was it won?"),
            "r": can_go_back and "Replay",
            "c": "Lines for a friend",
            "m": session.view.scene and "The whole map",
        }
        undo = "" if session.settings.ironman else '"undo", '
        self.screen.say(f'The game is over. Type "new" for another go, {undo}"why", "quit" or a letter:', "note")
        self.screen.keys({key: label for key, label in keys.items() if isinstance(label, str)})

    def choice(self, line: str) -> Choice | None:
        names: dict[tuple[str, ...], Choice] = {
            ("a", "again"): self.again,
            ("d", "same", "same dungeon"): starts.same_dungeon,
            ("v", "next", "next adventure"): starts.next_adventure,
            ("g", "review", "wrong", "where did it go wrong", "where was it won"): self._review,
            ("stop",): self._stop,
            ("r", "replay"): self._replay,
            ("c", "share", "code", "challenge", "lines for a friend"): self._share,
            ("m", "map", "the whole map"): self._maps,
        }
        return next((choice for words, choice in names.items() if tidy(line) in words), None)

    def again(self, session: Session) -> Session:
        return starts.again(session, progress_on(self.screen))

    def stop(self) -> None:
        if self._work:
            self._work.stop()

    def _review(self, session: Session) -> None:
        wait = 0
        if self._work is None or self._reviewed != session.position:
            self.stop()
            self._work, self._reviewed, wait = review.Background(session), session.position, FIRST_WAIT_SECONDS
            self.screen.say("Weighing the game's positions. Ctrl-C stops it.", "note")
        patience = wait and (LONGEST_WAIT_SECONDS if sys.stdin.isatty() else math.inf)
        review.show(self._work.wait(wait, patience), self.screen)
        if self._work.is_running:
            self.screen.say('The work goes on in the background. Type "g" for a finer picture, or "stop".', "note")

    def _stop(self, _: Session) -> None:
        was_running = self._work and self._work.is_running
        self.stop()
        self.screen.say('Stopped. "g" shows what was found.' if was_running else "Nothing is being worked out.", "note")

    def _replay(self, session: Session) -> Session | None:
        if (branch := replay.watch(session, self.screen)) is None:
            self.offer(session)
        return branch

    def _share(self, session: Session) -> None:
        end = ending(session)
        for line in end.share:
            self.screen.say(line)
        if end.record.why_no_challenge:
            self.screen.say(end.record.why_no_challenge, "note")

    def _maps(self, session: Session) -> None:
        maps = ending(session).maps
        if not maps:
            self.screen.say("There is no map yet.", "bad")
        for scene in maps:
            self.screen.map(replace(session.view, scene=scene))
