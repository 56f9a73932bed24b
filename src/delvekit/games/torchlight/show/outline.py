"""The whole adventure laid open, for its author's preview."""

from collections.abc import Iterator

from delvekit.core.figures import likeness
from delvekit.core.grammar import a, capital, listed, some
from delvekit.core.grid import COMPASS, SIDES
from delvekit.core.kernel import Engine
from delvekit.core.outline import Card, Graph, Link, Node, Outline, Party
from delvekit.core.view import Cell, Edge, Row, Scene, Token
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content import wording
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.form import ATTRIBUTES, portrait
from delvekit.games.torchlight.content.schema import ROLLED, Feature, Section
from delvekit.games.torchlight.content.scripts import LISTS, walk
from delvekit.games.torchlight.content.talents import TALENTS
from delvekit.games.torchlight.rules import keyed
from delvekit.games.torchlight.show.map import LEGEND
from delvekit.games.torchlight.show.stage import figure_of
from delvekit.games.torchlight.state import State

OCCASIONS = {
    "start": "at the start",
    "level": "on each new level",
    "room": "in each new room",
    "move": "on every move between rooms",
    "victory": "after each fight won",
    "needs": "when its needs come to hold",
}


def outline(rules: Engine[Book, State]) -> Outline:
    book = rules.book
    return Outline(
        cards=(*_rooms(book), *_entries(book), *_things(book), *_story(book)),
        graphs=tuple(_graphs(book)),
        maps=tuple(_maps(book)),
        parties=tuple(Party(f"{hero.name}, {hero.text}", {"hero": hero.id}) for hero in book.content.heroes),
    )


def _rooms(book: Book) -> Iterator[Card]:
    for section in book.content.sections:
        facts = [*_ways(book, section), *_rows(book, "On coming in", section.effects)]
        facts += _rows(book, "On coming back", section.returning)
        facts += [_offer(book, feature) for feature in section.features]
        start = {"room": section.id}
        yield Card(
            source=("sections", section.id), name=section.name, prose=(section.text,), facts=(*facts,), start=start
        )


def _ways(book: Book, section: Section) -> Iterator[Row]:
    for side, door in sorted(book.plans.doors.get(section.id, {}).items()):
        beyond = "a rolled room" if door.to == ROLLED else book.sections[door.to].name
        lock = f", {'hidden' if door.hidden else 'shut'} unless {_condition(book, door.needs)}" if door.needs else ""
        yield Row(capital(COMPASS[side]), beyond + lock, door.label)
    if section.exits:
        yield Row("Exits", listed(section.exits))
    if section.way_down or section.below:
        yield Row("Stairs", f"to {book.sections[section.below].name}" if section.below else "to the next level")
    if section.indicators:
        yield Row("Rolls", listed(section.indicators))
    if section.needs:
        yield Row("Rolled only if", _condition(book, section.needs))


def _entries(book: Book) -> Iterator[Card]:
    for name in LISTS:
        rolls = {id(entry): roll for roll, entry in reversed([*book.lists[name].items()])}
        for place, entry in enumerate(getattr(book.content, name), 1):
            facts = [Row("Only if", _condition(book, entry.needs))] if entry.needs else []
            yield Card(
                source=(name, str(entry.id or entry.roll or place)),
                name=entry.name,
                prose=(entry.text,),
                facts=(*facts, *_rows(book, "Then", entry.effects)),
                start=None if name == "modifiers" else {"meet": f"{name}:{rolls[id(entry)]}"},
            )


