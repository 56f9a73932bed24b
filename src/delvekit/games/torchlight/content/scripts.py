"""Going through a pack's effects without playing them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.schema import Content

LISTS = ("modifiers", "encounters", "searches", "traps", "objects")
Gate = Callable[[do.Needs | None], bool]


class Script(NamedTuple):
    """Effects, the top-level `entry` that they are in, and what they need. One that `repeats` can be had again."""

    entry: object
    effects: do.Effects
    needs: do.Needs | None = None
    repeats: bool = True


def scripts(content: Content) -> Iterator[Script]:
    for section in content.sections:
        yield Script(section, section.effects, repeats=False)
        yield Script(section, section.returning)
        yield from (Script(section, one.then, one.needs, one.again) for one in section.features)
    for name in (*LISTS, "triggers"):
        yield from (Script(entry, entry.effects, entry.needs, not entry.once) for entry in getattr(content, name))
    for creature in content.creatures:
        yield Script(creature, creature.slain)
        yield from (Script(creature, tactic.then, tactic.needs) for tactic in creature.tactics)
        yield from (Script(creature, (), mood.needs) for mood in creature.moods)
    yield from (Script(item, item.use) for item in content.items)


def branches(effect: object) -> tuple[tuple[do.Needs | None, do.Effects], ...]:
    """Each way that an effect can go, and what that way needs."""
    if isinstance(effect, do.Test):
        return (None, effect.passed), (None, effect.failed)
    if isinstance(effect, do.If):
        return (effect.needs, effect.then), (None, effect.otherwise)
    if isinstance(effect, do.Choose):
        return tuple((option.needs, option.then) for option in effect.options)
    return ()


def walk(effects: do.Effects, allows: Gate = lambda _: True) -> Iterator[do.Effect]:
    """These effects, and all those inside them that are not behind a closed condition."""
    for effect in effects:
        yield effect
        for needs, inner in branches(effect):
            if needs is None or allows(needs):
                yield from walk(inner, allows)
