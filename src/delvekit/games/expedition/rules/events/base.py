"""The sorts of event. A sort settles how one is coloured, and what a walk or a fight's summary does with it."""

from delvekit.core.events import Event, Tone


class News(Event):
    """Something to take note of. It is told even where a fight's blows are summed up."""

    @property
    def tone(self) -> Tone:
        return "note"


class Ending(News):
    @property
    def tone(self) -> Tone:
        return "ending"


class Passage(Event):
    """It says where the party is, and no more."""

    @property
    def tone(self) -> Tone:
        return "place"

    @property
    def in_passing(self) -> bool:
        return True
