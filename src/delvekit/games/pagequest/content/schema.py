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
    """A sign in the Tome, which a spell crosses off."""

    letter: Letter
    """The letter by which the Tome and the spells name it."""
    name: Name
    """What players call it."""
    strokes: Annotated[str, Meta(pattern=r"^[ML0-9. ]*\Z", max_length=200)] = ""
    """How the page draws it: the lines of an SVG path, in a square of side 10."""


class Spell(Record):
    """Magic that a move or an option can ask for."""

    id: Id
    """What moves and options call it."""
    name: Name
    """What players call it."""
    runes: Annotated[str, Meta(pattern=r"^[A-Z]{3,5}\Z")]
    """The letters of the three to five runes that casting it crosses off."""


class Move(Record):
    """A row of the Combat Table, which is read from the top."""

    letter: Letter
    """The letter by which an enemy's list of moves names it."""
    name: Name
    """What players call it."""
    type: Literal["attack", "defence"]
    """Whether it strikes or guards."""
    next: Letters = ""
    """The moves that the hero may play after it. With none, only enemies use it."""
    spell: Id | None = None
    """The spell that the hero must cast to play it."""
    intent: Line = ""
    """How an enemy's move to come is told, with its name in it: "casts Flame"."""
    yours: tuple[Name, ...] = ()
    """Ways to tell the hero's move, each to follow "you"."""
    theirs: tuple[Name, ...] = ()
    """Ways to tell an enemy's move, each to follow "it"."""


class Voice(Record):
    """The words for an enemy's fights. They bear on no rule."""

    id: Id
    """A name for this entry."""
    enemy: Name
    """The `name` of the combats that it speaks for."""
    pronoun: Literal["it", "he", "she"] = "it"
    """What sentences call the enemy."""
    acts: dict[Letter, tuple[Name, ...]] = {}
    """For a move's letter, this enemy's own ways to tell it."""
    intents: dict[Letter, Name] = {}
    """For a move's letter, how it is told when it is still to come."""
    wounded: tuple[Name, ...] = ()
    """Ways to tell that it is hurt."""
    slain: Line = ""
    """A sentence for its death."""
    flees: Line = ""
    """A sentence for when it runs out of moves and leaves."""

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
    """Something that the hero can find and carry."""

    id: Id
    """What finds and keys call it."""
    text: Prose
    """What the hero sees on finding it."""
    weapon: bool = False
    """Only one weapon can be carried."""
    stamina: Small = 0
    """The ST that it adds while it is carried. A weapon adds none."""
    free_rune: Letter | None = None
    """A rune that spells need not spend while this weapon is carried."""
    forbids: Letters = ""
    """The moves that cannot be played with this weapon."""
    doubles: Letters = ""
    """The attacks that deal 2 with this weapon."""
    wins: bool = False
    """Finding it wins the quest."""


class Option(Record):
    """A way to meet an event or open a door: at most one price, and then perhaps another encounter."""

    id: Id
    """A name for it, unlike that of the encounter's other options."""
    label: Name
    """The words in the menu."""
    cast: Id | None = None
    """A price: the spell to cast."""
    key: Id | None = None
    """A price: the item to be carrying. It is not used up."""
    stamina: Small = 0
    """A price: the ST to lose."""
    drop_item: bool = False
    """A price: any one item, left for good."""
    text: Prose = ""
    """What is told once it is chosen."""
    then: Id | None = None
    """The encounter that it leads to. A lock's options have none."""

    @property
    def prices(self) -> int:
        return sum(map(bool, (self.cast, self.key, self.stamina, self.drop_item)))


class Entry(Record, tag_field="kind", tag=str.lower):
    """The base of the Encounter Table's entries."""

    id: Id
    """Its number, by which chambers, doors and options name it. The map shows the first two characters."""


class Event(Entry):
    """Something that happens, and may then offer a choice."""

    name: Name
    """What players call it."""
    text: Prose
    """What the hero sees."""
    hurt: Small = 0
    """The ST that it takes at once."""
    restore: bool = False
    """It gives back all lost ST."""
    erase_runes: bool = False
    """It crosses off every rune."""
    options: tuple[Option, ...] = ()
    """The ways to meet it. One of them must have no price."""
    figure: Line = ""
    """How the page draws it, if its name does not say."""
    tint: Line = ""
    """The colour of its figure."""