def _things(book: Book) -> Iterator[Card]:
    for creature in book.content.creatures:
        facts = [Row("Combat value", str(creature.cv)), Row("Endurance", str(creature.endurance))]
        facts += [Row(f"If {_condition(book, one.needs)}", wording.in_mood(creature, one)) for one in creature.moods]
        facts += [*(_offer(book, tactic) for tactic in creature.tactics), *_rows(book, "When slain", creature.slain)]
        yield Card(
            source=("creatures", creature.id),
            name=capital(creature.name),
            prose=(creature.text, wording.quirks(book, creature)),
            facts=tuple(facts),
            likeness=figure_of(creature),
            start={"meet": creature.id},
        )
    for item in book.content.items:
        facts = [Row("Kind", item.kind), *([Row("Cost", str(item.cost))] if item.cost else [])]
        yield Card(
            source=("items", item.id),
            name=capital(item.name),
            prose=(wording.described(item),),
            facts=(*facts, *_rows(book, "When used", item.use)),
            likeness=likeness(item.name, item.figure, item.tint, otherwise="thing"),
        )
    for hero in book.content.heroes:
        scores = tuple(Row(capital(name), str(getattr(hero, name))) for name in ATTRIBUTES)
        figure = portrait(book, hero.name)
        yield Card(source=("heroes", hero.id), name=hero.name, prose=(hero.text,), facts=scores, likeness=figure)


def _story(book: Book) -> Iterator[Card]:
    content = book.content
    steps = tuple(Row(f"Level {step.level}", step.goal) for step in book.steps)
    yield Card(source=("quest",), name="The quest", prose=(content.quest.briefing,), facts=steps, start={})
    for trigger in content.triggers:
        when = OCCASIONS[trigger.on] + (f", if {_condition(book, trigger.needs)}" if trigger.needs else "")
        facts = (Row("When", when), *_rows(book, "Then", trigger.effects))
        yield Card(source=("triggers", trigger.id), name=capital(trigger.name), facts=facts)
    for place, epilogue in enumerate(content.epilogues, 1):
        parts = (epilogue.outcome and f"the game is {epilogue.outcome}", _condition(book, epilogue.needs))
        only = Row("Told if", listed(filter(None, parts)) or "the game ends")
        yield Card(source=("epilogues", str(place)), name=f"Epilogue {place}", prose=(epilogue.text,), facts=(only,))
    for aim in content.objectives:
        yield Card(source=("objectives", aim.id), name=aim.label, prose=(aim.ending,), start={"objective": aim.id})


def _graphs(book: Book) -> Iterator[Graph]:
    """Only where some rooms are joined otherwise than by the doors of one wing, which its map shows better."""
    links = [
        Link(("sections", key), ("sections", door.to), ("hidden" if door.hidden else "locked") if door.needs else "")
        for key, doors in book.plans.doors.items()
        for door in doors.values()
        if door.to != ROLLED and key < door.to
    ]
    jumps = []
    for section in book.content.sections:
        effects = (*section.effects, *section.returning, *(one for use in section.features for one in use.then))
        ends = {step.section: "" for step in walk(effects) if isinstance(step, do.Goto)} | {section.below: "down"}
        jumps += [Link(("sections", section.id), ("sections", end), label, True) for end, label in ends.items() if end]
    if jumps:
        joined = dict.fromkeys(source for link in (*links, *jumps) for source in (link.start, link.end))
        yield Graph("How the rooms join", tuple(map(Node, joined)), (*links, *jumps))


def _maps(book: Book) -> Iterator[Scene]:
    """A wing that a level begins in has the title and the squares that it has in play."""
    drawn = set()
    for first, depth in (*book.first_rooms().items(), *((key, 0) for key in book.keyed)):
        if first in drawn or not book.plans.doors.get(first):
            continue
        cells, tokens, words = [], [], []
        for number, (square, key) in enumerate(keyed.squares(book, first, (0, 0)), 1):
            section, doors = book.sections[key], book.plans.doors[key]
            edges: tuple[Edge, ...] = tuple("door" if side in doors else "wall" for side in SIDES)
            cells.append(Cell(*square, section.shape, section.name, edges, str(number), place=f"sections/{key}"))
            tokens += [Token(*square, "stairs", "a way down")] if section.way_down else []
            for step in walk(section.effects):
                if isinstance(step, do.Fight):
                    creature = book.creatures[step.creature]
                    tokens.append(Token(*square, "foe", creature.name, likeness=figure_of(creature)))
            ways = "; ".join(f"{row.label}: {row.value}" for row in _ways(book, section))
            words.append(f"{number}, {section.name}. {ways}.")
            drawn.add(key)
        title = f"Level {depth}" if depth else f"Around {book.sections[first].name}"
        yield Scene(title, "rooms", (0, 0), tuple(cells), tuple(tokens), LEGEND, tuple(words))


