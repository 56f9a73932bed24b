"""Figures from the pack, put into words. They are made from the data, so they cannot disagree with the rules."""

from collections.abc import Iterable, Mapping

from delvekit.core.grammar import a, capital, counted, listed, the
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Sway
from delvekit.games.torchlight.content.schema import Creature, House, Item, Modifier, Mood, Power

Parts = tuple[tuple[str, int], ...]
"""The named terms of a sum, kept so that the player can ask why."""

LISTS = {
    "modifiers": "modifier list",
    "encounters": "encounter list",
    "searches": "search list",
    "traps": "trap list",
    "objects": "discarded objects list",
}
TERRAIN = {
    "uneven": "on uneven ground",
    "flooded": "in water",
    "cramped": "in cramped places",
    "gloom": "in gloom",
    "open": "in the open",
}
TRICKS = {"snuff": "puts out a torch", "steal-food": "steals food", "disarm": "disarms you for a round"}
RECHARGE = {"fight": "one try a fight", "level": "one try a level", "quest": "once a quest"}


def total(parts: Iterable[tuple[str, int]]) -> int:
    result = 0
    for _, value in parts:
        result += value
    return result


def terms(parts: Parts) -> str:
    """As in "strength 8, agility +7, caught -1"."""
    (name, value), *rest = parts
    return ", ".join([f"{name} {value}", *(f"{name} {value:+}" for name, value in rest if value)])


def weapon_bonuses(book: Book, bonuses: Mapping[str, int]) -> Parts:
    """Each under the name of its weapon."""
    return tuple((book.items[family].name, bonus) for family, bonus in bonuses.items())


def by_weapon(bonuses: Parts) -> str:
    return ", ".join(f"{name} {bonus:+}" for name, bonus in bonuses)


def lasting(modifier: Modifier, weapons: Parts) -> str:
    notes = (
        modifier.cv and f"You fight here at {modifier.cv:+}.",
        weapons and f"Combat value here, by weapon: {by_weapon(weapons)}.",
        modifier.toll and f"Each entry costs {modifier.toll} endurance.",
    )
    return " ".join(note for note in notes if isinstance(note, str))


def power(stone: Power) -> str:
    return {
        "heal": f"restores {stone.amount or 'all'} endurance",
        "kindle": "lights one more torch",
        "calm": "clears the obstacle at a room's door",
        "blast": f"deals {stone.amount} before a fight",
        "ward": f"{stone.amount:+} combat value for a fight",
        "dazzle": "blinds a foe for two rounds",
    }[stone.does]


def figures(item: Item) -> str:
    """What an item does, in numbers."""
    notes = (
        item.cv and f"{item.cv:+} combat value{' with its pair' if item.pair else ''}",
        item.agility and f"{item.agility:+} on agility tests",
        item.heals and f"restores {item.heals}",
        item.power and f"{power(item.power)}, {RECHARGE[item.power.recharge]}",
    )
    return ", ".join(note for note in notes if isinstance(note, str))


def described(item: Item) -> str:
    return f"{item.text} {capital(figures(item))}." if figures(item) else item.text


def tricks(creature: Creature) -> list[str]:
    """The quirks that the two CVs and the choices do not already show. Each can follow its pronoun."""
    c = creature
    notes = (
        c.ignores_minor and "ignores 1-point blows",
        c.eyeless and "cannot be blinded",
        c.minor_damage != 1 and f"deals {c.minor_damage} with a minor blow",
        c.heavy_damage != 4 and f"deals {c.heavy_damage} with a heavy blow",
        c.first_round and f"fights at {c.first_round:+} in the first round",
        c.wounded and f"fights at {c.wounded:+} once half dead",
        c.drains and f"regains {c.drains} when it hits",
        c.flees_at and f"flees at {c.flees_at} endurance",
        c.first_heavy_blow and f"{TRICKS[c.first_heavy_blow]} with {c.possessive} first heavy blow",
    )
    return [note for note in notes if isinstance(note, str)]


def quirks(book: Book, creature: Creature) -> str:
    c = creature
    notes = (
        c.dreyadim and "Dreya'dim",
        c.ignores_armour and "ignores armour",
        *tricks(c),
        *(f"fights at {bonus:+} {TERRAIN[terrain]}" for terrain, bonus in c.terrain.items()),
        c.aversions and f"averse to {listed((the(book.items[key]) for key in c.aversions), 'or')}",
        c.accepts and f"can be bought off with {listed((a(book.items[key]) for key in c.accepts), 'or')}",
    )
    return capital("; ".join([c.motivation, *(note for note in notes if isinstance(note, str))])) + "."


def swayed(sway: Sway, pronoun: str = "it") -> str:
    """What a tactic does to the creature."""
    if sway.leaves:
        return "no fight"
    notes = (
        sway.cv and f"{pronoun} fights at {sway.cv:+}",
        sway.wounds and f"{'' if sway.cv else f'{pronoun} '}loses {sway.wounds} endurance",
        not sway.retreat and "no retreat",
    )
    return listed(note for note in notes if isinstance(note, str))


def in_mood(creature: Creature, mood: Mood) -> str:
    return f"{mood.text} {capital(creature.pronoun)} fights at {mood.cv:+}." if mood.cv else mood.text


def house_rules(house: House) -> list[tuple[str, str]]:
    """Each that differs from the usual game's, as a label and a value."""
    rules = {
        "torches": ("Torches given", str(house.torches)),
        "torch_rooms": ("A torch lasts", counted(house.torch_rooms, "new room")),
        "carry_limit": ("Found items carried", str(house.carry_limit)),
        "secret_door_heals": ("A secret door restores", str(house.secret_door_heals)),
        "stairs_heal": ("Going down restores", str(house.stairs_heal)),
        "victory_heals": ("Winning a fight restores", str(house.victory_heals)),
        "shortcut_rooms": ("One-off rooms that buy a level", str(house.shortcut_rooms or "none do")),
        "foe_cv": ("Every foe's combat value", f"{house.foe_cv:+}"),
    }
    return [words for name, words in rules.items() if getattr(house, name) != getattr(House(), name)]


def torch_rule(house: House) -> str:
    if house.torch_rooms:
        return f"A torch burns out after {counted(house.torch_rooms, 'new room')}"
    return "Torches do not burn down"
