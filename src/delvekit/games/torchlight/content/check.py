"""Whether a Torchlight pack is sound: every name known, every list whole, and the quest there to be finished."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from delvekit.core.errors import IllegalAction
from delvekit.core.forms import filled
from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content import form
from delvekit.games.torchlight.content.book import LAST_QUEST_LEVEL, OWN_OBJECTIVE, Book
from delvekit.games.torchlight.content.schema import Content, Objective
from delvekit.packs.decode import Decoded

LIST_LENGTHS = {"modifiers": 30, "encounters": 30, "searches": 30, "traps": 10, "objects": 10}
FORM_FIELDS = ("name", "talents", "weapon", "armour", "spare-weapons", "food", "none", *form.ATTRIBUTES)
MAX_ROLLS_IN_A_CHAIN = 200

Gate = Callable[[do.Needs | None], bool]


def check(files: PackFiles) -> str:
    pack = Decoded(files, Content, checked=True)
    content, book = pack.content, Book(pack.content)
    _unique_ids(pack)
    _lists(pack, book)
    _items(pack, book)
    for entry, script in _scripts(content):
        for effect in walk(script):
            _effect(pack, book, entry, effect)
    _sections(pack, book)
    _tables(pack, book)
    _quest(pack, book)
    for objective in content.objectives:
        _objective(pack, book, objective)
    _heroes(pack, book)
    sizes = {"section": content.sections, "creature": content.creatures, "item": content.items}
    holds = ", ".join(counted(len(group), word) for word, group in sizes.items())
    return pack.verdict(f"{content.name} is sound: {holds}.")


def walk(effects: do.Effects, allows: Gate = lambda _: True) -> Iterator[do.Effect]:
    """These effects, and all those inside them that are not behind a closed condition."""
    for effect in effects:
        yield effect
        if isinstance(effect, do.Test):
            yield from walk(effect.passed + effect.failed, allows)
        elif isinstance(effect, do.If):
            if allows(effect.needs):
                yield from walk(effect.then, allows)
            yield from walk(effect.otherwise, allows)
        elif isinstance(effect, do.Choose):
            for option in effect.options:
                if allows(option.needs):
                    yield from walk(option.then, allows)


def _scripts(content: Content, allows: Gate = lambda _: True) -> Iterator[tuple[object, do.Effects]]:
    for section in content.sections:
        yield section, section.effects
        yield from ((section, feature.then) for feature in section.features if allows(feature.needs))
    for entry in (*content.modifiers, *content.encounters, *content.searches, *content.traps, *content.objects):
        yield entry, entry.effects
    yield from ((creature, creature.slain) for creature in content.creatures)


def _repeated(ids: Iterable[object]) -> list[object]:
    return [key for key, count in Counter(ids).items() if count > 1]


def _unique_ids(pack: Decoded[Content]) -> None:
    for name in ("heroes", "items", "creatures", "sections", "deeds", "objectives", *LIST_LENGTHS):
        pack.unique(name, "roll" if name in LIST_LENGTHS else "id")


def _lists(pack: Decoded[Content], book: Book) -> None:
    for name, length in LIST_LENGTHS.items():
        entries = book.lists[name]
        if gaps := [str(roll) for roll in range(1, length + 1) if roll not in entries]:
            pack.fault(name, f"no entry for a roll of {', '.join(gaps)}. This list runs from 1 to {length}.")
        for entry in entries.values():
            if entry.roll > length:
                pack.fault(entry, f"the dice never roll this. The list runs from 1 to {length}.")
    # A list may roll on another, but never in a circle, and never so widely that one move runs on and on.
    rolls: dict[str, int] = {}

    def longest(name: str, path: tuple[str, ...]) -> int:
        if name not in rolls:
            rolls[name] = 1
            for entry in book.lists[name].values():
                inner = [effect.list for effect in walk(entry.effects) if isinstance(effect, do.Roll)]
                if loops := [other for other in inner if other in path]:
                    pack.fault(entry, f'rolling on "{loops[0]}" from here makes a loop. Take the roll out.')
                elif (count := 1 + sum(longest(other, (*path, other)) for other in inner)) > MAX_ROLLS_IN_A_CHAIN:
                    pack.fault(entry, f"this can lead to {count} rolls, and the limit is {MAX_ROLLS_IN_A_CHAIN}.")
                else:
                    rolls[name] = max(rolls[name], count)
        return rolls[name]

    for name in LIST_LENGTHS:
        longest(name, (name,))


def _items(pack: Decoded[Content], book: Book) -> None:
    content = pack.content
    weapons = [item.id for item in content.items if item.kind == "weapon"]
    stones = [item.id for item in content.items if item.kind == "sharyah"]
    if not any(item.kind == "torch" for item in content.items):
        pack.fault("items", 'no item has kind = "torch". The hero starts with three, so add one.')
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
    for creature in content.creatures:
        for stone in creature.aversions:
            pack.refer(creature, "Sharyah", stone, stones)
        for gift in creature.accepts:
            pack.refer(creature, "item", gift, book.items)
    for holder in (*content.creatures, *content.modifiers):
        for family in holder.weapons:  # type: ignore[attr-defined]
            pack.refer(holder, "weapon", family, weapons)


def _effect(pack: Decoded[Content], book: Book, entry: object, effect: do.Effect) -> None:
    match effect:
        case do.Find():
            pack.refer(entry, "item", effect.item, book.items)
        case do.Lose():
            pack.refer(entry, "item", effect.item, [*book.items, "weapon", "food"])
        case do.Fight():
            pack.refer(entry, "creature", effect.creature, book.creatures)
        case do.Deed():
            pack.refer(entry, "deed", effect.id, book.notes)
        case do.If():
            _needs(pack, book, entry, effect.needs)
        case do.Choose():
            if all(option.needs for option in effect.options):
                pack.fault(entry, "every option of a choice has `needs`. Leave one that anybody can take.")
            for key in _repeated(option.id for option in effect.options):
                pack.fault(entry, f'two options of a choice are "{key}". Give each its own id.')
            for option in effect.options:
                _needs(pack, book, entry, option.needs)
    if entry in pack.content.creatures and isinstance(effect, do.Fight | do.Roll) and _starts_fight(book, effect):
        pack.fault(entry, "a creature's `slain` effects may not lead to another fight. Put that in the section.")


def _starts_fight(book: Book, effect: do.Fight | do.Roll) -> bool:
    if isinstance(effect, do.Fight):
        return True
    inner = (step for entry in book.lists[effect.list].values() for step in walk(entry.effects))
    return any(isinstance(step, do.Fight | do.Roll) for step in inner)


def _needs(pack: Decoded[Content], book: Book, entry: object, needs: do.Needs | None) -> None:
    if needs:
        for key in needs.items + needs.any_item + needs.without:
            pack.refer(entry, "item", key, book.items)
        for key in needs.deeds + needs.not_deeds:
            pack.refer(entry, "deed", key, book.notes)


def _sections(pack: Decoded[Content], book: Book) -> None:
    for section in pack.content.sections:
        for key in _repeated(feature.id for feature in section.features):
            pack.fault(section, f'two features are "{key}". Give each its own id.')
        for feature in section.features:
            _needs(pack, book, section, feature.needs)
    landmarks = pack.content.landmarks
    for role in landmarks.__struct_fields__:
        pack.refer(landmarks, "section", getattr(landmarks, role), book.sections)
        if placed := book.sections.get(getattr(landmarks, role)):
            if role in ("entrance", "landing", "shortcut") and not placed.exits:
                pack.fault(placed, f"as the {role}, this section needs an exit.")
            if placed.way_down != (role == "last_stair"):
                pack.fault(placed, f"as the {role}, this section needs way_down = {str(not placed.way_down).lower()}.")


def _tables(pack: Decoded[Content], book: Book) -> None:
    tables, landmarks = pack.content.tables, pack.content.landmarks
    used = {getattr(landmarks, role) for role in landmarks.__struct_fields__}
    for name in tables.__struct_fields__:
        cells = [key for row in getattr(tables, name) for key in row]
        used.update(cells)
        for index, key in enumerate(cells):
            if key not in book.sections:
                pack.fault(tables, f'{name}, row {index // 10 + 1}, column {index % 10 + 1}: no section "{key}".')
        plain = [s for s in map(book.sections.get, cells) if s and not s.once and not s.levels]
        if not plain:
            pack.fault(tables, f"{name} can run out of sections. Add one with neither `once` nor `levels`.")
        elif name != "level_3" and not any(section.way_down for section in plain):
            pack.fault(tables, f"{name} has no way down. Add a section with way_down = true.")
    for section in pack.content.sections:
        if section.id not in used:
            pack.unused(section, "no table has this section, so it never comes up. Add it to one.")


def _drawn_on(book: Book, key: str, level: int) -> bool:
    section = book.sections[key]
    return any(key in row for row in book.table(level)) and (not section.levels or level in section.levels)


def _within_reach(book: Book) -> set[str]:
    """The deeds and items that a lucky hero on the quest could come by."""
    got = {item.id for item in book.content.items if item.cost or item.kind in ("torch", "sharyah")}

    def allows(needs: do.Needs | None) -> bool:
        return needs is None or (
            needs.mode != "free"
            and got.issuperset(needs.items + needs.deeds)
            and not (needs.any_item and got.isdisjoint(needs.any_item))
        )

    size = -1
    while size < len(got):
        size = len(got)
        for _, script in _scripts(book.content, allows):
            for effect in walk(script, allows):
                if isinstance(effect, do.Deed | do.Find):
                    got.add(effect.id if isinstance(effect, do.Deed) else effect.item)
    return got


def _quest(pack: Decoded[Content], book: Book) -> None:
    quest = pack.content.quest
    if not any(isinstance(effect, do.Win) for _, script in _scripts(pack.content) for effect in walk(script)):
        pack.fault(quest, 'nothing ends the quest. Give a section the effect { do = "win", text = "..." }.')
    within_reach = _within_reach(book)
    for step in quest.steps:
        if step.deed in book.notes and step.deed not in within_reach:
            pack.fault(quest, f'the deed "{step.deed}" can never be done. Look at the `needs` on the way to it.')
        pack.refer(quest, "deed", step.deed, book.notes)
        pack.refer(quest, "section", step.section, book.sections)
        if step.level > LAST_QUEST_LEVEL:
            pack.fault(quest, f'the step "{step.goal}" is below level {LAST_QUEST_LEVEL}, where the quest ends.')
        elif section := book.sections.get(step.section):
            scripts = section.effects + tuple(effect for feature in section.features for effect in feature.then)
            if do.Deed(step.deed) not in walk(scripts):
                pack.fault(section, f'the quest expects the deed "{step.deed}" here. Add it to the effects.')
            for level in dict.fromkeys((step.level, LAST_QUEST_LEVEL)):
                if not _drawn_on(book, step.section, level):
                    pack.fault(section, f"the quest may need this section on level {level}. Put it in that table.")


def _objective(pack: Decoded[Content], book: Book, objective: Objective) -> None:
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
        if objective.section in book.sections and level and not _drawn_on(book, objective.section, level):
            pack.fault(
                objective, f'section "{objective.section}" never comes up on level {level}. Add it to the table.'
            )


def _heroes(pack: Decoded[Content], book: Book) -> None:
    before = len(pack.faults)
    for ready in pack.content.heroes:
        for key in (ready.weapon, *filter(None, [ready.armour]), *ready.gear):
            pack.refer(ready, "item for sale", key, [item.id for item in book.shop])
    for ready in pack.content.heroes if len(pack.faults) == before else ():
        try:
            filled(form.character_form(book), form.ready_values(book, ready))
        except IllegalAction as error:
            pack.fault(ready, str(error))
