"""The settings of generated quests: new words for the bundled encounters and items, and tales to tell with them."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from delvekit.games.pagequest.content.schema import Memory
from delvekit.packs.files import parse, read_text
from delvekit.packs.schema import Record

NAMES = ("wreck", "theatre", "abbey")
Place = tuple[str, str]
"""A chamber's name and text."""


class Words(Record):
    """For an item or an encounter. An enemy has a voice, and `labels` and `outcomes` go by an option's id."""

    name: str
    text: str
    figure: str = ""
    tint: str = ""
    labels: dict[str, str] = {}
    outcomes: dict[str, str] = {}
    pronoun: Literal["it", "he", "she"] = "it"
    wounded: tuple[str, ...] = ()
    slain: str = ""
    flees: str = ""

    def looks(self) -> dict[str, Any]:
        """What it changes of the thing itself."""
        return {key: getattr(self, key) for key in ("name", "text", "figure", "tint") if getattr(self, key)}


class Tale(Record):
    """The prize lies in the `vault`, and the villain waits in the `lair`. The last three tell what became of it."""

    name: str
    blurb: str
    briefing: str
    ending: str
    failure: str
    prize: Words
    villain: Words
    lair: Place
    vault: Place
    if_slain: str
    if_waiting: str
    if_unseen: str


class Setting(Record):
    entrance: Place
    places: tuple[Place, ...]
    memories: tuple[Memory, ...]
    items: dict[str, Words]
    encounters: dict[str, Words]
    tales: tuple[Tale, ...]


@cache
def setting(name: str) -> Setting:
    path = Path(__file__).with_name(f"{name}.toml")
    return msgspec.convert(parse(path.name, read_text(path)), Setting)
