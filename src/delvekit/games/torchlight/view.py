"""The position and the character sheet, as the player knows them."""

from collections.abc import Sequence

from delvekit.core.actions import Action
from delvekit.core.grammar import a, capital, counted, many, some, the
from delvekit.core.view import Panel, Row, View
from delvekit.games.torchlight import atlas, choices, creation, gear, goals, moving, sheet, wording
from delvekit.games.torchlight import state as phases
from delvekit.games.torchlight.bag import CARRY_LIMIT, Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Talent
from delvekit.games.torchlight.matchup import matchup
from delvekit.games.torchlight.sheet import MAX_STONES, total
from delvekit.games.torchlight.state import Foe, Hero, State
from delvekit.games.torchlight.talents import REROLLS, TALENTS


def heading(book: Book, state: State) -> str:
    return f"{state.hero.name}, level {state.depth}" if state.depth else "choosing a character"


def view(book: Book, state: State, actions: Sequence[Action]) -> View:
    if not state.depth:
        return _opening(book, state)
    room, bag = state.room, book.bags[state.hero.gear]
    section = book.sections[room.section]
    prose = [section.text]
    if room.modifier:
        prose.append(f"{book.modifiers[room.modifier].text} {wording.lasting(book.modifiers[room.modifier])}".strip())
    if state.foe:
        prose = [book.creatures[state.foe.meeting.creature].text, *prose[1:]]
    places = atlas.places(book, state)
    legal = {action.id for action in actions}
    foe = (_foe(book, state, state.foe, bag),) if state.foe else ()
    return View(
        heading=f"Level {state.depth}, room {room.number}: {section.name}",
        prose=tuple(prose),
        prompt=_prompt(book, state, bag),
        exits=tuple(way.label for way in choices.ways(book, state)),
        panels=(_hero(state.hero, bag), *foe, *_details(book, state, bag)),
        scene=atlas.scene(book, state, legal, {place.id for place in places}),
        places=places,
    )


def _opening(book: Book, state: State) -> View:
    aim = "The quest: go down three levels and take what is hidden there."
    if state.mode == "free":
        aim = f"Free Play: {creation.objective_text(book, state)}."
    picking = isinstance(state.phase, phases.PickingObjective)
    return View(
        heading=f"Torchlight: {book.content.name}",
        prose=("You are a Dungeon Crawler of the Deep Guild, alone at the door of a ruin that no map shows.", aim),
        prompt=("What have you come for?" if picking else "Who will you be?",),
    )


def _prompt(book: Book, state: State, bag: Bag) -> tuple[str, ...]:
    hero, foe = state.hero, state.foe
    health = f"Endurance {hero.endurance} of {hero.max_endurance}."
    match state.phase:
        case phases.Ended(outcome=outcome):
            return (f"You {outcome}, on level {state.depth}, with {counted(state.kills, 'creature')} slain.",)
        case phases.Asking(choice=choice):
            return (f"{choice.question} {health}",)
        case phases.AtDoorway():
            modifier = book.modifiers[state.room.modifier]
            asked = moving.way_through(modifier)
            return (f"{asked.question if asked else f'{modifier.name}: will you go in?'} {health}",)
        case phases.Rerolling(trial=trial):
            return (f"Will you try the {trial.attribute} test again?",)
        case phases.Leaving():
            return ("Which way will you leave?",)
        case phases.Offered(item=key):
            item = book.items[key]
            most = f", and {some(item.max_carried, item)} in all" if item.max_carried else ""
            full = item.kind == "sharyah" and len(hero.gear.stones) >= MAX_STONES
            limit = "A fourth Sharyah is fatal to hold." if full else f"You can hold {CARRY_LIMIT} found items{most}."
            fits = gear.fits(book, hero, hero.gear, item)
            return (f"You find {a(item)}. {wording.described(item)} {'You have room for it now.' if fits else limit}",)
    if foe is None:
        return (health,)
    pairing = matchup(book, state, foe, bag)
    creature, (ours, theirs) = pairing.creature, map(total, pairing.stance(foe)[:2])
    which = f" ({foe.beaten + 1} of {foe.meeting.count})" if foe.meeting.count > 1 else ""
    lines = [
        f"{capital(the(creature))}{which} has CV {theirs} and endurance {foe.endurance}. Your CV is {ours}. {health}"
    ]
    if isinstance(state.phase, phases.Meeting) and not foe.beaten:
        lines.append(wording.quirks(creature))
        families = {item.family or item.id for item, _ in bag.items if item.kind == "weapon"}
        if ours_only := {family: bonus for family, bonus in creature.weapons.items() if family in families}:
            lines[-1] += f" Against it: {wording.by_weapon(ours_only)}."
    if not any(pairing.can_hurt(foe)):
        lines.append("Neither of you can hurt the other.")
    return tuple(lines)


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
    rows += [Row("Torches", str(bag.torches)), Row("Food", f"heals {food}")]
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
        rows = [Row("To do" if step in left else "Done", step.goal) for step in book.content.quest.steps]
        return Panel("Quest", tuple(sorted(rows, key=lambda row: row.label == "Done")), glance=True)
    rows = [Row("Aim", creation.objective_text(book, state))]
    if objective := book.objectives.get(state.objective):
        done, needed = goals.progress(book, state, objective)
        if objective.level and state.depth > objective.level:
            rows.append(Row("Progress", f"out of reach: it was on level {objective.level}"))
        else:
            rows.append(Row("Progress", f"{done} of {needed}", meter=(min(done, needed), needed)))
    return Panel("Objective", tuple(rows), glance=True)
