"""Every term of the rules, and each thing that the hero has or can see, in a sentence or two."""

import re
from collections.abc import Iterator
from itertools import pairwise

from delvekit.core.grammar import capital, listed, many, sentence
from delvekit.core.kernel import Engine
from delvekit.core.view import Term
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Attribute
from delvekit.games.torchlight.content.form import ATTRIBUTES
from delvekit.games.torchlight.content.schema import Creature, Item
from delvekit.games.torchlight.content.talents import TALENTS
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.pace.stakes import chance
from delvekit.games.torchlight.rules import character, goals, moving
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Offered, State, Trial

TESTED: tuple[Attribute, ...] = ("strength", "agility", "luck", "intuition")
RULES = {
    "test, attribute test, attribute": "Roll a d10. The test passes if it shows your attribute or less.",
    "d10, die, dice": "A die with ten sides. Torchlight uses no other.",
    "round": "Both sides add a d10 to their combat value, and the lower is hurt. A tie hurts nobody.",
    "heavy blow, blow": "A round won by 4 or more. It usually deals 4, where a minor blow deals 1.",
    "minor blow": "A round won by 1 to 3. It usually deals 1.",
    "retreat, flee, caught": "Before the first round you may run, which can take one or two luck tests. If you fail, "
    "you are caught, and fight at -1.",
    "ambivalent": "Such a creature lets you retreat with no test.",
    "territorial": "To retreat from such a creature takes one luck test.",
    "persistent": "To retreat from such a creature takes two luck tests.",
    "averse, aversion": "A creature that is averse to a Sharyah leaves if you hold it out and pass an intuition test. "
    "If you fail, you must fight.",
    "blinded, blind": "A blinded foe fights at -8 for two rounds.",
    "disarmed, disarm": "You fight the next round at -3.",
    "warded, ward": "A Sharyah adds to your combat value for this fight.",
    "last stand": "With Skin of the Teeth, you have one more round at 0 endurance. Win the fight in it, or die.",
    "omen": "A change to your combat value for the next fight only.",
    "fatigue": "Dreya'dim Bane takes 1 strength for each fight with a Dreya'dim, until you eat.",
    "Dreya'dim": "Spectral creatures. Dreya'dim Bane helps against them, and Beast Slayer does not.",
    "Sharyah, talisman, stone": "A talisman with a power, which most often takes an intuition test to wake, and which "
    "some creatures cannot bear. You may hold three kinds: a fourth explodes.",
    "spent": "A Sharyah that has been tried, and has yet to recharge.",
    "talent, talents": "A knack that you choose when you make your character. You may have two.",
    "modifier, obstacle, doorway, hazard": "Something amiss in a room, which you see from its door. You may go in, or "
    "turn back.",
    "encounter": "Someone or something in a room. Most often it is a creature to fight or flee.",
    "search": "Some rooms allow one search, before you leave. It may turn up food, a talisman or trouble.",
    "trap": "Harm that a search or a slip can set off. Skin of the Teeth is no help against it.",
    "stairs, way down, level": "Stairs lead to the next level, which is harder. There is no way back up.",
    "sections recorded, section, record, shortcut, one-off room": "Rooms that come up only once go on your record. "
    "Enough of them, usually five, buy a way down, on a level where you have found no stairs.",
    "judgement call, judgement": "A room that does not fit the map is replaced by a passage with the same contents.",
    "group": "Below level 3, up to three creatures come together. You fight each in turn, with no rest between.",
    "free play": "Levels without end, and an objective of your choice in place of the quest.",
    "overloaded": "A Strong Back over a carry limit takes -1 to combat value and on agility tests.",
}


def glossary(rules: Engine[Book, State], state: State) -> Iterator[Term]:
    """What is at hand comes first, so that a part of a name means the thing in sight."""
    terms = [Term(term.names, told(rules.book, state, term.text)) for term in _terms(rules.book, state)]
    yield from terms
    if state.depth:
        yield from _scenery(rules.book, state, {word for term in terms for word in _words(" ".join(term.names))})


def _scenery(book: Book, state: State, taken: set[str]) -> Iterator[Term]:
    """A word of the present room or encounter, or two together, means the text that it comes from.

    Each name has an article, so that a choice or a row of the sheet with just that name still comes first.
    """
    room = state.room
    texts = [entry.text for entries in book.lists.values() for entry in entries.values() if entry.name == state.peril]
    if state.foe:
        texts.append(book.creatures[state.foe.meeting.creature].text)
    texts.append(book.sections[room.section].text)
    if modifier := book.modifiers.get(room.modifier):
        texts.append(modifier.text)
    for text in (told(book, state, written) for written in texts):
        words = _words(text)
        phrases = [(word,) for word in words] + list(pairwise(words))
        names = (" ".join(phrase) for phrase in phrases if min(map(len, phrase)) > 2 and not taken.issuperset(phrase))
        yield Term(tuple(f"the {name}" for name in names), text)


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


