"""What a hero's skills cost, and which may go together."""

from collections import Counter
from collections.abc import Iterator

from delvekit.core.errors import unknown
from delvekit.games.spelunk.content.modifiers import MODIFIERS, MOST_FINITE
from delvekit.games.spelunk.content.schema import Kind, Skill

BUDGET, TOP_RANK = 10, 10
FREE: dict[Kind, int] = {"run": 3, "jump": 2, "strike": 1}
STRAIGHT = frozenset(["cardinal", "bidirectional", "only-down"])
CLASHES = {
    ("active", "no-traps"): "only traps need a search",
    ("slow-hazard", "poison-hazard"): "whoever fails to resist is poisoned, and has one status at a time",
    ("weight-hazard", "poison-hazard"): "whoever fails to resist is poisoned, and has one status at a time",
    ("weight-hazard", "slow-hazard"): "whoever fails to resist is slowed, and has one status at a time",
    ("seal-hazard", "phantom-hazard"): "whoever fails to resist is dead",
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


def faults(skills: tuple[Skill, ...], budget: int = BUDGET) -> Iterator[str]:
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
    if any(skill.stun_turns != 1 for skill in skills):
        yield "A longer Stun is for monsters and treasures only."
    if total_cost(skills) > budget:
        yield f"That costs {total_cost(skills)}, and the budget is {budget}."


def clashes(skill: Skill) -> Iterator[str]:
    """Where one modifier undoes another. The builder offers no such skill, but one from a file may be played."""
    table = MODIFIERS[skill.kind]
    for (first, second), reason in CLASHES.items():
        if first in skill.modifiers and second in skill.modifiers:
            yield f"{table[first].name} does not go with {table[second].name}: {reason}."
    if skill.modifiers.count("finite") > MOST_FINITE:
        yield f"Finite takes no more uses away once it has been taken {MOST_FINITE} times."


def idle_modifiers(skill: Skill) -> Iterator[tuple[str, int]]:
    """Each modifier that has too little Range to work in, by name, and how much it needs."""
    taken = set(skill.modifiers)
    needs = {"pierce": 1, "pass-through": 1, "curve": 3 if taken & STRAIGHT else 2}
    if not taken & {"area", "delay", "persistent", "knock", "powerful-knock"}:
        needs |= {"pull": 1, "powerful-pull": 1}
    for key, least in needs.items():
        if key in taken and skill.modifiers.count("range") < least:
            yield MODIFIERS["strike"][key].name, least
