"""The party's panel, the two formations and each character's sheet."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed, the
from delvekit.core.view import Chip, Panel, Row
from delvekit.games.labyrinth.content.book import SUNS, Book
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.draft import NAMESAKES
from delvekit.games.labyrinth.state import Fighter, State

CHIP_LETTERS, FOE_RANKS_SHOWN = 8, 3
POWERS = {
    "fire": "breathes fire",
    "stench": "stinks",
    "heads": "harder with each wound",
    "petrify": "can turn you to stone",
    "regenerate": "heals itself",
    "charm": "can charm your friends",
    "armour": "armoured against blows",
    "burst": "bursts when cut down",
    "steal": "steals gold",
    "lead": "the rest flee if it falls",
}


def panels(book: Book, state: State) -> Iterator[Panel]:
    about = (Row("Sun", _sun(state)), *_purse(state), *counters(book, state), Row("Aim", aim(book, state)))
    yield Panel("The party", about, glance=True)
    if rows := tuple(_formation_rows(book, state)):
        yield Panel("The fight" if state.foes else "Marching order", rows, glance=True, board=_board(state))
    yield from (_sheet(book, state, who) for who in state.party if not who.monster)


def counters(book: Book, state: State) -> Iterator[Row]:
    """Those that the pack has named, and the adventures made if there are only so many."""
    yield from (Row(it.name, str(value), it.text) for it, value in book.counters.shown(state.counters))
    if book.house.adventures > 1 and state.inside:
        yield Row("Adventure", f"{state.exits_made + 1} of {book.house.adventures}")


def task(book: Book) -> str:
    """The goal in a sentence, with its counters not yet filled in."""
    goal, lord = book.goal, book.monsters.get(book.content.gate.lord or "")
    usual = {
        "break": f"Break the {goal.name}.",
        "slay": f"Slay {the(lord) if lord else 'its lord'}, at the {goal.name}.",
        "choose": f"Reach the {goal.name}.",
        "gather": "Find what you came for.",
    }
    return goal.aim or usual[goal.deed]


def aim(book: Book, state: State) -> str:
    goal = book.goal
    if state.outcome == "won":
        return f"The {goal.name} is broken." if goal.deed == "break" else "The deed is done."
    if state.gate == "destroyed":
        return f"Get out by the {goal.entrance}."
    deed = book.counters.worded(task(book), state.counters)
    if state.gate == "found":
        return f"{deed.removesuffix('.')}{_on_its_level(book, state)}."
    return f"{deed if goal.aim or not book.has_a_lair else ''} {_way(book, state)}".strip()


def _on_its_level(book: Book, state: State) -> str:
    return f", on level {state.gate_level}" if len(book.floors) > 1 else ""


def _way(book: Book, state: State) -> str:
    name = book.goal.name
    if state.gate_distance:
        return f"The {name} is {counted(state.gate_distance, 'new tile')} away{_on_its_level(book, state)}."
    if state.gate_level:
        return f"Find a mirror on level {state.gate_level}."
    return f"Find a mirror, to learn the {name}'s level." if book.has_a_lair and book.content.gate.mirrors else ""


def _sun(state: State) -> str:
    is_rolled = state.inside or state.outcome or state.asked.do == "usable-spells"
    return SUNS[state.sun] if is_rolled else "not yet rolled"


def _purse(state: State) -> Iterator[Row]:
    """Together, these come to what the sheets hold."""
    yield Row("Gold", str(sum(who.gold for who in state.free)))
    if unsold := sum(who.worth - who.gold for who in state.free):
        yield Row("To sell outside", f"{unsold} gold's worth")
    if elsewhere := sum(who.worth for who in state.party if who.status):
        yield Row("Out of reach", f"{elsewhere} gold's worth")


def figures(book: Book, foe: Fighter) -> Iterator[str]:
    """What there is to fear from a foe."""
    yield f"CB {foe.cb}"
    yield f"RV {foe.rv}"
    yield from powers(book, foe)


def powers(book: Book, foe: Fighter) -> Iterator[str]:
    if not foe.monster:
        yield "turned against you"
    elif power := book.powers[foe.monster]:
        yield POWERS.get(power) or f"casts {book.spells[power].name}"
    if foe.monster in book.named:
        yield "cannot be charmed or put to sleep"
    if foe.asleep:
        yield "asleep"


def _formation_rows(book: Book, state: State) -> Iterator[Row]:
    for foe in ranks.standing(state.foes):
        about = ", ".join((ranks.place_name(foe.slot), *figures(book, foe)))
        yield Row(capital(foe.name), f"{foe.hp} of {foe.st}", about, (foe.hp, foe.st))
    for who in ranks.standing(state.party):
        yield Row(who.name, f"{who.hp} of {who.st}", ranks.place_name(who.slot), (who.hp, who.st))


def _board(state: State) -> tuple[tuple[Chip, ...], ...]:
    """The two front ranks face each other."""
    ours = _chips(state.party, state.concerned)
    if not state.foes:
        return tuple(ours)
    theirs = _chips(state.foes, state.concerned)[:FOE_RANKS_SHOWN]
    return (*reversed(theirs), (Chip(""), Chip("against", state="heading"), Chip("")), *ours)


def _chips(side: list[Fighter], current: Fighter | None) -> list[tuple[Chip, ...]]:
    chips = {
        who.slot: Chip(
            f"{short_name(who)} {who.hp}",
            who.name,
            "current" if who is current else "struck" if who.asleep else "plain",
        )
        for who in ranks.standing(side)
    }
    starts = range(0, max(chips, default=-1) + 1, ranks.WIDTH)
    return [tuple(chips.get(start + file, Chip("")) for file in range(ranks.WIDTH)) for start in starts]


def short_name(who: Fighter) -> str:
    """Eight letters at most: "Stephen", "Lord Dil", "Tams III", "hero", "wolf B"."""
    name = who.name.removeprefix("the ")
    *others, last = words = name.split()
    if len(name) <= CHIP_LETTERS:
        return name
    if not who.monster and f" {last}" in NAMESAKES:
        return f"{words[0][: CHIP_LETTERS - 1 - len(last)]} {last}"
    if not who.monster or name[0].isupper() or not others:
        return words[0][:CHIP_LETTERS]
    return last[:CHIP_LETTERS] if name != who.name else f"{others[-1][: CHIP_LETTERS - 2]} {last}"


def _sheet(book: Book, state: State, who: Fighter) -> Panel:
    rows = {
        "Race": who.race,
        "Player": str(state.player_of(who) or ""),
        "State": _whereabouts(state, who),
        "ST": f"{who.hp} of {who.st}",
        "RV": str(who.rv),
        "CB": f"{who.cb} {who.fight_cb:+}" if who.fight_cb else str(who.cb),
        book.spells["mage-armor"].name if who.mage_armor else "": str(who.mage_armor or ""),
        "Potential": "/".join(map(str, who.potential)),
        "Experience": str(who.xp),
        "Gold": str(who.gold),
        "Jewels": f"worth {listed(map(str, who.jewels))}" if who.jewels else "",
        "Tapestry": f"worth {who.tapestry}" if who.tapestry else "",
        "Gold's worth": str(who.worth) if who.worth > who.gold else "",
        "Weapons": listed(map(book.weapon_name, who.weapons)),
        "Skills": ", ".join(f"{book.abilities.get(key, key)} {value}" for key, value in who.skills.items() if value),
        "Spells": ", ".join(_spell(book, who, key) for key in who.usable),
        "Other suns": ", ".join(book.spells[key].name for key in who.known if key not in who.usable),
        "Items": ", ".join(_item(book, who, key) for key in dict.fromkeys(who.items)),
    }
    return Panel(who.name, tuple(Row(label, value) for label, value in rows.items() if value))


def _whereabouts(state: State, who: Fighter) -> str:
    if who.status == "away" and who.waits_at:
        return f"waiting on tile {state.maze[who.waits_at].number} of level {who.waits_at[0]}"
    return who.status


def _spell(book: Book, who: Fighter, key: str) -> str:
    name = book.spells[key].name
    return f"{name} ({who.uses[key]} left)" if key in who.uses else name


def _item(book: Book, who: Fighter, key: str) -> str:
    item, count = book.items[key], who.items.count(key)
    several, left = f" x{count}" if count > 1 else "", f"; {who.uses[key]} left" if key in who.uses else ""
    return f"{item.name}{several} ({item.text}{left})"
