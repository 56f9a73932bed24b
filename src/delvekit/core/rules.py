"""What a game gives to Delvekit: a `GameType` at its entry point, and `Rules` for any one pack."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from delvekit.core.actions import Action, Choice, Values
from delvekit.core.dice import Dice
from delvekit.core.events import Event
from delvekit.core.outline import Outline
from delvekit.core.pace import AnyPace
from delvekit.core.screen import Screen
from delvekit.core.view import Outcome, Term, View

State = TypeVar("State")
DIFFICULTIES = ("easy", "fair", "hard")

Verb = Literal["attack", "flee", "take", "drop", "use", "eat", "open", "search", "wait", "rest"]
Look = Literal["plain", "ember", "ink", "citadel", "cavern", "chart"]

PackFiles = tuple[tuple[str, str], ...]
"""A pack as it is kept in a save: each file's name and text."""

Progress = Callable[[str], None]
"""Is told, in a few words, how slow work is getting on."""

Strategy = Callable[[Any, Sequence[Action], Dice], Action]
"""A bot's mind. It is handed a disguised state, the legal actions, and dice of its own."""


class Rules(Protocol[State]):
    """A state machine over plain data that msgspec can encode. It holds the pack, and nothing of any one game."""

    @property
    def state_type(self) -> type[State]: ...

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        """The opening position, which offers `quick-start`. Any rolls made here are secret ones."""

    def actions(self, state: State) -> Sequence[Action]:
        """The legal actions, those of a group together. Empty only when there is an outcome."""

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        """Play a legal action, whose fields are filled and checked, by changing `state`."""

    def outcome(self, state: State) -> Outcome | None: ...

    def copy(self, state: State) -> State: ...

    def disguise(self, state: State, dice: Dice) -> State:
        """A copy in which all that the player cannot know is drawn anew."""

    def heading(self, state: State) -> str:
        """Who is where, in a line, for a list of saves."""

    def view(self, state: State) -> View:
        """What the player knows. The caller adds the actions and the outcome."""

    def route(self, state: State, place: str) -> Sequence[str]:
        """The actions that lead to one of the view's places. Raises `IllegalAction`, with the reason, for others."""


@dataclass(frozen=True)
class Report:
    """An answer for the command line, as one JSON object and in words."""

    data: Mapping[str, object]
    text: str


