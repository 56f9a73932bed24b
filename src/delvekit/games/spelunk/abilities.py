"""What a hero or a monster can do, with treasures counted."""

from functools import lru_cache
from string import ascii_uppercase

from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.builder import FREE, free_ranks
from delvekit.games.spelunk.schema import Kind, Skill
from delvekit.games.spelunk.skills import MODIFIERS, Ability, ability
from delvekit.games.spelunk.state import Body

HEALTH = 10


def of(book: Book, body: Body, kind: Kind) -> tuple[Ability, ...]:
    return _all(book, body.skills, body.items, bool(body.monster))[kind]


def named(book: Book, body: Body, key: str) -> Ability | None:
    return next((able for kind in MODIFIERS for able in of(book, body, kind) if able.id == key), None)


def title(book: Book, able: Ability) -> str:
    """A further skill of one kind is lettered, since a number would read as its rank."""
    if able.id in book.treasures:
        return book.treasures[able.id].name
    number = able.id.partition("-")[2]
    return able.kind.title() + (f" {ascii_uppercase[int(number) - 1]}" if number else "")


@lru_cache(maxsize=512)
def _all(
    book: Book, skills: tuple[Skill, ...], items: tuple[str, ...], monster: bool
) -> dict[Kind, tuple[Ability, ...]]:
    """A hero has every skill, if only at rank 0."""
    held = [book.treasures[key] for key in dict.fromkeys(items)]
    found: dict[Kind, tuple[Ability, ...]] = {}
    for kind in MODIFIERS:
        boost = sum(
            item.skill.ranks for item in held if item.kind == "boost" and item.skill and item.skill.kind == kind
        )
        own = [(skill, 0 if monster else free_ranks(skills, n)) for n, skill in enumerate(skills) if skill.kind == kind]
        own = own or [(Skill(kind), FREE.get(kind, 0))] * (not monster)
        found[kind] = tuple(
            ability(f"{kind}-{n}" if n > 1 else kind, s, free + boost * (n == 1)) for n, (s, free) in enumerate(own, 1)
        )
        found[kind] += tuple(
            ability(i.id, i.skill, 0)
            for i in held
            if i.kind in ("skill", "one-use") and i.skill and i.skill.kind == kind
        )
    return found


def full_health(book: Book, body: Body) -> int:
    return HEALTH + max(
        [able.rank for able in of(book, body, "resist") if "anti-hazard-only" not in able.traits], default=0
    )


def resists(book: Book, body: Body, difficulty: int) -> bool:
    return any(able.rank >= difficulty for able in of(book, body, "resist") if "health-only" not in able.traits)


def with_trait(book: Book, body: Body, kind: Kind, trait: str) -> Ability | None:
    for able in of(book, body, kind):
        if trait in able.traits:
            return able
    return None
