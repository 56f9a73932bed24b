"""Whether a Torchlight pack is sound: every name known, every list whole, and the quest there to be finished."""

from collections import Counter
from collections.abc import Iterable

from delvekit.core.errors import IllegalAction
from delvekit.core.forms import filled
from delvekit.core.grammar import counted
from delvekit.core.grid import COMPASS
from delvekit.core.rules import PackFiles
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content import form
from delvekit.games.torchlight.content.book import OWN_OBJECTIVE, Book, shares
from delvekit.games.torchlight.content.doubts import Doubts
from delvekit.games.torchlight.content.plans import written_doors
from delvekit.games.torchlight.content.reach import INDICATED, ROLLING, WIN, Reach
from delvekit.games.torchlight.content.schema import ROLLED, Content, Objective, Section
from delvekit.games.torchlight.content.scripts import LISTS, scripts, walk
from delvekit.games.torchlight.content.usual import complete
from delvekit.packs.decode import Decoded
from delvekit.packs.tables import table_faults

FORM_FIELDS = ("name", "talents", "weapon", "armour", "spare-weapons", "food", "none", *form.ATTRIBUTES)
MAX_ROLLS_IN_A_CHAIN = 200


def check(files: PackFiles) -> str:
    pack = Decoded(complete(files), Content, checked=True)
    content, book = pack.content, Book(pack.content)
    _unique_ids(pack)
    _lists(pack, book)
    _items(pack, book)
    _creatures(pack, book)
    for script in scripts(content):
        _needs(pack, book, script.entry, script.needs)
        for effect in walk(script.effects):
            _effect(pack, book, script.entry, effect)
    for epilogue in content.epilogues:
        _needs(pack, book, epilogue, epilogue.needs)
    _counters_and_triggers(pack)
    for section in content.sections:
        _section(pack, book, section)
    _landmarks(pack, book)
    _doors(pack, book)
    reach = Reach(book)
    _tables(pack, book, reach)
    drawn = [set(table.sections) for table in book.tables]
    _quest(pack, book, drawn)
    _winnable(pack, book, reach)
    for objective in content.objectives:
        _objective(pack, book, objective, drawn)
    _heroes(pack, book)
    pack.settle()
    Doubts(pack, book, reach).raise_all()
    sizes = {"section": content.sections, "creature": content.creatures, "item": content.items}
    holds = ", ".join(counted(len(group), word) for word, group in sizes.items())
    return pack.verdict(f"{content.name} is sound: {holds}.")


def _repeated(ids: Iterable[object]) -> list[object]:
    return [key for key, count in Counter(ids).items() if count > 1]


def _unique_ids(pack: Decoded[Content]) -> None:
    for name in ("heroes", "items", "creatures", "sections", "deeds", "objectives", "counters", "triggers"):
        pack.unique(name)


def _lists(pack: Decoded[Content], book: Book) -> None:
    for name in LISTS:
        for entry, message in table_faults(getattr(pack.content, name)):
            pack.fault(entry, message.replace("no entry has the roll", "no entry for a roll of"), at="roll")

    # A list may roll on another, but never in a circle, and never so widely that one move runs on and on.
    rolls: dict[str, int] = {}

    def longest(name: str, path: tuple[str, ...]) -> int:
        if name not in rolls:
            rolls[name] = 1
            for entry in getattr(pack.content, name):
                inner = [effect.list for effect in walk(entry.effects) if isinstance(effect, do.Roll)]
                if loops := [other for other in inner if other in path]:
                    pack.fault(entry, f'rolling on "{loops[0]}" from here makes a loop. Take the roll out.')
                elif (count := 1 + sum(longest(other, (*path, other)) for other in inner)) > MAX_ROLLS_IN_A_CHAIN:
                    pack.fault(entry, f"this can lead to {count} rolls, and the limit is {MAX_ROLLS_IN_A_CHAIN}.")
                else:
                    rolls[name] = max(rolls[name], count)
        return rolls[name]

    for name in LISTS:
        longest(name, (name,))