def _offer(book: Book, offer: do.Option | Feature) -> Row:
    only = f"Only if {_condition(book, offer.needs)}. " if offer.needs else ""
    return Row(offer.label, only + _script(book, offer.then))


def _rows(book: Book, label: str, effects: do.Effects) -> list[Row]:
    """A choice has a row for each of its options."""
    options = [option for step in walk(effects) if isinstance(step, do.Choose) for option in step.options]
    return [Row(label, _script(book, effects)), *(_offer(book, option) for option in options)] if effects else []


def _script(book: Book, effects: do.Effects) -> str:
    return " ".join(_effect(book, effect) for effect in effects) or "Nothing."


def _effect(book: Book, effect: do.Effect) -> str:
    match effect:
        case do.Say():
            return f"“{effect.text}”"
        case do.Hurt():
            more = f", and {effect.per_level} more for each level down" if effect.per_level else ""
            return f"Lose {effect.amount} endurance{more}."
        case do.Heal():
            return f"Regain {effect.amount} endurance."
        case do.Change():
            return f"{capital(effect.attribute)} {effect.amount:+}."
        case do.Omen():
            return f"{effect.cv:+} in the next fight."
        case do.Find():
            return f"Find {some(effect.count, book.items[effect.item])}."
        case do.Lose():
            return f"Lose {a(book.items[effect.item]) if effect.item in book.items else f'your {effect.item}'}."
        case do.Deed():
            return f"Deed: {effect.id}."
        case do.Add():
            return f"{capital(effect.counter)} {effect.amount:+}."
        case do.Set():
            return f"{capital(effect.counter)} becomes {effect.to}."
        case do.Roll():
            return f"Roll on the {wording.LISTS[effect.list]}."
        case do.Fight():
            return f"Fight {a(book.creatures[effect.creature])}{'' if effect.retreat else ', with no retreat'}."
        case do.Sway():
            return f"{capital(wording.swayed(effect))}."
        case do.Goto():
            return f"Go to {book.sections[effect.section].name}." if effect.section else "Go back."
        case do.Win() | do.Defeat():
            return f"{'Won' if isinstance(effect, do.Win) else 'Lost'}: “{effect.text}”"
        case do.Test():
            test = f"Test {effect.attribute}{f' at {effect.bonus:+}' if effect.bonus else ''}"
            return f"{test} (passed: {_script(book, effect.passed)} Failed: {_script(book, effect.failed)})"
        case do.If():
            otherwise = f" Otherwise: {_script(book, effect.otherwise)}" if effect.otherwise else ""
            return f"If {_condition(book, effect.needs)} ({_script(book, effect.then)}{otherwise})"
        case do.Choose():
            return effect.question


def _condition(book: Book, needs: do.Needs | None) -> str:
    if needs is None:
        return ""
    parts = (
        *(f"you have {a(book.items[key])}" for key in needs.items),
        needs.any_item and f"you have {listed((a(book.items[key]) for key in needs.any_item), 'or')}",
        *(f"you lack {a(book.items[key])}" for key in needs.without),
        *(f"{key} is done" for key in needs.deeds),
        *(f"{key} is not done" for key in needs.not_deeds),
        *(f"{key} is set" for key in needs.flags),
        *(f"{key} is not set" for key in needs.not_flags),
        *(f"{key} is {least} or more" for key, least in (*needs.at_least.items(), *needs.scores.items())),
        *(f"{key} is {most} or less" for key, most in needs.at_most.items()),
        *(f"you have {TALENTS[key][0]}" for key in needs.talents),
        needs.levels and f"you are on level {listed(map(str, needs.levels), 'or')}",
        needs.mode and ("this is the quest" if needs.mode == "quest" else "this is Free Play"),
    )
    return listed(part for part in parts if isinstance(part, str))
