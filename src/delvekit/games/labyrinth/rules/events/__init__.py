"""The kinds of event. `who` and `whom` are names, and `where` is a square of the maze.

`who_id` and `whom_id` are those fighters' ids, for the stage.
"""

import zlib
from collections.abc import Sequence

from delvekit.core import events
from delvekit.core.events import Cue, Event, TestResult, Tone
from delvekit.core.grammar import capital, number_word, plural
from delvekit.games.labyrinth.state import Where

PARTY = "party"
"""The id of its token on the map."""
DANGER, TREASURE = Cue("danger"), Cue("treasure")


def one_of(wordings: Sequence[str], *facts: object) -> str:
    """The same facts always get the same words, and no die is rolled for them. With no wordings, it is empty."""
    return wordings[zlib.crc32(repr(facts).encode()) % len(wordings)] if wordings else ""


def spelt(count: int, noun: str = "") -> str:
    """As in "four" and "four corridors"."""
    number = number_word(count)
    return f"{number} {noun if count == 1 else plural(noun)}" if noun else number


class Worded(Event):
    """An event whose `words` may begin with a name, such as "the orc", that needs a capital there."""

    def words(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return capital(self.words())


class Boon(Worded, events.Boon): ...


class Setback(Worded, events.Setback): ...


class Alarm(Setback):
    @property
    def cue(self) -> Cue:
        return DANGER


class Windfall(Boon):
    @property
    def cue(self) -> Cue:
        return TREASURE


class Notice(Worded):
    @property
    def tone(self) -> Tone:
        return "note"


class Interlude(Worded):
    text: str

    def words(self) -> str:
        return self.text


class Tip(Notice):
    text: str

    def words(self) -> str:
        return f"Tip: {self.text}"


class Passage(Worded):
    @property
    def tone(self) -> Tone:
        return "place"

    @property
    def in_passing(self) -> bool:
        return True


class Ending(Worded):
    @property
    def tone(self) -> Tone:
        return "ending"


class Harm(Worded):
    """Done to `whom` by `who`, or by nobody in particular.

    The `cause` is the id of a monster, weapon, spell, table or item. A character who has turned is still `ours`.
    """

    whom: str
    ours: bool
    who: str
    cause: str

    @property
    def tone(self) -> Tone:
        return "bad" if self.ours else "good"

    @property
    def stops_walk(self) -> bool:
        return self.ours


class Loss(Harm):
    """Someone is out of the fight. Only a character's loss has a `culprit`."""

    where: Where
    whom_id: str = ""
    culprit: str = ""

    @property
    def cue(self) -> Cue:
        return Cue("death", whom=self.whom_id)

    @property
    def cause_of_loss(self) -> str:
        return self.culprit


class Attempt(Worded, TestResult):
    """A test that the party hopes to pass."""

    @property
    def tone(self) -> Tone:
        return "good" if self.passed else "bad"

    @property
    def stops_walk(self) -> bool:
        return not self.passed
