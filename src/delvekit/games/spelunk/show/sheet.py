"""The sheets: a hero's, the room's monsters', and a shop's stock."""

from delvekit.core.grammar import capital, counted
from delvekit.core.view import Panel, Row
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.modifiers import MODIFIERS, Ability, described, uses
from delvekit.games.spelunk.content.schema import Treasure
from delvekit.games.spelunk.rules import abilities, belongings, builder, choices, movement, shops, skills
from delvekit.games.spelunk.rules.builder import PURPOSES
from delvekit.games.spelunk.rules.events import SUFFERING
from delvekit.games.spelunk.state import Body, State


def condition(state: State, monster: Body) -> list[str]:
    """How a monster is, where that is not simply up and about."""
    words = ["asleep"] if monster.asleep else []
    if monster.status and monster.status_turns:
        words.append(SUFFERING[monster.status])
    if charge := skills.live_charge(state, monster):
        words.append("about to strike" if charge.actions > 1 else "building up to a strike")
    return words


def _abilities(book: Book, body: Body) -> list[Ability]:
    return [able for kind in PURPOSES for able in abilities.of(book, body, kind)]


def vitals(book: Book, state: State) -> tuple[Row, ...]:
    """Each hero's health, what is left of the turn, and the haul."""
    if state.draft:
        left, points = builder.points_left(book, state.draft), book.house.points
        return (Row("Points", f"{left} of {points}", meter=(left, points)),)
    rows = [_health(hero, hero.name if len(state.heroes) > 1 else "Health") for hero in state.heroes]
    if state.phase in ("town", "shop"):
        return (*rows, Row("Coins", str(state.hero.coins)))
    if state.phase == "party":
        return tuple(rows) or (Row("Party", "nobody yet"),)
    if not state.outcome:
        left, who = choices.steps_left(book, state), movement.mover(book, state.hero)
        rows.append(Row("Steps", f"{left} of {who.run}", "Left to run in this turn.", (left, who.run)))
        rows.append(Row("Skill", "used" if state.acted else "ready", "A hero may use one skill in a turn."))
    if par := book.caves[state.cave].cave.par:
        rows.append(Row("Turn", f"{state.turn}, par {par}", "Par is the turns that a good win takes."))
    kept = [hero for hero in state.heroes if hero.fate in ("", "out")]
    haul = sum(hero.coins + sum(book.treasures[key].value for key in hero.items) for hero in kept)
    prize = ", with the prize" if belongings.has_prize(book, state) else ""
    return (*rows, Row("Haul", f"{haul}{prize}", "What you would score by getting out now."))


def _health(hero: Body, label: str) -> Row:
    status = f", {SUFFERING[hero.status]}" if hero.status else ""
    return Row(label, hero.fate or f"{hero.hp} of {hero.max_hp}{status}", meter=(hero.hp, hero.max_hp))


def hero_sheet(book: Book, hero: Body) -> Panel:
    rows = []
    if hero.max_hp:
        rows.append(Row("Health", f"{hero.hp} of {hero.max_hp}", meter=(hero.hp, hero.max_hp)))
    if hero.fate or hero.status:
        rows.append(Row("Status", hero.fate or SUFFERING[hero.status]))
    for able in _abilities(book, hero):
        if able.rank or able.skill.modifiers:
            rows.append(Row(capital(abilities.title(book, able)), str(able.rank), _explained(hero, able)))
    if hero.coins:
        rows.append(Row("Coins", str(hero.coins)))
    for item in (book.treasures[key] for key in hero.items):
        rows.append(Row(capital(item.name), f"worth {item.value}", f"It {shops.effect(item)}. {item.text}"))
    return Panel(hero.name, tuple(rows), glance=True)


def _explained(hero: Body, able: Ability) -> str:
    modifiers = [MODIFIERS[able.kind][key] for key in dict.fromkeys(able.skill.modifiers)]
    told = [f"reaches {counted(able.reach, 'tile')}"] if able.kind == "strike" else []
    told += [f"{modifier.name}: {modifier.text}" for modifier in modifiers if not modifier.each]
    if able.jumps > 1:
        told.append(f"{able.jumps} jumps a turn")
    if able.area:
        told.append(f"hits {able.area + 1} tiles")
    if able.skill.stun_turns > 1:
        told.append(f"stuns for {able.skill.stun_turns} turns")
    if able.finite:
        told.append(f"{counted(uses(able) - hero.used.get(able.id, 0), 'use')} left")
    return "; ".join(told)


def monster_sheet(book: Book, state: State) -> tuple[Panel, ...]:
    """One panel, or none in a room where no monster is to be seen."""
    rows = []
    for monster in state.seen(state.hero.room):
        kind = book.monsters[monster.monster]
        health = ", ".join([f"{monster.hp} of {monster.max_hp}", *condition(state, monster)])
        rows.append(Row(f"{capital(kind.name)} ({kind.glyph})", health, f"{kind.text} {powers(book, monster)}."))
    return (Panel("Monsters", tuple(rows), glance=True),) if rows else ()


def powers(book: Book, monster: Body) -> str:
    return "; ".join(_power(able) for able in _abilities(book, monster)) or "No skills"


def _power(able: Ability) -> str:
    return f"{able.kind.title()} {able.rank}" + (f" ({described(able)})" if able.skill.modifiers else "")


def stock(book: Book, state: State) -> list[Treasure]:
    return [book.treasures[key] for key in dict.fromkeys(shops.current(book, state).sells)]


def stock_sheet(book: Book, state: State) -> tuple[Panel, ...]:
    """All that the shop has, whether or not the hero can pay for it."""
    rows = []
    for item in stock(book, state):
        idle = "" if shops.is_of_use(book, state, item) else f" It would do nothing for {state.hero.name} just now."
        about = f"It {shops.effect(item)}.{idle} {item.text}"
        rows.append(Row(capital(item.name), counted(shops.price(book, item), "coin"), about))
    return (Panel("For sale", tuple(rows), glance=True),) if rows else ()