def _items(pack: Decoded[Content], book: Book) -> None:
    content = pack.content
    weapons = {item.id: item for item in content.items if item.kind == "weapon"}
    if not any(item.kind == "torch" for item in content.items):
        pack.fault("items", 'no item has kind = "torch". The hero starts with some, so add one.')
    for item in content.items:
        if item.family:
            pack.refer(item, "weapon", item.family, weapons)
        if item.pair:
            pack.refer(item, "item", item.pair, book.items)
        if item.id in FORM_FIELDS:
            pack.fault(item, "the rules use this id for something else. Choose another.")
        if item.cost and item.kind in ("sharyah", "quest"):
            pack.fault(item, f"a {item.kind} item cannot be sold. Take out its cost.")
        if item.power and item.power.recharge == "fight" and not item.power.is_for_fights:
            pack.fault(item, 'only a power for fights recharges by the fight. Use "level" or "quest".')
        if item.use and item.kind not in ("tool", "quest"):
            pack.fault(item, 'only a "tool" or a "quest" item can have a `use`.', at="use")
    for holder in (*content.creatures, *content.modifiers):
        for family in holder.weapons:  # type: ignore[attr-defined]
            pack.refer(holder, "weapon", family, weapons)


def _creatures(pack: Decoded[Content], book: Book) -> None:
    stones = {item.id: item for item in pack.content.items if item.kind == "sharyah"}
    risky = {
        name
        for name in LISTS
        for entry in getattr(pack.content, name)
        if any(isinstance(step, do.Fight | do.Roll) for step in walk(entry.effects))
    }
    for creature in pack.content.creatures:
        for stone in creature.aversions:
            pack.refer(creature, "Sharyah", stone, stones)
        for gift in creature.accepts:
            pack.refer(creature, "item", gift, book.items)
        for key in _repeated(tactic.id for tactic in creature.tactics):
            pack.fault(creature, f'two tactics are "{key}". Give each its own id.')
        for step in walk(creature.slain):
            if isinstance(step, do.Fight) or (isinstance(step, do.Roll) and step.list in risky):
                pack.fault(
                    creature, "a creature's `slain` effects may not lead to another fight. Put that in the section."
                )


def _effect(pack: Decoded[Content], book: Book, entry: object, effect: do.Effect) -> None:
    match effect:
        case do.Find():
            pack.refer(entry, "item", effect.item, book.items)
        case do.Lose() if effect.item not in ("weapon", "food"):
            pack.refer(entry, "item", effect.item, book.items)
        case do.Fight():
            pack.refer(entry, "creature", effect.creature, book.creatures)
        case do.Deed():
            pack.refer(entry, "deed", effect.id, book.notes)
        case do.Add() | do.Set():
            pack.refer(entry, "counter", effect.counter, book.counters.by_id)
        case do.Roll():
            _list_is_there(pack, book, entry, effect.list, effect.list)
        case do.Goto() if effect.section:
            pack.refer(entry, "section", effect.section, book.sections)
        case do.Goto() if effect.down:
            pack.fault(entry, "a `goto` that goes `down` needs a `section`.", at="down")
        case do.If():
            _needs(pack, book, entry, effect.needs)
        case do.Choose():
            if all(option.needs for option in effect.options):
                pack.fault(entry, "every option of a choice has `needs`. Leave one that anybody can take.")
            for key in _repeated(option.id for option in effect.options):
                pack.fault(entry, f'two options of a choice are "{key}". Give each its own id.')
            for option in effect.options:
                _needs(pack, book, entry, option.needs)


def _list_is_there(pack: Decoded[Content], book: Book, entry: object, name: str, at: str) -> None:
    if not book.lists[name]:
        pack.fault(entry, f'the pack has no {name} to roll on. Write some, or add "{name}" to `borrow`.', at=at)


