"""The choices on meeting monsters, and in fighting them."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, listed
from delvekit.core.pace import errand
from delvekit.games.labyrinth.content.book import WOUNDING
from delvekit.games.labyrinth.pace import fighting, orders, outlook
from delvekit.games.labyrinth.pace.menu.leisure import relief
from delvekit.games.labyrinth.pace.menu.offers import aside, everything, plain
from delvekit.games.labyrinth.pace.sight import Sight
from delvekit.games.labyrinth.rules import casting, ranks, warnings
from delvekit.games.labyrinth.state import Fighter

AIMED = (*WOUNDING, "sleep", "charm")


def _fighting_on(sight: Sight, label: str) -> Action:
    """The rules' own way has everyone strike the weakest, so any other usual blow needs the errand."""
    fight_out, usual = sight.actions["fight-out"], fighting.usual_blows(sight)
    label = f"{label} ({_prospect(sight)})"
    if fight_out.warning or orders.ASK in usual or usual == {orders.WEAKEST}:
        return replace(fight_out, label=label)
    return errand("fight-on", label)


def _prospect(sight: Sight) -> str:
    """A likely death counts for more than the party's chances as a whole."""
    word = outlook.in_a_word(sight.book, sight.known)
    victims = warnings.of_the_monsters(sight.book, sight.known, sight.known.party).victims
    if not victims:
        return f"it looks {word}"
    stake = f"{listed(victims)} could die"
    return f"it looks {word}, and {stake}" if word in ("hard", "deadly") else stake


def _then_a_retreat(sight: Sight, most_st: int) -> str:
    """The end of a round's label, if someone in front with so little ST has room to fall back after it."""
    able = [who for who, slot in ranks.steps(sight.known.party) if who.slot < ranks.WIDTH <= slot]
    weakest = min(able, key=lambda who: who.hp, default=None)
    return f", then {weakest.name} can fall back" if weakest and weakest.hp <= most_st else ""


def on_meeting(sight: Sight) -> Iterator[Action]:
    yield _fighting_on(sight, "Fight it out")
    one_round = errand("one-round", "Fight one round of usual blows")
    can_cast = casting.can_cast(sight.book, sight.known, _second_rank(sight), "combat")
    choices = "spells and targets" if can_cast else "targets"
    by_rounds = replace(sight.actions["fight"], label=f"Fight round by round (you may choose {choices})")
    if can_cast or orders.ASK in fighting.usual_blows(sight) or not sight.can("fight-out"):
        yield from (by_rounds, aside(one_round))
    else:
        yield from (one_round, aside(by_rounds))
    yield from plain(sight, "negotiate", "bribe", "cast")
    yield from relief(sight)


def _second_rank(sight: Sight) -> list[Fighter]:
    return [who for who in sight.known.party if who.slot // ranks.WIDTH == ranks.SECOND]


def in_a_round(sight: Sight) -> Iterator[Action]:
    state, as_before = sight.known, sight.actions["as-before"]
    yield _fighting_on(sight, "Fight on" if state.met.round else "Fight it out")
    casts = list(casting.offers(sight.book, state, _second_rank(sight), "combat"))
    retreat = _then_a_retreat(sight, outlook.FRAIL)
    if as_before.warning or not sight.can("orders") or orders.ASK in fighting.usual_blows(sight):
        spells = dict.fromkeys(sight.book.sources[cast.id.split(":")[1]].name for cast in casts)
        an_order = f"Give each an order (to cast {listed(spells, 'or')})" if spells else "Give each an order"
        yield replace(as_before, label=f"{as_before.label}{_then_a_retreat(sight, warnings.IN_DANGER)}")
        yield replace(sight.actions["orders"], label=f"{an_order}{retreat or ', then take a step'}")
        return
    yield errand("one-round", f"Fight one round{retreat}")
    yield from _spells(sight, casts)
    if casts:
        yield replace(sight.actions["orders"], label="Give each caster an order")


def _spells(sight: Sight, casts: list[Action]) -> Iterator[Action]:
    """Of a player's casters with the same spell, the one with most ST is listed, and the rest are asides."""
    book, state = sight.book, sight.known
    casters: dict[str, list[Fighter]] = {}
    for cast in casts:
        if not cast.warning:
            _, source, key = cast.id.split(":")
            casters.setdefault(source, []).append(state.get(key))
    for source, able in casters.items():
        spell, players = book.sources[source], set()
        about = f"{capital(spell.name)}: {spell.text}. It plays one round, and the others strike their usual blows."
        for who in sorted(able, key=lambda who: -who.hp):
            action = errand(f"spell:{source}:{who.id}", _casting(sight, who, source), actor=who.name, help=about)
            yield aside(action) if who.player in players else action
            players.add(who.player)
        if len(able) > 1 and len(players) == 1 and spell.id in AIMED and source in book.spells:
            names = tuple(who.name for who in able)
            yield replace(errand(f"spell:{source}", f"{listed(names)} each cast {spell.name}", help=about), also=names)


def _casting(sight: Sight, who: Fighter, source: str) -> str:
    """Who casts what at whom, for how much, and with what chance."""
    book, spell = sight.book, sight.book.sources[source]
    label = (
        f"{who.name} uses the {book.items[source].name}" if source in book.items else f"{who.name} casts {spell.name}"
    )
    stakes = [f"costs {price} ST"] if (price := casting.cost(book, who, source)) else []
    if foes := _monsters_in_reach(sight, who, source):
        foe = outlook.worst(book, foes)
        label += f" on {foe.name}"
        if spell.resisted:
            stakes.append(f"works {max(0, 6 - foe.rv)} in 6")
    return f"{label} ({'; '.join(stakes)})" if stakes else label


def _monsters_in_reach(sight: Sight, who: Fighter, source: str) -> list[Fighter]:
    if sight.book.sources[source].id not in AIMED:
        return []
    return [foe for foe in casting.targets(sight.book, sight.known, who, source) if foe.monster]


def ordering(sight: Sight) -> Iterator[Action]:
    """A spell is offered with its target. Its plain action, which asks for one, is an aside."""
    who = sight.known.concerned
    assert who
    for key, action in sight.actions.items():
        verb, _, rest = key.partition(":")
        source = rest.partition(":")[0]
        if verb == "cast" and not action.warning and _monsters_in_reach(sight, who, source):
            about = f"{action.label}. To choose another target, take the spell from among the other choices."
            yield errand(f"aim:{rest}", _casting(sight, who, source), actor=who.name, help=about)
        else:
            yield action


def regrouping(sight: Sight) -> Iterator[Action]:
    """Of those who could make room, only the weakest is listed."""
    state, steps = sight.known, list(orders.helpful_steps(sight))
    if not steps or sight.orders["steps"] == orders.ASK:
        yield from everything(sight)
        return
    for key in steps:
        who, slot = state.get(key.split(":")[1]), int(key.split(":")[2])
        if min(slot, who.slot) >= ranks.WIDTH:
            label = f"{capital(who.name)} makes room for the hurt to fall back next round"
            yield replace(sight.actions[key], label=label, actor=who.name)
            break
        label = f"{capital(who.name)} {'steps up to the front' if slot < ranks.WIDTH else 'falls back'} (ST {who.hp})"
        yield replace(sight.actions[key], label=label, actor=who.name)
    yield from plain(sight, "hold")
