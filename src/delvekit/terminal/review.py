"""Where did it go wrong? Worked out on a thread, so that the prompt stays free."""

import math
import threading
import time
from contextlib import suppress

from delvekit.core.errors import DelvekitError
from delvekit.play.review import Findings, Review
from delvekit.play.session import Session
from delvekit.terminal.screen import Screen

POLL_SECONDS = 0.05


class Background:
    def __init__(self, session: Session) -> None:
        self._review = Review(session)
        self._findings = self._review.findings()
        self._failure: DelvekitError | None = None
        self._is_stopped = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, seconds: float, at_most: float = math.inf) -> Findings:
        """For that long, or longer for the first round. Ctrl-C stops the work, and gives what is known."""
        start = time.monotonic()
        try:
            while self.is_running and time.monotonic() - start < (seconds if self._findings.rounds else at_most):
                time.sleep(POLL_SECONDS)
        except KeyboardInterrupt:
            self.stop()
        if self._failure:
            raise self._failure
        return self._findings

    def stop(self) -> None:
        self._is_stopped = True
        with suppress(KeyboardInterrupt):
            self._thread.join()

    def _work(self) -> None:
        try:
            has_more = True
            while has_more and not self._is_stopped:
                has_more = self._review.step()
                self._findings = self._review.findings()
        except DelvekitError as failure:
            self._failure = failure


def show(findings: Findings, screen: Screen) -> None:
    if len(findings.points) > 1:
        marked = [turn.move for turn in findings.turning_points]
        screen.graph([(point.move, point.chance) for point in findings.points], marked)
    for number, turn in enumerate(findings.turning_points, 1):
        screen.say(
            f"{number}. {turn.words} {turn.odds}".strip(), "good" if turn.after.chance > turn.before.chance else "bad"
        )
    if findings.otherwise:
        screen.say(findings.otherwise)
    screen.say(findings.basis, "note")
