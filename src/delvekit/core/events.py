"""Events: what a move did, as data that is worded only when somebody reads it."""

from typing import Literal

from msgspec import Struct

Tone = Literal["story", "place", "good", "bad", "note", "ending"]


class Cue(Struct, frozen=True, omit_defaults=True):
    """What an event looks and sounds like. `who` and `whom` are ids of fighters or tokens, and `amount` is health."""

    kind: Literal["step", "door", "blow", "miss", "spell", "heal", "death", "treasure", "danger"]
    who: str = ""
    whom: str = ""
    amount: int = 0
    side: Literal["left", "right", ""] = ""  # where it is, for the ear: west is left


class Event(Struct, gc=False):
    """Something that happened. `str(event)` is its sentence.

    Its fields are the facts: `who` did it, to `whom`, by what `amount`, and `where`. It is worded late, so they hold
    names, numbers and content, and never a part of the state that may change.
    """

    def __str__(self) -> str:
        raise NotImplementedError

    @property
    def kind(self) -> str:
        return type(self).__name__

    @property
    def why(self) -> str:
        """The dice and the rule that decided it, or nothing if it speaks for itself."""
        return ""

    @property
    def tone(self) -> Tone:
        return "story"

    @property
    def detail(self) -> bool:
        """Whether another event sums this one up, so that it need only be shown on request."""
        return False

    @property
    def chapter(self) -> str:
        """The heading of the part of the story that this event opens, if it opens one."""
        return ""

    @property
    def stops_walk(self) -> bool:
        """Whether a player who is walking to a far place would want to choose again."""
        return False

    @property
    def in_passing(self) -> bool:
        """Whether it only names a place reached. A walk tells this of its last step alone."""
        return False

    @property
    def cue(self) -> Cue | None:
        return None

    @property
    def cause_of_loss(self) -> str:
        """If this kills a hero or loses the game, what did it, in a few words with no name or figure of the moment."""
        return ""

    @property
    def place_of_loss(self) -> str:
        """With a `cause_of_loss`, the place by the name that its author gave it. By default, the title of the map."""
        return ""


class Boon(Event):
    """Something good for the player."""

    @property
    def tone(self) -> Tone:
        return "good"


class Setback(Event):
    """Something bad for the player, at which a walk stops."""

    @property
    def tone(self) -> Tone:
        return "bad"

    @property
    def stops_walk(self) -> bool:
        return True


class TestResult(Event):
    """Dice rolled against a figure, by whatever rule the game has for it."""

    @property
    def passed(self) -> bool:
        raise NotImplementedError

    @property
    def verdict(self) -> str:
        return "passes" if self.passed else "fails"


class Said(Event):
    """Words that come ready made, from a pack."""

    text: str
    mood: Tone = "story"
    reason: str = ""

    def __str__(self) -> str:
        return self.text

    @property
    def why(self) -> str:
        return self.reason

    @property
    def tone(self) -> Tone:
        return self.mood


class Note(Event):
    """A small happening: a sentence with a {} for each of its `facts`, put together only when it is read."""

    sentence: str
    facts: tuple[object, ...] = ()
    mood: Tone = "story"
    reason: str = ""

    def __str__(self) -> str:
        text = self.sentence.format(*self.facts)
        return text[:1].upper() + text[1:]

    @property
    def why(self) -> str:
        return self.reason.format(*self.facts)

    @property
    def tone(self) -> Tone:
        return self.mood


class Aside(Event):
    """An event that another sums up."""

    event: Event

    def __str__(self) -> str:
        return str(self.event)

    @property
    def why(self) -> str:
        return self.event.why

    @property
    def detail(self) -> bool:
        return True

    @property
    def chapter(self) -> str:
        return self.event.chapter

    @property
    def stops_walk(self) -> bool:
        return self.event.stops_walk

    @property
    def cue(self) -> Cue | None:
        return self.event.cue

    @property
    def cause_of_loss(self) -> str:
        return self.event.cause_of_loss

    @property
    def place_of_loss(self) -> str:
        return self.event.place_of_loss


class Told(Struct, frozen=True, omit_defaults=True):
    """An event once worded. Saves keep these, so that any later version can read the story."""

    kind: str
    text: str
    why: str = ""
    tone: Tone = "story"
    detail: bool = False
    chapter: str = ""
    cue: Cue | None = None


def tell(event: Event | Told) -> Told:
    if isinstance(event, Told):
        return event
    return Told(event.kind, str(event), event.why, event.tone, event.detail, event.chapter, event.cue)