class Combat(Entry):
    """An enemy, which plays its moves in order and then flees."""

    name: Name
    """What players call it, with no article."""
    text: Prose
    """What the hero sees."""
    moves: Annotated[str, Meta(pattern=r"^[A-Z]( [A-Z?])*\Z", max_length=2 * MAX_ROUNDS - 1)]
    """Its move in each round, as letters with spaces between. A "?" copies the hero's last move."""
    endurance: Annotated[int, Meta(ge=1, le=100)] | None = None
    """The damage that slays it. With none given, it has the hero's ST."""
    drains: bool = False
    """Its blows take a rune as well."""
    figure: Line = ""
    """How the page draws it, if its name does not say."""
    tint: Line = ""
    """The colour of its figure."""

    @property
    def rounds(self) -> int:
        return (len(self.moves) + 1) // 2

    def move(self, rounds_fought: int, heros_last: str) -> str:
        """The letter that it plays in the next round."""
        letter = self.moves[2 * rounds_fought]
        return heros_last if letter == COPY else letter


class Find(Entry):
    """An item that lies waiting."""

    item: Id
    """The id of the item."""


class Lock(Entry):
    """What keeps a door shut."""

    name: Name
    """What players call the door, such as "Bone door"."""
    text: Prose
    """What the hero sees on trying it."""
    options: Annotated[tuple[Option, ...], Meta(min_length=1)]
    """The ways to open it."""
    figure: Line = ""
    """How the page draws it, if its name does not say."""
    tint: Line = ""
    """The colour of its figure."""


Encounter = Event | Combat | Find | Lock


class Chamber(Record):
    """A room of the map, whose rows are A to M and whose columns are N to Z."""

    id: Id
    """Its number or name on the map."""
    name: Name
    """What players call it."""
    squares: Annotated[tuple[Block, ...], Meta(min_length=1)]
    """Its floor: single squares such as "GR", or blocks given by two corners, such as "GQ-HS"."""
    text: Prose = ""
    """What the hero sees on first coming in."""
    encounters: dict[Square, Id] = {}
    """The encounter on each numbered square. The nearest to the door is met first."""


class Door(Record):
    """A way between two chambers."""

    between: tuple[Square, Square]
    """The squares on its two sides."""
    lock: Id | None = None
    """The encounter of kind "lock" that keeps it shut."""


class Quest(Record):
    """How the adventure begins and ends."""

    briefing: Prose
    """What is told before the hero sets out."""
    ending: Prose
    """What is told when the winning item is found."""
    start: Square
    """The hero's first square."""
    quick_start: Annotated[tuple[ColumnNumber, ...], Meta(min_length=1)] = (1, 2, 3, 4, 5)
    """The columns of the Tome that `quick-start` crosses off, for 1 ST each."""


class Memory(Record):
    """A sentence that the ending adds if every condition given holds. The first three that hold are told."""

    text: Prose
    """What is told."""
    outcome: Literal["won", "lost"] = "won"
    """The ending that it belongs to."""
    cleared: Id | None = None
    """An encounter on a square, whose number is crossed out. An enemy's is once it is slain."""
    waiting: Id | None = None
    """An encounter on a square, whose chamber is mapped and whose number is still there."""
    unseen: Id | None = None
    """An encounter on a square, whose chamber was never entered."""
    carrying: Id | None = None
    """An item that the hero has."""
    stamina_at_most: Small | None = None
    """The most ST that the hero may have left."""
    runes_at_least: Annotated[int, Meta(ge=0, le=40)] = 0
    """The fewest runes that may be left."""
    runes_at_most: Annotated[int, Meta(ge=0, le=40)] | None = None
    """The most runes that may be left."""


class Content(Manifest, kw_only=True):
    """A PageQuest pack."""

    runes: tuple[Rune, ...]
    """The signs that the Tome is written in."""
    tome: Annotated[tuple[Column, ...], Meta(min_length=TOME_COLUMNS, max_length=TOME_COLUMNS)]
    """Ten columns, each the letters of four runes."""
    spells: tuple[Spell, ...] = ()
    """What can be cast."""
    combat_table: tuple[Move, ...]
    """The moves of a fight, from the top."""
    items: tuple[Item, ...]
    """What can be found. One of them must win the quest."""
    encounters: Annotated[tuple[Encounter, ...], Meta(max_length=200)]
    """The events, combats, finds and locks."""
    quest: Quest
    """The briefing, the ending and the first square."""
    chambers: tuple[Chamber, ...]
    """The rooms of the map."""
    doors: tuple[Door, ...] = ()
    """The ways between them."""
    index: dict[Square, Id] = {}
    """The chamber beyond each door's square, as the printed folio lists it. It may be left out."""
    voices: tuple[Voice, ...] = ()
    """Words of their own for enemies' fights."""
    memories: tuple[Memory, ...] = ()
    """What the ending remembers of the run."""
