"""What a save keeps of a game beside its rules: how it began, what helped, and what was met on the way."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from delvekit.core.figures import Likeness
from delvekit.core.grammar import capital
from delvekit.core.pace import PaceName
from delvekit.core.view import View

LAST_DATE = 32_000_000_000  # in the year 2984; a later one cannot be shown everywhere
Time = Annotated[float, Meta(ge=0, le=LAST_DATE)]
Day = Annotated[str, Meta(pattern=r"^(2[0-9]{3}-[0-9]{2}-[0-9]{2})?\Z")]
Aid = Literal["undo", "hints", "table dice"]


class Recipe(Struct, frozen=True, omit_defaults=True):
    """All that begins the same game again, given its pack."""

    seed: int
    options: dict[str, str] = {}
    pace: PaceName = "full"
    version: int = 0
    """Of the rules that it began under."""
    is_carried: bool = False
    """Whether a finished game brought anything into it."""
    adventure: str = ""
    """The bundled adventure's id, if it is one."""
    difficulty: str = ""
    """Set if the pack was generated, from the same seed."""


class Run(Struct, frozen=True, omit_defaults=True):
    """One person's go at a game. Copies of its save share it, and so leave one record between them."""

    id: str = ""
    began_at: Time = 0
    daily: Day = ""
    is_practice: bool = False
    aids: tuple[Aid, ...] = ()
    ended_on: int = 0
    """The move with which a person ended the game. A program's ending is not noted, and so leaves no record."""
    ended_at: Time = 0
    cause: str = ""
    hero: str = ""
    place: str = ""
    party: tuple[str, ...] = ()
    """Those who stood together at the first meeting."""
    friends: tuple[str, ...] = ()
    """The ids that cues know the player's side by."""
    creatures: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    maps: dict[str, int] = {}
    """By its title, the last move after which each map was in sight."""
    likeness: Likeness | None = None
    """The hero's, or that of a party's first."""
    portraits: dict[str, Likeness] = {}
    """Of the creatures, as each first looked."""

    def helped_by(self, *aids: Aid) -> "Run":
        return structs.replace(self, aids=tuple(dict.fromkeys((*self.aids, *aids))))

    def having_seen(self, view: View, move: int) -> "Run":
        if not view.panels:
            return structs.replace(self, hero="", place="")
        friends = view.stage.friends if view.stage else ()
        party = self.party or tuple(friend.name for friend in friends)
        met, heroes = dict(_creatures(view, self.friends)), dict(_heroes_on_the_map(view))
        ours = (*(friend.likeness for friend in friends), *heroes.values())
        return structs.replace(
            self,
            likeness=self.likeness or next(filter(None, ours), None),
            portraits={name: look for name, look in met.items() if look} | self.portraits,
            hero=", ".join(party) if len(party) > 1 else view.panels[0].title,
            place=view.heading,
            party=party,
            friends=_joined(self.friends, (*(friend.id for friend in friends), *heroes)),
            creatures=_joined(self.creatures, met),
            places=_joined(self.places, _place(view.heading)),
            maps=self.maps | {view.scene.title: move} if view.scene else self.maps,
        )


def _joined(known: tuple[str, ...], more: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*known, *filter(None, more))))


def _heroes_on_the_map(view: View) -> Iterator[tuple[str, Likeness | None]]:
    if view.scene:
        kinds = {symbol.kind: symbol.likeness for symbol in view.scene.legend if symbol.role == "hero"}
        yield from ((t.id, t.likeness or kinds[t.kind]) for t in view.scene.tokens if t.kind in kinds)


def _creatures(view: View, friends: tuple[str, ...]) -> Iterator[tuple[str, Likeness | None]]:
    """Those on the stage, without what tells one from its fellows, and those that the map's legend names."""
    for foe in view.stage.foes if view.stage else ():
        if foe.id not in friends:
            yield capital(re.sub(r"^[Tt]he | ([A-Z]|[0-9]+)$", "", foe.name)), foe.likeness
    if view.scene:
        kinds = {symbol.kind: symbol for symbol in view.scene.legend if symbol.role == "foe"}
        for token in view.scene.tokens:
            if (symbol := kinds.get(token.kind)) and token.id and symbol.label.lower() in token.label.lower():
                yield symbol.label, token.likeness or symbol.likeness


def _place(heading: str) -> Iterator[str]:
    """The name that ends a heading. A place that has only a number goes by the part that it lies in."""
    name = heading.rpartition(": ")[2].partition(", ")[0]
    if not name[:1].islower():
        yield name
