"""Which weapons a character carries. Nobody has more than two."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice
from delvekit.games.labyrinth.content.book import Book, Held
from delvekit.games.labyrinth.rules.events.party import Rearmed
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, Give, State, Task

HANDS = 2
NOBODY_ELSE = Action("done", "Nobody else")


def choice_of_two(book: Book, suggested: Sequence[str]) -> tuple[Choice, Choice]:
    """Two weapons of different types, if the pack has two."""
    if len(book.arms) == 1:
        return _choice_with_a_pair(book, book.arms[0].id)
    if len(suggested) < HANDS or suggested[0] == suggested[1]:
        suggested = list(dict.fromkeys((*suggested, *book.first_weapon)))
    return book.first_weapon[suggested[0]], book.second_weapon[suggested[1]]


def _choice_with_a_pair(book: Book, kind: str) -> tuple[Choice, Choice]:
    second = book.second_weapon[kind]
    options = tuple(replace(option, excludes=()) if option.id == kind else option for option in second.options)
    return book.first_weapon[kind], replace(second, options=options)


def armoury(book: Book, state: State) -> Iterator[Action]:
    """Two of a type that are already carried may be kept."""
    yield NOBODY_ELSE
    for who in state.free:
        kinds, names, warning = [], [], ""
        for held in who.weapons:
            kinds.append(held[0])
            names.append(book.weapon_name(held))
            if held[1]:
                warning = "A magic weapon is lost unless you choose its kind again."
        has_a_pair = len(kinds) == HANDS and kinds[0] == kinds[1]
        fields = _choice_with_a_pair(book, kinds[0]) if has_a_pair else choice_of_two(book, kinds)
        label = f"{who.name} ({' and '.join(names) or 'unarmed'})"
        yield Action(f"arm:{who.id}", label, warning=warning, fields=fields, actor=who.name)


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
