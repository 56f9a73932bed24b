"""The choices between adventures."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.pace import errand
from delvekit.games.labyrinth.content.book import ABILITIES, SUNS
from delvekit.games.labyrinth.pace import errands
from delvekit.games.labyrinth.pace.menu.offers import done_by, for_each_player, plain
from delvekit.games.labyrinth.pace.sight import Sight
from delvekit.games.labyrinth.rules import training


def in_town(sight: Sight) -> Iterator[Action]:
    """Going back in comes after whatever the party would regret leaving undone."""
    book, state = sight.book, sight.known
    for key in for_each_player(state, "drill"):
        plans = [(who, errands.next_lesson(sight, who)) for who in errands.characters_for(state, key)]
        if pupils := [(who, lesson.removeprefix("learn:")) for who, lesson in plans if lesson]:
            plan = ", ".join(f"{who.name}'s {training.measure(book, who, gain)[0]}" for who, gain in pupils)
            yield done_by(state, key, f"train as usual: {plan}", [who for who, _ in pupils])
    if "hire" in sight.actions:
        if state.players == 1:
            yield errand("refill", "Fill the party with apprentices")
        yield replace(sight.actions["hire"], label="Choose apprentices")
    yield from plain(sight, "return", "train", "arm")


def in_training(sight: Sight) -> Iterator[Action]:
    """Weapons that they do not carry are asides, and so is magic for one who has none."""
    who = sight.known.concerned
    assert who
    useful = {*training.FIGURES, *ABILITIES, *(kind for kind, _ in who.weapons), *(SUNS if any(who.potential) else ())}
    return (action for key, action in sight.actions.items() if key == "done" or key.split(":")[1] in useful)
