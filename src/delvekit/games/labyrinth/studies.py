"""Which spells each character knows, and which the sun allows."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Picks
from delvekit.core.grammar import listed
from delvekit.games.labyrinth.book import SUNS, Book
from delvekit.games.labyrinth.state import Fighter, State, Task
from delvekit.games.labyrinth.turn import Answers, Turn


def roll_sun(turn: Turn, _: Task) -> None:
    face = turn.d6("the dominant sun")
    turn.state.sun = (face - 1) // 2
    turn.say(
        "The {} sun rules.", SUNS[turn.state.sun], face, tone="note", why="A D6 of {1}: 1-2 red, 3-4 yellow, 5-6 blue."
    )


def _spells_for(book: Book, state: State, who: Fighter, which: str) -> tuple[list[str], list[str]]:
    """The spells to choose from, and those chosen so far. Spells gained in play are beyond both counts.

    Known: as many as the highest digit. Usable: the sun's digit, from those known.
    """
    if not any(who.potential):
        return [], []
    studied = sorted([key for key in who.known if key not in who.costs], key=book.spell_order.__getitem__)
    if which == "known":
        count = max(0, max(who.potential) - len(studied))
        pool = [key for key in book.studies if key not in who.known] if count else []
    else:
        pool, count = studied, who.potential[state.sun]
    liked = list(dict.fromkeys([key for key in who.favoured if key in pool] + pool)) if who.favoured else pool
    return pool, liked[:count]


def _named(book: Book, spells: list[str]) -> str:
    return listed(book.spells[key].name for key in spells)


def spell_choices(book: Book, state: State, task: Task) -> Iterator[Action]:
    """Each caster has a suggestion, so the whole list is shown only for one who wants something else."""
    yield Action("suggested", "Go on with these spells")
    for who in () if task.n else state.free:
        pool, picks = _spells_for(book, state, who, task.key)
        if 0 < len(picks) < len(pool):
            options = tuple([book.spell_options[key] for key in pool])
            field = Picks("spells", f"Spells for {who.name}", tuple(picks), options, len(picks), least=len(picks))
            label = f"Change for {who.name}{f' (player {who.player})' * (state.players > 1)}: {_named(book, picks)}"
            yield Action(f"pick-spells:{who.id}", label, fields=(field,))


def choose_spells(turn: Turn, task: Task, action: str, values: Answers) -> None:
    book, state = turn.book, turn.state
    if action != "suggested":
        who = state.get(action.partition(":")[2])
        who.favoured = tuple(dict.fromkeys((*values["spells"], *who.favoured)))
        turn.then(task)
        return
    for who in state.free:
        _, picks = _spells_for(book, state, who, task.key)
        if task.key == "known":
            who.known += tuple(picks)
            if picks and not task.n:
                turn.say("{} learns {}.", who.name, _named(book, picks))
        else:
            who.usable = (*picks, *who.costs)
            if picks:
                turn.say("{} can cast {}.", who.name, _named(book, picks))