def _needs(pack: Decoded[Content], book: Book, entry: object, needs: do.Needs | None) -> None:
    if needs:
        for key in needs.items + needs.any_item + needs.without:
            pack.refer(entry, "item", key, book.items)
        for key in needs.deeds + needs.not_deeds:
            pack.refer(entry, "deed", key, book.notes)
        for key in needs.counters:
            pack.refer(entry, "counter", key, book.counters.by_id)


def _counters_and_triggers(pack: Decoded[Content]) -> None:
    for counter in pack.content.counters:
        if not counter.least <= counter.start <= counter.most:
            pack.fault(counter, "its `start` must lie between its `least` and its `most`.")
    for trigger in pack.content.triggers:
        if trigger.on == "needs" and not trigger.needs:
            pack.fault(trigger, "say when it happens, with `on` or `needs`.")


def _section(pack: Decoded[Content], book: Book, section: Section) -> None:
    for key in _repeated(feature.id for feature in section.features):
        pack.fault(section, f'two features are "{key}". Give each its own id.')
    _needs(pack, book, section, section.needs)
    for indicator in section.indicators:
        _list_is_there(pack, book, section, INDICATED[indicator], indicator)
    if section.below:
        pack.refer(section, "section", section.below, book.sections)
    if section.exits and section.id in book.keyed:
        cure = 'For a way on to rolled rooms, write a door such as north = "?".'
        pack.fault(section, f"a room with a fixed door cannot have `exits` too. {cure}", at="exits")
    for _, door in written_doors(section):
        _needs(pack, book, section, door.needs)
        if door.to != ROLLED:
            pack.refer(section, "section", door.to, book.sections)


def _landmarks(pack: Decoded[Content], book: Book) -> None:
    landmarks = pack.content.landmarks
    written = {section.id: section for section in pack.content.sections}
    for role in landmarks.__struct_fields__:
        if key := getattr(landmarks, role):
            pack.refer(landmarks, "section", key, written)
        if (placed := written.get(key)) and key in book.keyed:
            if role in ("passage", "last_stair"):
                pack.fault(placed, f"as the {role}, this section is put in among rolled rooms, and cannot be keyed.")
        elif placed and placed.way_down != (role == "last_stair"):
            pack.fault(placed, f"as the {role}, this section needs way_down = {str(not placed.way_down).lower()}.")


def _doors(pack: Decoded[Content], book: Book) -> None:
    written = {section.id: section for section in pack.content.sections}
    for key, side, reason in book.plans.misfits:
        cure = "Each room is one square, so change a door, put a passage between, or use `goto`."
        pack.fault(written[key], f"its {COMPASS[side]} door does not fit the map: {reason}. {cure}", at=COMPASS[side])


def _tables(pack: Decoded[Content], book: Book, reach: Reach) -> None:
    tables = pack.content.tables
    for depth, name in enumerate(tables.__struct_fields__, 1):
        rows, table = shares(getattr(tables, name)), book.table(depth)
        for index, row in enumerate(rows):
            if row.section not in book.sections:
                cell = f"row {index // 10 + 1}, column {index % 10 + 1}" if table.is_square else f"place {index + 1}"
                pack.fault(tables, f'{name}, {cell}: no section "{row.section}".', at=row.section)
        for _, message in table_faults(rows):
            pack.fault(tables, f"{name}: {message}", at=name)
        plain = [s for s in map(book.sections.get, table.sections) if s and not s.once and not s.levels]
        if rows and table.is_square and not plain:
            pack.fault(tables, f"{name} can run out of sections. Add one with neither `once` nor `levels`.")
        elif rows and table.is_square and name != "level_3" and not any(section.way_down for section in plain):
            pack.fault(tables, f"{name} has no way down. Add a section with way_down = true.")
    if not book.table(1).sections and book.last_level == 1 and ROLLING in reach.things():
        pack.fault("sections", "an exit leads to a rolled room, and there are none. Write one, with `exits`.")


def _comes_up(book: Book, key: str, level: int, drawn: list[set[str]]) -> bool:
    """A room that is not rolled is left to the search for a way to win."""
    section = book.sections[key]
    if key in book.keyed or key in book.placed:
        return True
    return key in drawn[min(level, len(drawn)) - 1] and (not section.levels or level in section.levels)


