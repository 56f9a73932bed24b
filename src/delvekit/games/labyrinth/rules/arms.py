"""Which weapons a character carries. Nobody has more than two."""

from collections.abc import Iterator, Sequence

from delvekit.core.actions import Action, Choice
from delvekit.core.grammar import listed
from delvekit.games.labyrinth.content.book import Book, Held
from delvekit.games.labyrinth.rules.events.party import Rearmed
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, Give, State, Task

HANDS = 2


def choice_of_two(book: Book, suggested: Sequence[str], pair: str = "") -> tuple[Choice, Choice]:
    """Two weapons of different types. A `pair` of one type that is already carried may be kept."""
    firsts, seconds = book.first_weapons, book.second_weapons
    if len(firsts) == 1:
        pair = firsts[0].id
    if pair:
        first = second = pair
        seconds = tuple(free if free.id == pair else barred for free, barred in zip(firsts, seconds, strict=True))
    else:
        first, second, *_ = dict.fromkeys((*suggested, firsts[0].id, firsts[1].id))
    return Choice("first", "Primary weapon", first, firsts), Choice("second", "Second weapon", second, seconds)


def armoury(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("done", "Nobody else")
    for who in state.free:
        kinds = [kind for kind, _ in who.weapons]
        pair = kinds[0] if len(set(kinds)) < len(kinds) else ""
        has_magic = any(plus for _, plus in who.weapons)
        yield Action(
            f"arm:{who.id}",
            f"{who.name} ({listed(map(book.weapon_name, who.weapons)) or 'unarmed'})",
            warning="A magic weapon is lost unless you choose its kind again." if has_magic else "",
            fields=choice_of_two(book, kinds, pair),
            actor=who.name,
        )


def rearm(turn: Turn, task: Task, action: str, values: Answers) -> None:
    """Of each kind chosen, they keep the best that they had."""
    if action == "done":
        return
    who = turn.state.get(action.removeprefix("arm:"))
    old, who.weapons = list(who.weapons), ()
    for kind in (values["first"], values["second"]):
        held = max((held for held in old if held[0] == kind), default=None)
        who.weapons += (old.pop(old.index(held)) if held else (kind, 0),)
    turn.tell(Rearmed(who.name, tuple(map(turn.book.weapon_name, who.weapons))))
    turn.then(task)


def to_give_up(who: Fighter, kind: str = "") -> Held | None:
    """The weapon that must go to make room for one of this kind, or for a tapestry, which takes a hand too.

    The same kind goes first, then the plainer and less practised.
    """
    hands_used = len(who.weapons) + (1 if who.tapestry else 0)
    if hands_used < HANDS:
        return None
    return min(who.weapons, key=lambda held: (held[0] != kind, held[1] + who.skill(held[0])))


def trade(book: Book, who: Fighter, kind: str = "") -> str:
    """The end of a label that says which weapon must be left to make room."""
    held = to_give_up(who, kind)
    return f", and leaves the {book.weapon_name(held)}" if held else ""


def free_a_hand(who: Fighter, kind: str = "") -> Held | None:
    """Make room for one more, and return what had to go."""
    if held := to_give_up(who, kind):
        index = who.weapons.index(held)
        who.weapons = who.weapons[:index] + who.weapons[index + 1 :]
    return held


def make_room(turn: Turn, who: Fighter, kind: str = "") -> None:
    """A magic weapon that is put down is offered to the others."""
    if (held := free_a_hand(who, kind)) and held[1]:
        turn.then(Give(*held))