def _terms(book: Book, state: State) -> Iterator[Term]:
    if state.depth:
        yield from _in_sight(book, state)
    yield from _figures(book, state)
    yield from (Term(tuple(names.split(", ")), text) for names, text in RULES.items())
    gift = f"It is one-way, and restores {book.house.secret_door_heals} endurance once a level."
    yield Term(("secret door",), f"An exit that meets a blank wall. {gift}")
    yield from (Term((name,), f"{name}: {about}") for name, about in TALENTS.values())
    yield from (_item(item) for item in book.shop)
    yield from (Term((hero.name,), sentence(f"{hero.name}, {hero.text}")) for hero in book.content.heroes)


def _in_sight(book: Book, state: State) -> Iterator[Term]:
    bag, room = bag_of(book, state.hero.gear), state.room
    if state.foe:
        yield _creature(book, book.creatures[state.foe.meeting.creature], "foe", "it", "creature", "enemy")
    offered = [book.items[state.phase.item]] if isinstance(state.phase, Offered) else []
    lying = [book.items[thing.item] for place in state.rooms.values() for thing in place.floor]
    yield from (_item(item, bag.count(item)) for item in (*offered, *bag.items, *lying))
    yield Term(("weapon",), _item(bag.weapon).text)
    for place in (room, *state.rooms.values()):
        section = book.sections[place.section]
        yield Term((section.name, f"room {place.number}"), f"{section.name}, room {place.number}. {section.text}")
        if modifier := book.modifiers.get(place.modifier):
            lasting = wording.lasting(modifier, wording.weapon_bonuses(book, modifier.weapons))
            yield Term((modifier.name,), f"{modifier.name}. {modifier.text} {lasting}".strip())
        if waiting := moving.foe_waiting(place):
            yield _creature(book, book.creatures[waiting.creature])
    talents = listed(TALENTS[key][0] for key in state.hero.talents) or "no talents"
    yield Term((state.hero.name, "me", "myself", "hero"), f"You are {state.hero.name}, with {talents}.")
    if left := goals.steps_left(book, state):
        yield Term(("quest", "goal"), f"{book.content.quest.briefing} Next: {sentence(left[0].goal)}")


def _figures(book: Book, state: State) -> Iterator[Term]:
    """Each with its present value, once there is a hero."""
    hero, bag = state.hero, bag_of(book, state.hero.gear)

    def term(names: str, meaning: str, now: str) -> Term:
        return Term(tuple(names.split(", ")), f"{meaning} {now}" if state.depth else meaning)

    parts = character.combat_value(hero, bag)
    yield term(
        "combat value, CV, combat",
        "Combat value (CV) is strength plus agility plus bonuses. In a fight, each side adds a d10 to it.",
        f"Yours is {total(parts)}: {wording.terms(parts)}.",
    )
    yield term(
        "endurance, health, END, hp",
        "Endurance is your health: at 0 you die, and food restores it.",
        f"You have {hero.endurance} of {hero.max_endurance}.",
    )
    for attribute in TESTED:
        now = f"Yours is {getattr(hero, attribute)}, and passes {chance(book, state, Trial(attribute)):.0%} of tests."
        yield term(attribute, f"{capital(attribute)}: {ATTRIBUTES[attribute]}", now)
    yield term(
        "torches, light",
        f"{wording.torch_rule(book.house)}. Traps and creatures can put them out, and with the last you die.",
        f"You have {bag.torches}.",
    )
    yield term(
        "food",
        "Food restores endurance, and can be eaten at any time outside a fight.",
        f"Yours would restore {sum(item.heals for item in bag.of_kind('food'))} in all.",
    )
    yield term(
        "found items, carry limit, load",
        f"Beside what you bought, you can carry {book.house.carry_limit} found items. All your Sharyah count as one.",
        f"You have {bag.load}.",
    )


def _item(item: Item, count: int = 0) -> Term:
    held = f" You have {count}." if count > 1 else ""
    return Term((item.name, many(item)), f"{capital(item.name)}. {wording.described(item)}".strip() + held)


def _creature(book: Book, creature: Creature, *names: str) -> Term:
    figures = f"{capital(creature.name)}: combat value {creature.cv}, endurance {creature.endurance}."
    bonuses = wording.weapon_bonuses(book, creature.weapons)
    weapons = f"Weapons against it: {wording.by_weapon(bonuses)}." if bonuses else ""
    parts = (figures, creature.text, wording.quirks(book, creature), weapons)
    return Term((creature.name, many(creature), creature.name.split()[-1], *names), " ".join(filter(None, parts)))
