"""The character sheet, and the foe's beside it."""

from delvekit.core.grammar import capital, many
from delvekit.core.view import Panel, Row
from delvekit.games.torchlight import creation, goals, sheet, wording
from delvekit.games.torchlight.bag import CARRY_LIMIT, Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Talent
from delvekit.games.torchlight.matchup import matchup
from delvekit.games.torchlight.sheet import total
from delvekit.games.torchlight.state import Foe, Hero, State
from delvekit.games.torchlight.talents import REROLLS, TALENTS


def panels(book: Book, state: State, bag: Bag) -> tuple[Panel, ...]:
    foe = (_foe(book, state, state.foe, bag),) if state.foe else ()
    return _hero(state.hero, bag), *foe, *_details(book, state, bag)


def _hero(hero: Hero, bag: Bag) -> Panel:
    cv, bag_counts = sheet.combat_value(hero, bag), {item.id: count for item, count in bag.items}
    food = sum(item.heals * bag_counts[item.id] for item in bag.foods)
    rows = [
        Row("Endurance", f"{hero.endurance} of {hero.max_endurance}", meter=(hero.endurance, hero.max_endurance)),
        Row("CV", str(total(cv)), wording.terms(cv)),
        Row("Weapon", bag.weapon.name),
    ]
    for attribute in ("strength", "agility", "luck", "intuition"):
        parts = sheet.target(hero, bag, attribute)
        changed = total(parts) != parts[0][1]
        value = f"{parts[0][1]} (tests {total(parts)})" if changed else str(total(parts))
        rows.append(Row(capital(attribute), value, f"for tests: {wording.terms(parts)}" if changed else ""))
    rows += [Row("Torches", str(bag.torches)), Row("Food", f"heals {food}" if food else "none")]
    return Panel(hero.name, tuple(rows), glance=True)


def _foe(book: Book, state: State, foe: Foe, bag: Bag) -> Panel:
    pairing = matchup(book, state, foe, bag)
    creature, (hero_parts, foe_parts, _) = pairing.creature, pairing.stance(foe)
    ours, theirs, meter = total(hero_parts), total(foe_parts), (foe.endurance, creature.endurance)
    about = f"{wording.terms(foe_parts)}; yours: {wording.terms(hero_parts)}"
    weapons = f" Weapons against it: {wording.by_weapon(creature.weapons)}." if creature.weapons else ""
    rows = (
        Row("Endurance", f"{meter[0]} of {meter[1]}", wording.quirks(creature) + weapons, meter),
        Row("CV", f"{theirs} against your {ours}", about),
    )
    return Panel(capital(creature.name), rows, glance=True)


def _details(book: Book, state: State, bag: Bag) -> list[Panel]:
    hero, held = state.hero, state.hero.gear
    talents = [Row(TALENTS[key][0], _talent_state(hero, key), TALENTS[key][1]) for key in hero.talents]
    talents += [Row("Omen", f"{hero.omen:+} CV in the next fight")] if hero.omen else []
    carried = [Row("Found items", f"{bag.load} of {CARRY_LIMIT}")]
    for item, count in bag.items:
        use = "in hand" if item.id == held.weapon else "worn" if item.id in held.worn else ""
        value = "spent" if item.id in hero.spent_stones else str(count) if count > 1 else use
        carried.append(Row(capital(many(item) if count > 1 else item.name), value, wording.described(item)))
    notes = [Row("Noted", book.notes[deed]) for deed in state.deeds if book.notes[deed]]
    unspent = len(state.record) - state.record_spent
    record = [
        Row("Creatures slain", str(state.kills)),
        Row("Sections recorded", str(unspent), "five of these one-off rooms buy a level"),
    ]
    panels = [Panel("Talents", tuple(talents)), Panel("Pack", tuple(carried)), Panel("Record", (*record, *notes))]
    return [_aim(book, state), *(panel for panel in panels if panel.rows)]


def _talent_state(hero: Hero, key: Talent) -> str:
    if key in REROLLS:
        return f"{sheet.rerolls_left(hero, key)} left"
    return "lost" if key == "weaponmastery" and not hero.mastery else ""


def _aim(book: Book, state: State) -> Panel:
    if state.mode == "quest":
        left = goals.steps_left(book, state)
        rows = [Row(f"Level {max(step.level, state.depth)}", step.goal) for step in left]
        rows += [Row("Done", step.goal) for step in book.content.quest.steps if step not in left]
        return Panel("Quest", tuple(rows), glance=True)
    rows = [Row("Aim", creation.objective_text(book, state))]
    if objective := book.objectives.get(state.objective):
        done, needed = goals.progress(book, state, objective)
        if objective.level and state.depth > objective.level:
            rows.append(Row("Progress", f"out of reach: it was on level {objective.level}"))
        else:
            rows.append(Row("Progress", f"{done} of {needed}", meter=(min(done, needed), needed)))
    return Panel("Objective", tuple(rows), glance=True)
