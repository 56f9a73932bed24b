"""Creating a hero, one skill at a time."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Tally
from delvekit.core.errors import IllegalAction
from delvekit.core.grammar import counted
from delvekit.games.spelunk.content import builds
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.content.builds import CLASHES, FREE, TOP_RANK
from delvekit.games.spelunk.content.modifiers import MODIFIERS, MOST_FINITE, Modifier
from delvekit.games.spelunk.content.schema import Hero, Kind, Skill
from delvekit.games.spelunk.rules import events, party
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import State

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
Skills = tuple[Skill, ...]


def draft_of(state: State) -> Hero:
    assert state.draft is not None
    return state.draft


def points_left(book: Book, draft: Hero) -> int:
    return book.house.points - builds.total_cost(draft.skills)


def _is_allowed(book: Book, skills: Skills) -> bool:
    return not any(builds.faults(skills, book.house.points))


def _raised(skills: Skills, index: int, ranks: int) -> Skills:
    return (*skills[:index], replace(skills[index], ranks=skills[index].ranks + ranks), *skills[index + 1 :])


def _without(skills: Skills, index: int) -> Skills:
    return skills[:index] + skills[index + 1 :]


def actions(book: Book, state: State) -> Iterator[Action]:
    draft = draft_of(state)
    skills = draft.skills
    for kind in PURPOSES:
        own = [index for index, skill in enumerate(skills) if skill.kind == kind]
        for index in own:
            yield from _offer_to_raise(book, skills, index)
        if _is_allowed(book, (*skills, Skill(kind, 1))):
            label = (
                f"Another {kind.title()}, with its own ranks and modifiers"
                if own
                else f"{kind.title()}: {PURPOSES[kind]}"
            )
            yield _form(kind, label, points_left(book, draft))
    for index, skill in enumerate(skills):
        if _is_allowed(book, _without(skills, index)):  # its free ranks may pass to another
            refund = counted(builds.cost(skills, index), "point")
            yield Action(f"remove:{index + 1}", f"Remove {skill.kind.title()} ({refund})", "Undo")
    yield Action("finish", f"{draft.name} is ready", "Done")


def _offer_to_raise(book: Book, skills: Skills, index: int) -> Iterator[Action]:
    if most := sum(_is_allowed(book, _raised(skills, index, ranks)) for ranks in range(1, TOP_RANK + 1)):
        skill = skills[index]
        label = f"Raise {skill.kind.title()} from {skill.ranks + builds.free_ranks(skills, index)}"
        yield Action(f"raise:{index + 1}", label, "Skills", fields=(Number("ranks", "Ranks to add", 1, 1, most),))


def _form(kind: Kind, label: str, left: int) -> Action:
    """The points `left` are shown but set no limit, since a dear choice may be paid for by a later drawback."""
    usable = [modifier for modifier in MODIFIERS[kind].values() if not modifier.monsters_only]
    most = TOP_RANK if kind == "jump" else TOP_RANK - FREE.get(kind, 0)  # only a further Jump has no free ranks
    about = f"{PURPOSES[kind].capitalize()}. You have {counted(left, 'point')} to spend."
    fields: list[Field] = [Number("ranks", "Ranks to buy", 1, 0, most, about, {"cost": 1})]
    for modifier in usable:
        if modifier.each and modifier.id != "area":
            about, most = (
                f"{modifier.cost:+} each: {modifier.text}.",
                MOST_FINITE if modifier.id == "finite" else TOP_RANK,
            )
            fields.append(Number(modifier.id, modifier.name, 0, 0, most, about, {"cost": modifier.cost}))
    if kind == "strike":
        tiles = tuple(Option(key, key.replace("-", " ").capitalize(), "", {"cost": 2}) for key in AREA_TILES)
        fields.append(Picks("area", "Area: more tiles around the target, +2 each", (), tiles, len(tiles)))
    if options := tuple(_option(modifier, usable) for modifier in usable if not modifier.each):
        fields.append(Picks("modifiers", "Modifiers", (), options, len(options), "Modifiers"))
    if kind == "strike":
        axes = (Option("horizontal", "Horizontal"), Option("vertical", "Vertical"))
        fuses = (Option("fires", "Goes off"), Option("vanishes", "Vanishes"))
        fields += [
            Choice("axis", "Both ways", "horizontal", axes, "Modifiers", "modifiers=bidirectional"),
            Choice("fuse", "A bomb that nobody touches", "fires", fuses, "Modifiers", "modifiers=delay"),
        ]
    tally = Tally("cost", f"Cost of this skill (1 to {left})")
    return Action(f"add:{kind}", label, "Skills", fields=tuple(fields), tallies=(tally,))


def _option(modifier: Modifier, usable: list[Modifier]) -> Option:
    """It excludes the others of its group, and any that it would undo or be undone by."""
    key = modifier.id
    rivals = [other.id for other in usable if modifier.group and other.group == modifier.group and other != modifier]
    rivals += [other for pair in CLASHES if key in pair for other in pair if other != key]
    excludes = tuple(f"modifiers={rival}" for rival in rivals)
    return Option(key, modifier.name, f"{modifier.cost:+}: {modifier.text}.", {"cost": modifier.cost}, excludes)


def _skill_from(kind: Kind, values: Mapping[str, Any]) -> Skill:
    area = tuple(AREA_TILES[key] for key in values.get("area", ()))
    times = {key: len(area) if key == "area" else values[key] for key, it in MODIFIERS[kind].items() if it.each}
    names = (*(key for key, count in times.items() for _ in range(count)), *values.get("modifiers", ()))
    return Skill(kind, values["ranks"], names, area, values.get("axis", "horizontal"), values.get("fuse") != "vanishes")


def answer(turn: Turn, action: str, values: Mapping[str, Any]) -> None:
    state, draft = turn.state, draft_of(turn.state)
    verb, _, key = action.partition(":")
    match verb:
        case "add":
            _add(turn, draft, _skill_from(next(kind for kind in PURPOSES if kind == key), values))
        case "raise":
            _redraft(turn, draft, _raised(draft.skills, int(key) - 1, values["ranks"]))
        case "remove":
            _redraft(turn, draft, _without(draft.skills, int(key) - 1))
        case "finish":
            state.draft, state.phase = None, "party"
            turn.tell(events.Joined(party.enlist(turn.book, state, draft).name))


def _add(turn: Turn, draft: Hero, skill: Skill) -> None:
    _redraft(turn, draft, (*draft.skills, skill))
    if any((other.kind, other.modifiers) == (skill.kind, skill.modifiers) for other in draft.skills):
        turn.tell(events.TakenAgain(draft.name, skill.kind))
    for name, least in builds.idle_modifiers(skill):
        turn.tell(events.ModifierIdle(draft.name, name, least))


def _redraft(turn: Turn, draft: Hero, skills: Skills) -> None:
    if found := list(builds.faults(skills, turn.book.house.points)):
        raise IllegalAction(" ".join(found))
    turn.state.draft = replace(draft, skills=skills)
    turn.tell(events.PointsSpent(draft.name, builds.total_cost(skills), turn.book.house.points))
