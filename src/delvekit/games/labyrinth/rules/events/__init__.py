"""The kinds of event. `who` and `whom` are names, and `where` is a square of the maze."""

from delvekit.core.events import Event, TestResult, Tone
from delvekit.core.grammar import capital


class Worded(Event):
    """An event whose `words` may begin with a name, such as "the orc", that needs a capital there."""

    def words(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return capital(self.words())


class Boon(Worded):
    @property
    def tone(self) -> Tone:
        return "good"


class Setback(Worded):
    @property
    def tone(self) -> Tone:
        return "bad"

    @property
    def stops_walk(self) -> bool:
        return True


class Notice(Worded):
    @property
    def tone(self) -> Tone:
        return "note"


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


class Attempt(Worded, TestResult):
    """A test that the party hopes to pass."""

    @property
    def tone(self) -> Tone:
        return "good" if self.passed else "bad"

    @property
    def stops_walk(self) -> bool:
        return not self.passed