@dataclass(frozen=True, kw_only=True)
class GameType:
    """What the entry-point group `delvekit.games` points at."""

    name: str
    title: str
    blurb: str
    duration: str
    guide: tuple[tuple[str, str], ...]
    """The rules in brief, as topics and their text."""
    bundled_pack: Path
    """The default adventure. Its folder's name is its id."""
    more_packs: tuple[Path, ...] = ()
    """Further adventures, in the order in which they are offered."""
    rules: Callable[[PackFiles], Rules[Any]]
    """Decodes a pack. A save's own copy comes this way alone, so that a stricter `check` cannot strand it."""
    check: Callable[[PackFiles], str]
    """Sums up a sound pack in a line, with any warnings under it, or raises with all of its faults."""
    complete: Callable[[PackFiles], PackFiles] | None = None
    """Adds the files that a small pack falls back on, so that a save holds them. A whole pack comes back as it is."""
    strategies: Mapping[str, Callable[[Any], Strategy]]
    """The game's own bots by name, each made from its `Rules`."""
    source: Path
    """The folder of the game's code."""
    version: int | None = None
    """Raise it when a rule or the shape of the state changes: undo replays only moves that this version made.

    A game that gives none loses its players' undo whenever a file in `source` changes.
    """
    upgrade: Callable[[Any, Any, int], Any] | None = None
    """From `Rules`, a saved state as plain data, and the older `version` that saved it, plain data in today's shape."""
    starter: Path | None = None
    """A small, commented pack to begin from. By default it is `starter.toml` in `source`."""
    schema: type
    """The struct that its packs are decoded into."""
    observe: Callable[[Any], Sequence[float]]
    """From a state, 1 to 48 numbers of about -1 to 1 for a learning agent. Like a view, they hold no secret."""
    carries: str = ""
    """What goes on from a finished game into a new one, such as "heroes", if anything does."""
    has_dice: bool = True
    """Without them, a player is offered neither odds nor table dice."""
    odds: Callable[[Any, Mapping[str, Any]], Report] | None = None
    """From `Rules` and the flags given to `odds`."""
    long_odds: Callable[[Any, Any, str], Sequence[tuple[str, Fraction]] | None] | None = None
    """From `Rules`, a state and an action, the chances of one that has too many rolls to list."""
    score: Callable[[Any, Any], int] | None = None
    """From `Rules` and a finished state, its score. Without one, a record counts what any game has."""
    par: Callable[[Any, Any], tuple[int, int, str] | None] | None = None
    """From `Rules` and a state, the par if there is one, how many have been taken, and of what, such as "turn"."""
    chance: Callable[[Any, Any], float | None] | None = None
    """From `Rules` and a live state, the exact chance to win with the best play, or None if it cannot be told."""
    hint: Callable[[Any, Any], Sequence[str]] | None = None
    """From `Rules` and a state, ever more telling advice."""
    solve: Callable[[Any, Mapping[str, Any]], Report] | None = None
    """From `Rules` and the flags given to `solve`."""
    generate: Callable[[int, str], PackFiles] | None = None
    """A new pack, from a seed and one of `DIFFICULTIES`."""
    tailor: Callable[[int, str, Mapping[str, object], Progress], PackFiles] | None = None
    """Used in place of `generate`, where the pack depends on the game's options or takes a while to make."""
    generates: str = "quest"
    """What players call a pack that it generates."""
    tailoring: Callable[[Any], Sequence[Choice]] | None = None
    """From `Rules`, what to ask a player first. Each answer goes to `tailor` and the game as the option of that id."""
    outline: Callable[[Any], Outline] | None = None
    """From `Rules`, the whole adventure laid open, secrets and all, for its author's preview."""
    key: Callable[[Any, Any], Hashable] | None = None
    """From `Rules` and a state with its secrets drawn anew, what tells it from other positions. By default, all."""
    study: str = ""
    """The name of a module whose `STUDY` is a `core.study.Study`, for the bench. Play never imports it."""
    learning: str = ""
    """The name of a module whose `ENCODING` is a kind of `core.learning.Encoding`, for its v1 environment."""
    importers: Mapping[str, Callable[[str, int], PackFiles]] = field(default_factory=dict)
    """By the name of another program's format, what makes a pack from the text of such a file and a seed."""
    keepsake: Callable[[Any], str] | None = None
    """From a state, its heroes as TOML. The option "heroes" takes that text back."""
    referee: Mapping[str, str] | None = None
    """The options that make it a tracker for a referee at a real table."""
    screen: Screen | None = None
    """What its tracker shows to players' seats. Without one, they see all that the referee does."""
    characters: Callable[[Any], Sequence[str]] | None = None
    """From a state, the names that its actions' `actor` may be, for players at a shared table to take."""
    pace: AnyPace | None = None
    """Its errands and standing orders, for rules that are an `Engine`. Without them, brisk is the same as full."""
    glossary: Callable[[Any, Any], Iterable[Term]] | None = None
    """From `Rules` and a state with its secrets drawn anew, every term of the rules and each thing in sight."""
    verbs: Mapping[Verb, tuple[str, ...]] = field(default_factory=dict)
    """For each ordinary verb, the ids of the actions that it may mean, or those ids up to a colon, likeliest first."""
    why_not: Callable[[Any, Any, Verb, str], str] | None = None
    """From `Rules`, a state with its secrets drawn anew, and a verb and its object that reach no action: why, or ""."""
    look: Look = "plain"
    """The mood of its page: palette, type, map and title picture."""
