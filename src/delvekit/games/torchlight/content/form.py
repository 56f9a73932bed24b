"""The form on which a character is made from a pack's points and shop."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Tally, Text, Value
from delvekit.core.figures import Likeness, likeness
from delvekit.core.grammar import capital
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item, ReadyHero
from delvekit.games.torchlight.content.talents import MAX_TALENTS, RIVALS, TALENTS

NO_ARMOUR = "none"
USUAL_FIGURE = "torchbearer"
ATTRIBUTES = {
    "strength": "Adds to combat value (CV). Tested to lift, force and hold on.",
    "agility": "Adds to combat value. Tested to jump, climb and dodge.",
    "luck": "Tested to retreat, and when only chance can help.",
    "intuition": "Tested to notice things and to wake a Sharyah.",
    "endurance": "Your health. At 0 you die.",
}


@lru_cache(maxsize=8)
def character_form(book: Book) -> Action:
    """The weapon comes before the other purchases, and the first ready character gives the defaults."""
    rules = book.content.creation
    start: Mapping[str, Any] = ready_values(book, book.content.heroes[0])
    fields: list[Field] = [Text("name", "Name", "Crawler", max_length=30, group="Name")]
    for name, purpose in ATTRIBUTES.items():
        counts = {"attributes": 1, "cv": 1} if name in ("strength", "agility") else {"attributes": 1}
        low, high = getattr(rules, name)
        fields.append(Number(name, capital(name), start[name], low, high, purpose, counts, group="Attributes"))
    weapons = [item for item in book.shop if item.kind == "weapon"]
    primaries = tuple(_for_sale(item, item.cv) for item in weapons)
    spares = tuple(replace(_for_sale(item, 0), help="") for item in weapons)
    armours = (
        Option(NO_ARMOUR, "No armour"),
        *(_for_sale(item, item.cv) for item in book.shop if item.kind == "armour"),
    )
    fields += [
        Picks("talents", "Talents", start["talents"], tuple(_talents(weapons)), MAX_TALENTS, "Talents"),
        Choice("weapon", "Primary weapon", start["weapon"], primaries, "Arms"),
        Choice("armour", "Armour", start["armour"], armours, "Arms"),
        Picks("spare_weapons", "Spare weapons", start["spare_weapons"], spares, len(spares), "Arms"),
    ]
    for item in supplies(book):
        most = min(rules.equipment_points // item.cost, item.max_bought or rules.equipment_points)
        high = min(most, item.max_carried or most)
        label, key = capital(f"extra {item.name}" if item.kind == "torch" else item.name), field_id(item.id)
        raised_by = {"talents=strong-back": most} if high < most else {}
        about = wording.described(item)
        if raised_by:
            about += f" More than {high} takes a Strong Back, at -1 combat value."
        fields.append(Number(key, label, start[key], 0, high, about, {"equipment": item.cost}, raised_by, "Supplies"))
    tallies = (
        Tally("attributes", "Attribute points", rules.attribute_points, exact=True),
        Tally("equipment", "Equipment points", rules.equipment_points),
        Tally("cv", "Combat value"),
    )
    return Action("create", "Make your own character", "Character", fields=tuple(fields), tallies=tallies)


def portrait(book: Book, name: str) -> Likeness:
    """A ready character has the figure that the pack names, and anyone else carries a torch."""
    ready = next((hero for hero in book.content.heroes if hero.name == name), None)
    return likeness("", ready.figure or USUAL_FIGURE, ready.tint) if ready else Likeness(USUAL_FIGURE)


def field_id(item_id: str) -> str:
    """So that it can be a Python keyword argument."""
    return item_id.replace("-", "_")


def ready_values(book: Book, ready: ReadyHero) -> dict[str, Value]:
    """A ready character, as the form would be filled in."""
    return {
        "name": ready.name,
        **{name: getattr(ready, name) for name in ATTRIBUTES},
        "talents": ready.talents,
        "weapon": ready.weapon,
        "armour": ready.armour or NO_ARMOUR,
        "spare_weapons": tuple(key for key in ready.gear if book.items[key].kind == "weapon"),
        **{field_id(item.id): 0 for item in supplies(book)},
        **{field_id(key): count for key, count in ready.gear.items() if book.items[key].kind != "weapon"},
    }


def supplies(book: Book) -> list[Item]:
    return [item for item in book.shop if item.kind not in ("weapon", "armour")]


def _for_sale(item: Item, cv: int) -> Option:
    about = capital(f"{wording.figures(item)}.") if item.kind == "armour" else wording.described(item)
    figure = likeness(item.name, item.figure, item.tint, otherwise="sword" if item.kind == "weapon" else "armour")
    return Option(item.id, capital(item.name), about, {"equipment": item.cost, "cv": cv}, likeness=figure)


def _talents(weapons: list[Item]) -> Iterator[Option]:
    for key, (name, about) in TALENTS.items():
        excludes = [f"talents={other}" for rivals in RIVALS if key in rivals for other in rivals if other != key]
        if key == "beast-slayer":
            excludes += [f"weapon={item.id}" for item in weapons if item.is_dagger]
        yield Option(key, name, about, {"cv": 1} if key == "weaponmastery" else {}, tuple(excludes))
