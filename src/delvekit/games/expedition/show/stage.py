"""The two Sides of a meeting or a fight, and the few figures that are always in sight."""

from collections.abc import Iterator
from itertools import islice

from delvekit.core.grammar import capital, counted
from delvekit.core.view import Fighter, Row, Stage
from delvekit.games.expedition.content import figures
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import bands, characters, clock, food, lights, rests
from delvekit.games.expedition.rules.events.clock import day_and_time
from delvekit.games.expedition.rules.events.cues import foe_id, hero_id
from delvekit.games.expedition.show.sheet import counter_row
from delvekit.games.expedition.state import MELEE, POSTS, Member, State

MOST_FOES_SHOWN, MOST_VITALS = 30, 8


def stage(book: Book, state: State) -> Stage | None:
    if not state.band or state.outcome:
        return None
    friends = tuple(_friend(book, state, who) for who in state.party if not who.astray)
    return Stage(friends, tuple(islice(_foes(book, state), MOST_FOES_SHOWN)))


def _health(book: Book, state: State, who: Member) -> tuple[int, int]:
    return characters.health(book, state, who), characters.full_health(book, who)


def _friend(book: Book, state: State, who: Member) -> Fighter:
    band, _ = bands.facing(book, state)
    return Fighter(
        hero_id(who.name),
        who.name,
        book.likenesses[who.calling],
        _health(book, state, who),
        rank=who.zone if state.phase == "fight" else POSTS.index(who.post),
        is_acting=band.surprise == "party" and not who.out,
        note="down" if who.out else f"Armour {who.armour_left}" if who.armour_left else "",
    )


def _foes(book: Book, state: State) -> Iterator[Fighter]:
    band, kind = bands.facing(book, state)
    is_fighting = state.phase == "fight"
    reach = "the front" if band.zone == MELEE else "from afar"
    for place, health in enumerate(band.health):
        yield Fighter(
            foe_id(len(band.health) - place),
            capital(kind.name),
            figures.of_creature(kind),
            (health, max(health, bands.scaled(state, kind.health))),
            rank=band.zone,
            is_acting=band.surprise == "band",
            intent=f"Strikes {reach}, for up to {kind.damage}" if is_fighting else "",
            note="" if is_fighting else "watching" if band.hailed else "unaware",
            action="harm" if state.tracker else "bout" if is_fighting else "attack",
        )


def vitals(book: Book, state: State) -> tuple[Row, ...]:
    if state.tracker:
        return Row("Time", day_and_time(state.minute)), _light(state), _rest(state), _wanderers(state), _food(state)
    party = (_member(book, state, who) for who in state.party)
    named = (counter for counter in book.content.counters if counter.name)
    first = (counter_row(book, state, counter) for counter in islice(named, 1))
    return (*party, _rest(state), _light(state) if state.indoors else _food(state), *first)[:MOST_VITALS]


def _member(book: Book, state: State, who: Member) -> Row:
    now, full = _health(book, state, who)
    armour = f", Armour {who.armour_left}" if who.armour_left else ""
    value = "down" if who.out else "astray" if who.astray else f"{now}{armour}"
    return Row(who.name, value, f"Health {now} of {full}, and Armour {who.armour_left}", (now, full))


def _rest(state: State) -> Row:
    left, penalty = rests.before_rest(state), state.fatigue + characters.weariness(state)
    value = f"in {counted(left, clock.unit(state))}" if left > 0 else "due"
    return Row("Rest", f"{value}, -{penalty}" if penalty else value, meter=(max(0, left), left + state.stint.length))


def _light(state: State) -> Row:
    """Of several, the one that will last longest."""
    if not state.flames:
        return Row("Light", "none")
    flame = max(state.flames, key=lambda flame: flame.rounds)
    whole = lights.lasts(state.house, flame.kind) if flame.kind in lights.FUEL else flame.rounds
    about = f"shuttered {flame.kind}" if lights.is_shuttered(state, flame) else flame.kind
    return Row("Light", counted(flame.rounds, "Round"), about, (flame.rounds, max(whole, flame.rounds)))


def _wanderers(state: State) -> Row:
    every = state.house.wandering_every
    left = every - state.rounds % every if state.indoors else 1
    return Row("Monster roll", f"in {counted(left, clock.unit(state))}", "The next roll for wandering monsters")


def _food(state: State) -> Row:
    return Row("Food", counted(food.days_left(state), "day"), "Rations and water for everyone")
