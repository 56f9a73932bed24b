"""The character sheet, and the foe's beside it."""

from delvekit.core.grammar import capital, counted, many, number_word
from delvekit.core.view import Panel, Row
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.effects import Talent
from delvekit.games.torchlight.content.talents import REROLLS, TALENTS
from delvekit.games.torchlight.content.wording import total
from delvekit.games.torchlight.rules import character, goals
from delvekit.games.torchlight.rules.bag import Bag
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.memory import told
from delvekit.games.torchlight.state import Foe, Hero, State

LONGEST_METER = 100


def panels(book: Book, state: State, bag: Bag) -> tuple[Panel, ...]:
    foe = (_foe(book, state, state.foe, bag),) if state.foe else ()
    return _hero(state.hero, bag, _counters(book, state)), *foe, *_details(book, state, bag)


def vitals(book: Book, state: State, bag: Bag) -> tuple[Row, ...]:
    hero = state.hero
    return (
        _endurance(hero, "Health"),
        Row("Combat", str(total(character.combat_value(hero, bag)))),
        Row("Torches", str(bag.torches)),
        _food(bag),
        *_counters(book, state)[:1],
    )


def _counters(book: Book, state: State) -> list[Row]:
    """One with a low top is shown against it. Only one that starts full has a meter, which warns as it empties."""
    rows = []
    for counter in book.content.counters:
        if counter.name:
            value, has_top = book.counters.value(state.counters, counter.id), 1 < counter.most <= LONGEST_METER
            text = f"{value} of {counter.most}" if has_top else counter.reading(value)
            meter = (max(0, value), counter.most) if has_top and counter.start == counter.most else None
            rows.append(Row(capital(counter.name), text, counter.text, meter))
    return rows


def _endurance(hero: Hero, label: str = "Endurance") -> Row:
    return Row(label, f"{hero.endurance} of {hero.max_endurance}", meter=(hero.endurance, hero.max_endurance))


def _food(bag: Bag) -> Row:
    food = sum(item.heals for item in bag.of_kind("food"))
    return Row("Food", f"heals {food}" if food else "none")


def _hero(hero: Hero, bag: Bag, counters: list[Row]) -> Panel:
    cv = character.combat_value(hero, bag)
    rows = [
        _endurance(hero),
        Row("Combat value", str(total(cv)), wording.terms(cv)),
        Row("Weapon", bag.weapon.name),
    ]
    for attribute in ("strength", "agility", "luck", "intuition"):
        parts = character.target(hero, bag, attribute)
        changed = total(parts) != parts[0][1]
        value = f"{parts[0][1]} (tests {total(parts)})" if changed else str(total(parts))
        rows.append(Row(capital(attribute), value, f"for tests: {wording.terms(parts)}" if changed else ""))
    rows += [Row("Torches", str(bag.torches)), _food(bag), *counters]
    return Panel(hero.name, tuple(rows), glance=True)


def _foe(book: Book, state: State, foe: Foe, bag: Bag) -> Panel:
    pairing = matchup(book, state, foe, bag)
    creature, stance = pairing.creature, pairing.stance(foe)
    ours, theirs, meter = total(stance.ours), total(stance.theirs), (foe.endurance, creature.endurance)
    about = f"{wording.terms(stance.theirs)}; yours: {wording.terms(stance.ours)}"
    bonuses = wording.weapon_bonuses(book, creature.weapons)
    weapons = f" Weapons against it: {wording.by_weapon(bonuses)}." if bonuses else ""
    rows = (
        Row("Endurance", f"{meter[0]} of {meter[1]}", wording.quirks(book, creature) + weapons, meter),
        Row("Combat value", f"{theirs} against your {ours}", about),
    )
    return Panel(capital(creature.name), rows, glance=True)


def _details(book: Book, state: State, bag: Bag) -> list[Panel]:
    hero, held = state.hero, state.hero.gear
    talents = [Row(TALENTS[key][0], _talent_state(hero, key), TALENTS[key][1]) for key in hero.talents]
    if hero.omen:
        talents.append(Row("Omen", f"{hero.omen:+} combat value in the next fight"))
    carried = [Row("Found items", f"{bag.load} of {book.house.carry_limit}")]
    for item in bag.items:
        count = bag.count(item)
        use = "in hand" if item.id == held.weapon else "worn" if item.id in held.worn else ""
        value = "spent" if item.id in hero.spent_stones else str(count) if count > 1 else use
        carried.append(Row(capital(many(item) if count > 1 else item.name), value, wording.described(item)))
    notes = [Row("Noted", told(book, state, book.notes[deed])) for deed in state.deeds if book.notes[deed]]
    unspent = len(state.record) - state.record_spent
    record = [Row("Creatures slain", str(state.kills))]
    if (price := book.house.shortcut_rooms) and book.last_level > 1 and book.table(state.depth).sections:
        record.append(
            Row("Sections recorded", str(unspent), f"{number_word(price)} of these one-off rooms buy a level")
        )
    if life := book.house.torch_rooms:
        record.append(Row("This torch", f"goes out in {counted(life - state.burnt, 'new room')}"))
    panels = [Panel("Talents", tuple(talents)), Panel("Pack", tuple(carried)), Panel("Record", (*record, *notes))]
    panels.append(Panel("House rules", tuple(Row(*rule) for rule in wording.house_rules(book.house))))
    return [panel for panel in (_aim(book, state), *panels) if panel.rows]


def _talent_state(hero: Hero, key: Talent) -> str:
    if key in REROLLS:
        return f"{character.rerolls_left(hero, key)} left"
    return "lost" if key == "weaponmastery" and not hero.mastery else ""


def _aim(book: Book, state: State) -> Panel:
    if state.mode == "quest":
        left = goals.steps_left(book, state)
        rows = [Row(f"Level {max(step.level, state.depth)}", told(book, state, step.goal)) for step in left]
        rows += [Row("Done", told(book, state, step.goal)) for step in book.steps if step.deed in state.deeds]
        return Panel("Quest", tuple(rows), glance=True)
    rows = [Row("Aim", goals.objective_text(book, state))]
    if objective := book.objectives.get(state.objective):
        done, needed = goals.progress(book, state, objective)
        if objective.level and state.depth > objective.level:
            rows.append(Row("Progress", f"out of reach: it was on level {objective.level}"))
        else:
            rows.append(Row("Progress", f"{done} of {needed}", meter=(min(done, needed), needed)))
    return Panel("Objective", tuple(rows), glance=True)
