"""Torchlight on the bench. An item withheld is junk of the same weight, and a creature withheld is harmless."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.study import Key, Seen, Study, Subject, Trial, amended, held_in
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Talent
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.content.talents import RIVALS, TALENTS
from delvekit.games.torchlight.rules import carrying, events
from delvekit.games.torchlight.rules.bag import Bag
from delvekit.games.torchlight.state import Rerolling, State

JUNK = "(junk)"  # no pack can give this id


def subjects(book: Book) -> Iterator[Subject]:
    for item in book.items.values():
        if item.kind != "quest" and item is not book.first_of("torch"):
            yield Subject("item", item.id, item.name, optional=item in book.shop)
    yield from (Subject("talent", key, name, optional=True) for key, (name, _) in TALENTS.items())
    yield from (Subject("hero", hero.id, hero.name, True, f"ready:{hero.id}") for hero in book.content.heroes)
    yield from (Subject("creature", creature.id, creature.name) for creature in book.creatures.values())


def uses(book: Book, move: Seen[State]) -> Iterator[Key]:
    """A weapon, and what is worn, is used in each round of a fight."""
    hero = move.after.hero
    if move.is_start:
        yield from (("item", key) for key in set(hero.gear.owned))
        yield from (("talent", key) for key in hero.talents)
    if move.action == "reroll" and isinstance(move.before.phase, Rerolling):
        yield "talent", move.before.phase.talent
    for event in move.events:
        if isinstance(event, events.Met):
            yield "creature", event.creature.id
        elif isinstance(event, events.Round):
            yield from (("item", key) for key in (hero.gear.weapon, *hero.gear.worn))
        elif isinstance(event, events.LastStand):
            yield "talent", "skin-of-the-teeth"
        else:
            yield from (("item", item.id) for item in held_in(event, Item))


def given(book: Book, subject: Subject) -> Trial[Book, State] | None:
    """An item comes free and takes no room. A talent is one more, but it drives out its rivals."""
    if subject.kind == "item":
        return Trial(book, partial(_give, book, subject.id))
    if subject.kind == "talent":
        return Trial(book, partial(_teach, _talent(subject)))
    return None


def withheld(book: Book, subject: Subject) -> Trial[Book, State]:
    if subject.kind == "talent":
        return Trial(book, partial(_unteach, _talent(subject)))
    if subject.kind == "creature":
        harmless = {"cv": -99, "endurance": 1, "ignores_minor": False, "flees_at": 0, "tactics": ()}
        return Trial(Book(amended(book.content, "creatures", subject.id, **harmless)))
    item, other = book.items[subject.id], Book(book.content)
    junk = Item(id=JUNK, name="junk", kind="tool", text="", weightless=item.weightless, unique=item.unique)
    other.items[item.id] = other.items[JUNK] = junk
    other.options[JUNK] = replace(other.options[item.id], id=JUNK)
    return Trial(other, partial(_take_away, other, item))


def _talent(subject: Subject) -> Talent:
    return next(talent for talent in TALENTS if talent == subject.id)


def _give(book: Book, key: str, state: State, _: Dice) -> None:
    state.hero.gear = carrying.gaining(book, state.hero.gear, key, bought=True)


def _take_away(book: Book, item: Item, state: State, _: Dice) -> None:
    """A hero who set out with this weapon has the shop's plainest instead."""
    hero = state.hero
    while item.id in hero.gear.owned:
        hero.gear = carrying.losing(hero.gear, item.id)
    others = [weapon for weapon in book.shop if weapon.kind == "weapon" and weapon.id != item.id]
    if item.kind == "weapon" and not hero.gear.weapon and others:
        plainest = min(others, key=lambda weapon: (abs(weapon.cv), -weapon.max_damage, weapon.cost))
        hero.gear = carrying.gaining(book, hero.gear, plainest.id, bought=True)


def _teach(talent: Talent, state: State, dice: Dice) -> None:
    for rival in (rival for rivals in RIVALS if talent in rivals for rival in rivals):
        _unteach(rival, state, dice)
    state.hero.talents += (talent,)
    state.hero.mastery |= talent == "weaponmastery"


def _unteach(talent: Talent, state: State, _: Dice) -> None:
    state.hero.talents = tuple(other for other in state.hero.talents if other != talent)
    state.hero.mastery &= talent != "weaponmastery"


def gauges(book: Book, state: State) -> dict[str, int]:
    bag = Bag(book, state.hero.gear)
    food = sum(item.heals for item in bag.of_kind("food"))
    return {"Health": max(0, state.hero.endurance), "Food, in health": food, "Torches": bag.torches}


STUDY = Study(subjects=subjects, uses=uses, given=given, withheld=withheld, gauges=gauges)
