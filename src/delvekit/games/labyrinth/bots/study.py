"""Labyrinth on the bench. Its weapons count as items, and its races of apprentices as classes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from delvekit.core.dice import Dice
from delvekit.core.study import Key, Seen, Study, Subject, Trial, amended, held_in, rewritten
from delvekit.games.labyrinth.content.book import HEALING, Book
from delvekit.games.labyrinth.content.effects import Effect
from delvekit.games.labyrinth.content.schema import Item, Profile, Spell
from delvekit.games.labyrinth.rules import marching, studies
from delvekit.games.labyrinth.rules.events.fights import Attack, Met
from delvekit.games.labyrinth.rules.events.finds import Found, MagicWeapon, Taken
from delvekit.games.labyrinth.rules.events.magic import Cast
from delvekit.games.labyrinth.rules.events.tales import AllyJoined
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Fighter, Give, State


def subjects(book: Book) -> Iterator[Subject]:
    content = book.content
    yield from (Subject("item", item.id, item.name) for item in content.items)
    yield from (Subject("item", weapon.id, weapon.name, optional=True) for weapon in book.arms if len(book.arms) > 1)
    yield from (Subject("spell", spell.id, spell.name, optional=not spell.in_play_only) for spell in content.spells)
    yield from (Subject("class", race.id, race.race, optional=True) for race in content.races if len(content.races) > 1)
    yield from (Subject("hero", hero.id, hero.name, optional=True) for hero in content.heroes)
    yield from (Subject("creature", monster.id, monster.name) for monster in content.monsters)


def uses(book: Book, move: Seen[State]) -> Iterator[Key]:
    """A spell comes up when somebody learns it. What the monsters cast and wield is not counted."""
    knew = {key for who in move.before.party for key in who.known}
    yield from (("spell", key) for key in {key for who in move.after.party for key in who.known} - knew)
    if move.is_start:
        yield from _set_out_with(book, move.after)
    verb, source, *_ = *move.action.split(":"), ""
    if verb in ("cast", "drink") and source in book.items:
        yield "item", source
    ours = {who.name for who in move.before.party if not who.monster}
    for event in move.events:
        if isinstance(event, Met):
            yield from (("creature", monster.id) for monster, _ in event.whom)
        elif isinstance(event, AllyJoined):
            yield "creature", event.kind_id
        elif isinstance(event, Attack) and event.attacker in ours:
            yield "item", event.weapon.id
        elif isinstance(event, Cast) and event.who in ours:
            yield "spell", event.spell.id
        elif isinstance(event, Found) and isinstance(event.what, MagicWeapon):
            yield "item", event.what.weapon.id
        elif isinstance(event, Taken):
            yield from (("item", item.id) for item in held_in(event, Item))


def _set_out_with(book: Book, state: State) -> Iterator[Key]:
    heroes = {hero.id for hero in book.content.heroes}
    for who in state.party:
        yield from (("item", kind) for kind, _ in who.weapons)
        if who.id in heroes:
            yield "hero", who.id
        else:
            yield from (("class", race.id) for race in book.content.races if race.race == who.race)


def given(book: Book, subject: Subject) -> Trial[Book, State] | None:
    """An item goes to the strongest, a spell to the best caster, and a hero takes the place of one drawn by lot."""
    content = book.content
    match subject.kind:
        case "item":
            return Trial(book, partial(_hand_over if subject.id in book.items else _arm, subject.id))
        case "spell":
            return Trial(book, partial(_teach, book.spells[subject.id]))
        case "class":
            races = sorted(content.races, key=lambda race: race.id != subject.id)
            return Trial(Book(replace(content, races=tuple(races))))
        case "hero":
            return Trial(book, partial(_bring_in, book, subject.id))
    return None


def withheld(book: Book, subject: Subject) -> Trial[Book, State]:
    content, key = book.content, subject.id
    match subject.kind:
        case "item" if key in book.items:
            return Trial(Book(amended(content, "items", key, effects=(), power=None, spell=None, charms=None)))
        case "item":
            return _without_weapon(book, key)
        case "spell":
            return Trial(Book(amended(content, "spells", key, in_play_only=True)), partial(_forget, key))
        case "class":
            return Trial(Book(replace(content, races=tuple(race for race in content.races if race.id != key))))
        case "hero":
            return Trial(book, partial(_leave_out, book, key))
    return Trial(Book(amended(content, "monsters", key, cb=0, st="1", rv=0, power=None, weapon=None)))


def _strongest(state: State) -> Fighter:
    return max(state.free, key=lambda who: who.st + who.cb)


def _hand_over(key: str, state: State, _: Dice) -> None:
    state.agenda = (Give(key, 0, _strongest(state).id), *state.agenda)


def _arm(kind: str, state: State, _: Dice) -> None:
    who = _strongest(state)
    who.weapons = (*who.weapons[:1], (kind, 0))


def _without_weapon(book: Book, kind: str) -> Trial[Book, State]:
    """Whoever would have it, or find it, has the weakest other weapon of its reach."""
    reach = book.weapons[kind].reach
    others = (weapon for weapon in book.arms if weapon.id != kind)
    plain = min(others, key=lambda weapon: (weapon.reach != reach, book.usual_wounds(weapon.id, 4))).id

    def change(part: object) -> object:
        if isinstance(part, Profile):
            return replace(part, weapons=tuple(dict.fromkeys(plain if key == kind else key for key in part.weapons)))
        return replace(part, key=plain) if isinstance(part, Effect) and (part.do, part.key) == ("item", kind) else part

    return Trial(Book(rewritten(book.content, change)))


def _teach(spell: Spell, state: State, _: Dice) -> None:
    """As a spell gained in play, which is beyond the count that the sun allows."""
    who = max(state.free, key=lambda who: (max(who.potential), who.st))
    who.known, who.usable, who.costs = (*who.known, spell.id), (*who.usable, spell.id), {spell.id: spell.cost}
    if spell.id in HEALING:
        who.add_uses(spell.id, 1)


def _forget(key: str, state: State, _: Dice) -> None:
    for who in state.party:
        who.known = tuple(other for other in who.known if other != key)
        who.usable = tuple(other for other in who.usable if other != key)
        who.costs = {other: cost for other, cost in who.costs.items() if other != key}


def _bring_in(book: Book, key: str, state: State, dice: Dice) -> None:
    heroes = {hero.id: hero for hero in book.content.heroes}
    _recast(book, state, dice.pick([who for who in state.party if who.id in heroes] or state.party), heroes[key], dice)


def _leave_out(book: Book, key: str, state: State, dice: Dice) -> None:
    """Another is drawn by lot or, in a pack with no more, an apprentice stands in."""
    others = [hero for hero in book.content.heroes if not state.find(hero.id)]
    _recast(book, state, state.get(key), dice.pick(others or book.content.races), dice)


def _recast(book: Book, state: State, who: Fighter, profile: Profile, dice: Dice) -> None:
    who.id, who.name, who.race = profile.id, profile.name, profile.race
    who.st, who.hp, who.rv, who.cb = profile.st, profile.st, profile.rv, profile.cb
    who.weapons, who.skills = tuple((kind, 0) for kind in profile.weapons), profile.skills
    who.potential, who.known = profile.potential, ()
    studies.learn_suggested(book, who)
    studies.prepare_suggested(Turn(book, state, dice, []))
    marching.put_the_strongest_in_front(state)


def gauges(book: Book, state: State) -> dict[str, int]:
    free = state.free
    return {"Health": sum(who.hp for who in free), "Characters": len(free), "Gold": sum(who.worth for who in free)}


STUDY = Study(subjects=subjects, uses=uses, given=given, withheld=withheld, gauges=gauges)
