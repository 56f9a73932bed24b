"""What a hero or a monster can do, with treasures counted."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_uppercase

from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.builds import FREE, free_ranks
from delvekit.games.spelunk.content.modifiers import MODIFIERS, Ability, ability
from delvekit.games.spelunk.content.schema import Kind, Skill, Treasure
from delvekit.games.spelunk.state import Body

BARE_HANDS: dict[Kind, Ability] = {
    "open": ability("open-0", Skill("open")),
    "use": ability("use-0", Skill("use")),
    "break": ability("break-0", Skill("break")),
}
"""Rank 0, which a hero keeps beside a skill with drawbacks."""


def of(book: Book, body: Body, kind: Kind) -> tuple[Ability, ...]:
    return _all(book, body.skills, body.items, bool(body.monster))[kind]


def every(book: Book, body: Body) -> dict[Kind, tuple[Ability, ...]]:
    return _all(book, body.skills, body.items, bool(body.monster))


def named(book: Book, body: Body, key: str) -> Ability | None:
    return next((able for ables in every(book, body).values() for able in ables if able.id == key), None)


def granted_by(item: Treasure) -> Ability | None:
    if item.skill and item.kind in ("skill", "one-use"):
        return ability(item.id, item.skill, once=item.kind == "one-use")
    return None


def title(book: Book, able: Ability) -> str:
    """A further skill of one kind is lettered, since a number would read as its rank."""
    if able.id in book.treasures:
        return book.treasures[able.id].name
    if able == BARE_HANDS.get(able.kind):
        return "bare hands"
    number = able.id.partition("-")[2]
    return able.skill.name or able.kind.title() + (f" {ascii_uppercase[int(number) - 1]}" if number else "")


@lru_cache(maxsize=512)
def _all(
    book: Book, skills: tuple[Skill, ...], items: tuple[str, ...], is_monster: bool
) -> dict[Kind, tuple[Ability, ...]]:
    held = [book.treasures[key] for key in items]
    granted = [able for item in dict.fromkeys(held) if (able := granted_by(item))]
    found: dict[Kind, tuple[Ability, ...]] = {}
    for kind in MODIFIERS:
        own = list(_own(kind, skills, _boost(kind, held), is_monster))
        if kind in BARE_HANDS and not is_monster and all(able.is_flawed for able in own):
            own.insert(0, BARE_HANDS[kind])
        found[kind] = (*own, *(able for able in granted if able.kind == kind))
    return found


def _boost(kind: Kind, held: list[Treasure]) -> int:
    """Boosts add up, two of one sort too."""
    return sum(item.skill.ranks for item in held if item.kind == "boost" and item.skill and item.skill.kind == kind)


def _own(kind: Kind, skills: tuple[Skill, ...], boost: int, is_monster: bool) -> Iterator[Ability]:
    """A hero has every skill, if only at rank 0. A boost goes to the first of its kind."""
    places = [index for index, skill in enumerate(skills) if skill.kind == kind]
    if not places and not is_monster:
        yield ability(kind, Skill(kind), FREE.get(kind, 0) + boost)
    for number, index in enumerate(places, 1):
        free = 0 if is_monster else free_ranks(skills, index)
        if number == 1:
            yield ability(kind, skills[index], free + boost)
        else:
            yield ability(f"{kind}-{number}", skills[index], free)


def top_rank(book: Book, body: Body, kind: Kind) -> int:
    return max([able.rank for able in of(book, body, kind)], default=0)


def with_trait(book: Book, body: Body, kind: Kind, trait: str) -> Ability | None:
    for able in of(book, body, kind):
        if trait in able.traits:
            return able
    return None


def full_health(book: Book, body: Body) -> int:
    ranks = [able.rank for able in of(book, body, "resist") if "anti-hazard-only" not in able.traits]
    return book.house.health + max(ranks, default=0)


def defences(book: Book, body: Body) -> tuple[Ability, ...]:
    """Seal makes Resist useless, like any skill but Run and Jump. The health that it gave stays."""
    return () if body.status == "seal" else of(book, body, "resist")


def resisting(book: Book, body: Body, difficulty: int) -> Ability | None:
    """The Resist that defeats a hazard: a lasting one if there is one. A hero always has plain rank 0."""
    if not difficulty and not body.monster and body.status != "seal":
        return ability("resist", Skill("resist"))
    enough = [able for able in defences(book, body) if able.rank >= difficulty and "health-only" not in able.traits]
    return min(enough, key=lambda able: able.once, default=None)


def immunity(book: Book, body: Body, status: str) -> Ability | None:
    proof = [able for able in defences(book, body) if status in able.immune]
    return min(proof, key=lambda able: able.once, default=None)
