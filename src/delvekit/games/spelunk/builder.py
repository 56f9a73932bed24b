"""Building a hero: costs, restrictions, the form for a skill, and heroes as TOML."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import msgspec

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Tally
from delvekit.core.errors import DelvekitError, unknown
from delvekit.core.grammar import counted
from delvekit.games.spelunk.schema import Hero, HeroFile, Kind, Skill
from delvekit.games.spelunk.skills import MODIFIERS
from delvekit.packs.files import parse
from delvekit.packs.shapes import plainly

BUDGET, TOP_RANK = 10, 10
FREE: dict[Kind, int] = {"run": 3, "jump": 2, "strike": 1}
AREA_TILES = {"beyond": (1, 0), "above": (0, -1), "below": (0, 1), "nearer": (-1, 0), "two-beyond": (2, 0)}
PURPOSES: dict[Kind, str] = {
    "run": "tiles sideways a turn",
    "jump": "tiles up",
    "strike": "damage",
    "open": "opens barriers",
    "break": "destroys barriers and systems",
    "use": "works systems",
    "spot": "sees what is hidden",
    "resist": "adds health and defeats hazards",
}


def free_ranks(skills: tuple[Skill, ...], index: int) -> int:
    """A further Strike starts at 1 too, but a further Jump at 0."""
    kind = skills[index].kind
    return FREE.get(kind, 0) if kind == "strike" or all(other.kind != kind for other in skills[:index]) else 0


def cost(skills: tuple[Skill, ...], index: int) -> int:
    skill = skills[index]
    further = skill.kind == "strike" and any(other.kind == "strike" for other in skills[:index])
    if not (skill.ranks or skill.modifiers or further):
        return 0
    return max(1, skill.ranks + sum(MODIFIERS[skill.kind][name].cost for name in skill.modifiers))


def total_cost(skills: tuple[Skill, ...]) -> int:
    return sum(cost(skills, index) for index in range(len(skills)))


def skill_faults(skill: Skill) -> Iterator[str]:
    """What holds for a monster's or a treasure's skill too."""
    table, names = MODIFIERS[skill.kind], skill.modifiers
    if strange := [name for name in names if name not in table]:
        yield f"{skill.kind.title()} has {unknown('modifier', strange[0], table)}"
        return
    for name, count in Counter(names).items():
        if count > 1 and not table[name].each:
            yield f"{table[name].name} may be taken once."
    for group, count in Counter(table[name].group for name in set(names)).items():
        if group and count > 1:
            yield (
                " and ".join(table[name].name for name in names if table[name].group == group) + " cannot go together."
            )
    if "dangerous" in names and not {"area", "range"} & set(names):
        yield "Dangerous needs Area or Range."
    if "cardinal" in names and "range" not in names:
        yield "Cardinal needs Range."
    if skill.kind == "strike" and len(set(skill.area) - {(0, 0)}) != names.count("area"):
        yield "Area needs one tile of its own for each time that it is taken."


def faults(skills: tuple[Skill, ...]) -> Iterator[str]:
    if broken := [fault for skill in skills for fault in skill_faults(skill)]:
        yield from broken
        return
    taken = [MODIFIERS[skill.kind][name] for skill in skills for name in dict.fromkeys(skill.modifiers)]
    yield from (f"{modifier.name} is for monsters only." for modifier in taken if modifier.monsters_only)
    for name, count in Counter(modifier.name for modifier in taken if modifier.restricted).items():
        if count > 1:
            yield f"{name} may stand on one of a hero's skills at most."
    if sum(skill.kind == "run" for skill in skills) > 1:
        yield "Run may be taken once."
    if sum(skill.kind == "resist" and "anti-hazard-only" not in skill.modifiers for skill in skills) > 1:
        yield "Only one Resist may add health."
    if any(skill.ranks + free_ranks(skills, index) > TOP_RANK for index, skill in enumerate(skills)):
        yield f"No rank may exceed {TOP_RANK}."
    if total_cost(skills) > BUDGET:
        yield f"That costs {total_cost(skills)}, and the budget is {BUDGET}."


@cache
def form(kind: Kind, left: int) -> Action:
    """The points `left` are shown but set no limit, since a dear choice may be paid for by a later drawback."""
    usable = [modifier for modifier in MODIFIERS[kind].values() if not modifier.monsters_only]
    most = TOP_RANK if kind == "jump" else TOP_RANK - FREE.get(kind, 0)  # only a further Jump has no free ranks
    about = f"{PURPOSES[kind].capitalize()}. You have {counted(left, 'point')} to spend."
    fields: list[Field] = [Number("ranks", "Ranks to buy", 1, 0, most, about, {"cost": 1})]
    for modifier in usable:
        if modifier.each and modifier.id != "area":
            about = f"{modifier.cost:+} each: {modifier.text}."
            fields.append(Number(modifier.id, modifier.name, 0, 0, TOP_RANK, about, {"cost": modifier.cost}))
    if kind == "strike":
        tiles = tuple(Option(key, key.replace("-", " ").capitalize(), "", {"cost": 2}) for key in AREA_TILES)
        fields.append(Picks("area", "Area: more tiles around the target, +2 each", (), tiles, len(tiles)))
    options = tuple(
        Option(
            m.id,
            m.name,
            f"{m.cost:+}: {m.text}.",
            {"cost": m.cost},
            tuple(f"modifiers={o.id}" for o in usable if m.group and o.group == m.group and o != m),
        )
        for m in usable
        if not m.each
    )
    fields += [Picks("modifiers", "Modifiers", (), options, len(options), "Modifiers")] * bool(options)
    if kind == "strike":
        axes = (Option("horizontal", "Horizontal"), Option("vertical", "Vertical"))
        fuses = (Option("fires", "Goes off"), Option("vanishes", "Vanishes"))
        fields += [
            Choice("axis", "Both ways", "horizontal", axes, "Modifiers", "modifiers=bidirectional"),
            Choice("fuse", "A bomb that nobody touches", "fires", fuses, "Modifiers", "modifiers=delay"),
        ]
    tally = Tally("cost", f"Cost of this skill (1 to {left})")
    return Action(f"add:{kind}", f"{kind.title()}: {PURPOSES[kind]}", "Skills", fields=tuple(fields), tallies=(tally,))


def skill_from(kind: Kind, values: Mapping[str, Any]) -> Skill:
    area = tuple(AREA_TILES[key] for key in values.get("area", ()))
    repeated = [
        key
        for key, modifier in MODIFIERS[kind].items()
        if modifier.each
        for _ in range(len(area) if key == "area" else values[key])
    ]
    names = (*repeated, *values.get("modifiers", ()))
    return Skill(kind, values["ranks"], names, area, values.get("axis", "horizontal"), values.get("fuse") != "vanishes")


def read_heroes(text: str) -> tuple[Hero, ...]:
    try:
        heroes = msgspec.convert(parse("The file of heroes", text.removeprefix("\ufeff")), HeroFile).heroes
    except msgspec.ValidationError as error:
        raise DelvekitError(f"The file of heroes: {plainly(str(error), HeroFile)}") from error
    for hero in heroes:
        if found := list(faults(hero.skills)):
            raise DelvekitError(f"The file of heroes, {hero.name}: {' '.join(found)}")
    return heroes


def write_heroes(heroes: list[Hero]) -> str:
    lines = []
    for hero in heroes:
        lines += ["[[heroes]]", f"name = {json.dumps(hero.name, ensure_ascii=False)}", "skills = ["]
        for skill in msgspec.to_builtins(hero.skills):
            lines.append("  { " + ", ".join(f"{key} = {json.dumps(value)}" for key, value in skill.items()) + " },")
        lines += ["]", ""]
    return "\n".join(lines)