def _quest(pack: Decoded[Content], book: Book, drawn: list[set[str]]) -> None:
    quest, last = pack.content.quest, book.last_level
    written = {section.id: section for section in pack.content.sections}
    for step in book.steps:
        pack.refer(quest, "deed", step.deed, book.notes)
        _needs(pack, book, quest, step.needs)
        if step.section:
            pack.refer(quest, "section", step.section, book.sections)
        if step.level > last:
            pack.fault(quest, f'the step "{step.goal}" is below level {last}, where the quest ends.', at=step.goal)
        elif section := written.get(step.section or ""):
            effects = (*section.effects, *section.returning, *(one for use in section.features for one in use.then))
            if do.Deed(step.deed) not in walk(effects):
                pack.fault(section, f'the quest expects the deed "{step.deed}" here. Add it to the effects.')
            # A room with stairs of its own is how its level is left, and so is not wanted again further down.
            for level in dict.fromkeys((step.level, step.level if section.below else last)):
                if not _comes_up(book, section.id, level, drawn):
                    pack.fault(section, f"the quest may need this section on level {level}. Put it in that table.")


def _winnable(pack: Decoded[Content], book: Book, reach: Reach) -> None:
    """With rolled rooms alone, only what could be had in no room at all is a fault."""
    quest = pack.content.quest
    if not any(isinstance(effect, do.Win) for script in scripts(pack.content) for effect in walk(script.effects)):
        pack.fault(quest, 'nothing ends the quest. Give a section the effect { do = "win", text = "..." }.')
        return
    if book.keyed and pack.faults:
        return  # one door astray would put everything behind it out of reach
    places: dict[str, Iterable[str]] = {"section": book.sections, "creature": book.creatures, "list": LISTS}
    had = reach.things(() if book.keyed else [(kind, key) for kind, keys in places.items() for key in keys])
    for step in book.steps:
        if step.deed in book.notes and ("deed", step.deed) not in had:
            message = f'the deed "{step.deed}" can never be done. Look at the `needs` on the way to it.'
            pack.fault(quest, message, at=step.deed)
    if WIN not in had and not pack.faults:
        note = pack.fault if book.keyed else pack.warn
        note(quest, "no `win` can be reached. Look at the doors and the `needs` on the way to one.")


def _objective(pack: Decoded[Content], book: Book, objective: Objective, drawn: list[set[str]]) -> None:
    if objective.id == OWN_OBJECTIVE:
        pack.fault(objective, "the rules use this id for the player's own objective. Choose another.")
    if objective.kind in ("hold", "deed") and not objective.targets:
        pack.fault(objective, "say in `targets` what it asks for.")
    if objective.kind == "reach" and not objective.section:
        pack.fault(objective, "say in `section` what is to be reached.")
    kinds = {"slay": ("creature", book.creatures.keys()), "deed": ("deed", book.notes.keys())}
    kind, known = kinds.get(objective.kind, ("item", book.items.keys()))
    for key in objective.targets:
        pack.refer(objective, kind, key, known)
    if objective.section:
        pack.refer(objective, "section", objective.section, book.sections)
        level = objective.level
        if objective.section in book.sections and level and not _comes_up(book, objective.section, level, drawn):
            pack.fault(
                objective, f'section "{objective.section}" never comes up on level {level}. Add it to the table.'
            )


def _heroes(pack: Decoded[Content], book: Book) -> None:
    before, shop = len(pack.faults), {item.id: item for item in book.shop}
    for ready in pack.content.heroes:
        for key in (ready.weapon, *filter(None, [ready.armour]), *ready.gear):
            pack.refer(ready, "item for sale", key, shop)
    for ready in pack.content.heroes if len(pack.faults) == before else ():
        try:
            filled(form.character_form(book), form.ready_values(book, ready))
        except IllegalAction as error:
            pack.fault(ready, str(error))
