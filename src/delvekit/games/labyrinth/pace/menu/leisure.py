"""What the party may do at its leisure, and who takes a find."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import counted, listed
from delvekit.core.grid import COMPASS
from delvekit.core.pace import errand
from delvekit.games.labyrinth.content.book import CURES
from delvekit.games.labyrinth.pace import advice, errands, journeys, orders, readiness, ways
from delvekit.games.labyrinth.pace.menu.offers import aside, done_by, everything, for_each_player, plain
from delvekit.games.labyrinth.pace.sight import Sight
from delvekit.games.labyrinth.rules import finds, remedies, town
from delvekit.games.labyrinth.rules.events.finds import described
from delvekit.games.labyrinth.state import Give, Roll


def at_leisure(sight: Sight) -> Iterator[Action]:
    book, state = sight.book, sight.known
    yield from sorted(plain(sight, "destroy"), key=lambda attack: -state.get(attack.id.split(":")[1]).skill("gate"))
    yield from _ways_on(sight)
    yield from _examining(sight)
    yield from plain(sight, "dilemma")
    for key in for_each_player(state, "tend"):
        if cures := list(advice.cures(book, state, errands.characters_for(state, key))):
            casters = list({caster.id: caster for caster, _, _ in cures}.values())
            yield done_by(state, key, f"heal {listed(dict.fromkeys(patient.name for _, _, patient in cures))}", casters)
    yield from relief(sight)
    yield from _places(sight)
    if any(not _is_a_cure_cast(sight, action) for action in remedies.at_hand(book, state)):
        yield replace(sight.actions["magic"], label="Use spells or potions")


def _is_a_cure_cast(sight: Sight, action: Action) -> bool:
    verb, source, _ = action.id.split(":")
    return verb == "cast" and sight.book.sources[source].id in CURES


def _walk(sight: Sight, key: str, label: str) -> Iterator[Action]:
    """The errand, if it has somewhere to go. Its label says how far, and what is in the way."""
    if route := journeys.route(sight, key):
        guarded = ", past waiting monsters" if key != "gate" and ways.is_guarded(sight.known, route) else ""
        yield errand(key, f"{label} ({counted(len(route), 'tile')}{guarded})")


def _to_the_goal(sight: Sight) -> Iterator[Action]:
    return _walk(sight, "gate", f"Go to the {sight.book.goal.name}")


def _ways_on(sight: Sight) -> Iterator[Action]:
    """With no town to come back from, a patrol buys no training, and the goal takes its place."""
    state = sight.known
    is_done, is_last = state.gate == "destroyed", town.is_last_adventure(sight.book, state)
    if sight.orders["exploring"] == orders.ASK:
        yield from plain(sight, *COMPASS)
    elif route := journeys.route(sight, "explore"):
        explore = errand("explore", "Explore, past waiting monsters" if ways.is_guarded(state, route) else "Explore")
        yield aside(explore) if is_done or plain(sight, "destroy") else explore
    elif ways.on_patrol(state) and not is_done and not plain(sight, "destroy"):
        patrol = errand("patrol", "Patrol for wandering monsters")
        yield aside(patrol) if is_last else patrol
    key, label = ("triumph", "Go out of the maze in triumph") if is_done else ("home", "Go back to town")
    if is_last and not is_done:
        yield from _to_the_goal(sight)
        return
    if "leave-maze" in sight.actions:
        yield errand(key, label)
    else:
        yield from _walk(sight, key, label)


def _examining(sight: Sight) -> Iterator[Action]:
    state, examine = sight.known, sight.actions.get("examine")
    if examine and state.here.feature != "mirror":
        is_settled = sight.orders["examiner"] != orders.ASK
        who = max(state.free, key=advice.hardiness)
        yield replace(examine, label=f"{examine.label} (a gamble{f' for {who.name}' if is_settled else ''})")
    elif examine and ways.mirror_has_news(state, state.at):
        yield examine


def relief(sight: Sight) -> Iterator[Action]:
    """Among several players, the marching order is agreed in full."""
    if "order" in sight.actions and (change := advice.relief(sight.known)):
        if sight.known.players > 1:
            yield sight.actions["order"]
        else:
            who, slot = change
            instead = "".join(f" for {other.name}" for other in sight.known.party if other.slot == slot)
            yield errand("relieve", f"Put {who.name} in front{instead}")


def _places(sight: Sight) -> Iterator[Action]:
    book, state = sight.book, sight.known
    yield from _walk(sight, "friend", "Go to whoever is waiting")
    if not town.is_last_adventure(book, state):
        yield from _to_the_goal(sight)
    yield from _walk(sight, "mirror", "Go to the mirror")
    for level, floor in book.floors.items():
        if level != state.at[0]:
            label = f"Go {'down' if level > state.at[0] else 'up'} to {floor.title}"
            is_early = level > max(state.at[0], readiness.level_due(book, state))
            if is_early and readiness.might(book, state) < readiness.for_a_level(book, level):
                label += ", which looks too hard as yet"
            matters = state.gate != "destroyed" and level in (state.at[0] + 1, state.gate_level)
            yield from (walk if matters else aside(walk) for walk in _walk(sight, f"level:{level}", label))


def giving(sight: Sight) -> Iterator[Action]:
    """Whoever is best for it comes first. With more treasure to come, one choice can settle it all."""
    state, find, advised = sight.known, sight.known.asked, orders.share_of_the_find(sight)
    assert isinstance(find, Give)
    if state.players == 1 and advised and advised.startswith("give:"):
        thing = described(finds.as_seen(sight.book, state, find))
        share = errand("share", f"Share out the loot, starting with {thing} for {sight.actions[advised].actor}")
        more_finds = [task for task in state.agenda[1:] if isinstance(task, Give | Roll)]
        yield share if more_finds else aside(share)
    yield from sorted(everything(sight), key=lambda action: action.id != advised)
