"""Spelunk on the bench. A treasure withheld is a mere valuable, and a monster withheld has no Strike."""

from collections.abc import Iterator, Sequence
from functools import partial

from delvekit.core.dice import Dice
from delvekit.core.study import Key, Options, Seen, Study, Subject, Trial, amended, held_in
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.schema import Treasure
from delvekit.games.spelunk.state import State

KEPT = ("one-use", "skill", "boost", "tonic", "quiver", "vigour")
"""The kinds of treasure that would serve in any cave, and so can be given at the entrance."""


def subjects(book: Book) -> Iterator[Subject]:
    for treasure in book.treasures.values():
        if treasure.kind != "goal":
            yield Subject("item", treasure.id, treasure.name, optional=treasure.id in book.content.town_sells)
    yield from (Subject("hero", hero.id, hero.name, True, f"ready:{hero.id}") for hero in book.heroes.values())
    yield from (Subject("creature", monster.id, monster.name) for monster in book.monsters.values())


def uses(book: Book, move: Seen[State]) -> Iterator[Key]:
    """A monster is met when its room is first entered."""
    for room, present in move.after.monsters.items():
        if room not in move.before.monsters:
            yield from (("creature", monster.monster) for monster in present)
    yield from (("item", treasure.id) for treasure in held_in(move.events, Treasure))


def given(book: Book, subject: Subject) -> Trial[Book, State] | None:
    if subject.kind == "item" and book.treasures[subject.id].kind in KEPT:
        return Trial(book, partial(_give, book.treasures[subject.id]))
    return None


def withheld(book: Book, subject: Subject) -> Trial[Book, State]:
    if subject.kind == "item":
        worthless = amended(book.content, "treasures", subject.id, kind="valuable", amount=0, skill=None)
        return Trial(Book(worthless), partial(_take_away, subject.id))
    skills = tuple(skill for skill in book.monsters[subject.id].skills if skill.kind in ("run", "jump"))
    return Trial(Book(amended(book.content, "monsters", subject.id, skills=skills, health=1)))


def _give(treasure: Treasure, state: State, _: Dice) -> None:
    hero = state.hero
    if treasure.kind == "vigour":
        hero.hp, hero.max_hp = hero.hp + treasure.amount, hero.max_hp + treasure.amount
    else:
        hero.items += (treasure.id,)


def _take_away(key: str, state: State, _: Dice) -> None:
    """Even a worthless key would open its door."""
    for hero in state.heroes:
        hero.items = tuple(other for other in hero.items if other != key)


def gauges(book: Book, state: State) -> dict[str, int]:
    living = [hero for hero in state.heroes if hero.fate in ("", "out")]
    return {"Health": sum(hero.hp for hero in living), "Treasures": sum(len(hero.items) for hero in living)}


def settings(book: Book, options: Options) -> Sequence[Options]:
    return [{"cave": cave, **options} for cave in book.caves]


STUDY = Study(subjects=subjects, uses=uses, given=given, withheld=withheld, gauges=gauges, settings=settings)
