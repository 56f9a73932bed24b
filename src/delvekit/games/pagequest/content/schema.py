"""The structs that a PageQuest pack is decoded into."""

from typing import Annotated, Literal

from msgspec import Meta

from delvekit.packs.schema import Id, Line, Manifest, Name, Named, Prose, Record

Letter = Annotated[str, Meta(pattern=r"^[A-Z]\Z")]
Letters = Annotated[str, Meta(pattern=r"^[A-Z]*\Z", max_length=26)]
Square = Annotated[str, Meta(pattern=r"^[A-M][N-Z]\Z")]
Block = Annotated[str, Meta(pattern=r"^[A-M][N-Z](-[A-M][N-Z])?\Z")]
Column = Annotated[str, Meta(pattern=r"^[A-Z]{4}\Z")]
Small = Annotated[int, Meta(ge=0, le=20)]
MAX_ROUNDS = 30
TOME_COLUMNS = 10
COPY = "?"
ColumnNumber = Annotated[int, Meta(ge=1, le=TOME_COLUMNS)]


class Rune(Record):
    letter: Letter
    name: Name
    strokes: Annotated[str, Meta(pattern=r"^[ML0-9. ]*\Z", max_length=200)] = ""  # lines in a square of side 10


class Spell(Record):
    id: Id
    name: Name
    runes: Annotated[str, Meta(pattern=r"^[A-Z]{3,5}\Z")]


class Move(Record):
    """A row of the Combat Table, which is read from the top. With no `next`, only enemies use it."""

    letter: Letter
    name: Name
    type: Literal["attack", "defence"]
    next: Letters = ""
    spell: Id | None = None
    intent: Line = ""  # an enemy's move to come, by its name: "casts Flame"
    yours: tuple[Name, ...] = ()  # ways to tell it, each to follow "you"
    theirs: tuple[Name, ...] = ()  # and to follow "it"


class Voice(Record):
    """The words for the fights of every `enemy` of this name. `acts` and `intents` go by a move's letter."""

    id: Id
    enemy: Name
    pronoun: Literal["it", "he", "she"] = "it"
    acts: dict[Letter, tuple[Name, ...]] = {}
    intents: dict[Letter, Name] = {}
    wounded: tuple[Name, ...] = ()
    slain: Line = ""
    flees: Line = ""

    @property
    def object(self) -> str:
        return _OBJECTS[self.pronoun]

    @property
    def possessive(self) -> str:
        return _POSSESSIVES[self.pronoun]


NO_VOICE = Voice("none", "enemy")
_OBJECTS = {"it": "it", "he": "him", "she": "her"}
_POSSESSIVES = {"it": "its", "he": "his", "she": "her"}


class Item(Named, kw_only=True):
    id: Id
    text: Prose
    weapon: bool = False
    stamina: Small = 0
    free_rune: Letter | None = None
    forbids: Letters = ""
    doubles: Letters = ""  # these attacks deal 2
    wins: bool = False


class Option(Record):
    """A way to meet an event or open a door: at most one price, and then perhaps another encounter."""

    id: Id
    label: Name
    cast: Id | None = None
    key: Id | None = None
    stamina: Small = 0
    drop_item: bool = False
    text: Prose = ""
    then: Id | None = None

    @property
    def prices(self) -> int:
        return sum(map(bool, (self.cast, self.key, self.stamina, self.drop_item)))


class Entry(Record, tag_field="kind", tag=str.lower):
    """The base of the Encounter Table's entries."""

    id: Id


class Event(Entry):
    name: Name
    text: Prose
    hurt: Small = 0
    restore: bool = False
    erase_runes: bool = False
    options: tuple[Option, ...] = ()
    figure: Line = ""
    tint: Line = ""


class Combat(Entry):
    """With no `endurance` it has the hero's ST. In `moves`, "?" copies the hero's last one."""

    name: Name
    text: Prose
    moves: Annotated[str, Meta(pattern=r"^[A-Z]( [A-Z?])*\Z", max_length=2 * MAX_ROUNDS - 1)]
    endurance: Annotated[int, Meta(ge=1, le=100)] | None = None
    drains: bool = False
    figure: Line = ""
    tint: Line = ""

    @property
    def rounds(self) -> int:
        return (len(self.moves) + 1) // 2

    def move(self, rounds_fought: int, heros_last: str) -> str:
        """The letter that it plays in the next round."""
        letter = self.moves[2 * rounds_fought]
        return heros_last if letter == COPY else letter


class Find(Entry):
    item: Id


class Lock(Entry):
    name: Name
    text: Prose
    options: Annotated[tuple[Option, ...], Meta(min_length=1)]
    figure: Line = ""
    tint: Line = ""


Encounter = Event | Combat | Find | Lock


class Chamber(Record):
    """`squares` are single ones, or blocks given by two corners. `encounters` go by square."""

    id: Id
    name: Name
    squares: Annotated[tuple[Block, ...], Meta(min_length=1)]
    text: Prose = ""
    encounters: dict[Square, Id] = {}


class Door(Record):
    between: tuple[Square, Square]
    lock: Id | None = None


class Quest(Record):
    briefing: Prose
    ending: Prose
    start: Square
    quick_start: Annotated[tuple[ColumnNumber, ...], Meta(min_length=1)]  # columns crossed off


class Content(Manifest, kw_only=True):
    runes: tuple[Rune, ...]
    tome: Annotated[tuple[Column, ...], Meta(min_length=TOME_COLUMNS, max_length=TOME_COLUMNS)]
    spells: tuple[Spell, ...]
    combat_table: tuple[Move, ...]
    items: tuple[Item, ...]
    encounters: Annotated[tuple[Encounter, ...], Meta(max_length=200)]
    quest: Quest
    chambers: tuple[Chamber, ...]
    doors: tuple[Door, ...]
    index: dict[Square, Id]
    voices: tuple[Voice, ...] = ()
