"""Heroes as TOML, to keep from one game for another."""

import json
from collections.abc import Iterable

import msgspec

from delvekit.core.errors import DelvekitError
from delvekit.games.spelunk.content.builds import faults
from delvekit.games.spelunk.content.schema import Hero, HeroFile
from delvekit.packs.files import parse
from delvekit.packs.shapes import plainly


def read_heroes(text: str, budget: int) -> tuple[Hero, ...]:
    try:
        heroes = msgspec.convert(parse("The file of heroes", text.removeprefix("\ufeff")), HeroFile).heroes
    except msgspec.ValidationError as error:
        raise DelvekitError(f"The file of heroes: {plainly(str(error), HeroFile)}") from error
    for hero in heroes:
        if found := list(faults(hero.skills, budget)):
            raise DelvekitError(f"The file of heroes, {hero.name}: {' '.join(found)}")
    return heroes


def write_heroes(heroes: Iterable[Hero]) -> str:
    lines = []
    for hero in heroes:
        lines += ["[[heroes]]", f"name = {_toml(hero.name)}", "skills = ["]
        for skill in msgspec.to_builtins(hero.skills):
            lines.append("  { " + ", ".join(f"{key} = {_toml(value)}" for key, value in skill.items()) + " },")
        lines += ["]", ""]
    return "\n".join(lines)


def _toml(value: object) -> str:
    """Text, whole numbers, truth and lists of them are written in TOML as they are in JSON."""
    return json.dumps(value, ensure_ascii=False)
