"""Which spells each character knows, and which the sun allows. Spells gained in play are beyond both counts."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Picks
from delvekit.core.grammar import listed
from delvekit.games.labyrinth.content.book import SUNS, Book
from delvekit.games.labyrinth.rules.events.party import Prepared, Studied, SunRolled, with_player
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, State, Task

AS_SUGGESTED = Action("suggested", "Go on with these spells")
Offer = tuple[list[str], list[str]]
"""The spells to choose from, and those suggested."""


def roll_sun(turn: Turn) -> None:
    face = turn.d6("the dominant sun")
    turn.state.sun = (face - 1) // 2
    turn.tell(SunRolled(SUNS[turn.state.sun], face))


def _to_know(book: Book, who: Fighter) -> Offer:
    """A character knows as many spells as the highest digit of their potential."""
    lacking = max(who.potential) - len([key for key in who.known if key not in who.costs])
    if lacking <= 0:
        return [], []
    return _suggest(who, [key for key in book.studies if key not in who.known], lacking)


def _to_use(book: Book, state: State, who: Fighter) -> Offer:
    """Of those, they can use as many as the dominant sun's digit."""
    if not (digit := who.potential[state.sun]):
        return [], []
    return _suggest(who, sorted(set(who.known) - who.costs.keys(), key=list(book.spells).index), digit)


def _suggest(who: Fighter, pool: list[str], count: int) -> Offer:
    """Those last chosen come first, and then the pack's order."""
    favoured = [key for key in who.favoured if key in pool]
    return pool, list(dict.fromkeys(favoured + pool))[:count]


def learn_suggested(book: Book, who: Fighter) -> list[str]:
    _, spells = _to_know(book, who)
    who.known += tuple(spells)
    return spells


def prepare_suggested(turn: Turn) -> None:
    for who in turn.state.free:
        _, spells = _to_use(turn.book, turn.state, who)
        who.usable = (*spells, *who.costs)
        if spells:
            turn.tell(Prepared(who.name, tuple(turn.book.spells[key] for key in spells)))


def choices(book: Book, state: State, task: Task) -> Iterator[Action]:
    """Each caster has a suggestion, so the whole list is shown only for one who wants something else."""
    yield AS_SUGGESTED
    for who in state.free:
        pool, spells = _to_know(book, who) if task.do == "known-spells" else _to_use(book, state, who)
        if 0 < len(spells) < len(pool):
            options = tuple([book.spell_options[key] for key in pool])
            field = Picks("spells", f"Spells for {who.name}", tuple(spells), options, len(spells), least=len(spells))
            names = listed([book.spells[key].name for key in spells])
            label = f"Change for {with_player(who.name, state.player_of(who))}: {names}"
            yield Action(f"pick-spells:{who.id}", label, fields=(field,), actor=who.name)


def choose(turn: Turn, task: Task, action: str, values: Answers) -> None:
    book, state = turn.book, turn.state
    if action != AS_SUGGESTED.id:
        who = state.get(action.removeprefix("pick-spells:"))
        who.favoured = tuple(dict.fromkeys((*values["spells"], *who.favoured)))
        turn.then(task)
    elif task.do == "usable-spells":
        prepare_suggested(turn)
    else:
        for who in state.free:
            if spells := learn_suggested(book, who):
                turn.tell(Studied(who.name, tuple(book.spells[key] for key in spells)))
