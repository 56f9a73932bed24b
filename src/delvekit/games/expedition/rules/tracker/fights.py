"""A fight at a real table. The referee enters the foes and calls each roll; the rules are the campaign's."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Choice, Number, Option, Text
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Creature
from delvekit.games.expedition.rules import bands, clock, combat, powers, records
from delvekit.games.expedition.rules.events.fights import BoutBegun, FightBegun, FightEnded, ZonesChanged
from delvekit.games.expedition.rules.tracker import personal, upkeep
from delvekit.games.expedition.rules.turn import USUAL, Answers, Turn
from delvekit.games.expedition.state import MELEE, ZONES, Band, State

ZONE_OPTIONS = tuple(Option(str(n), title) for n, title in enumerate(ZONES))
SURPRISES = (Option("none", "Neither"), Option("party", "The party"), Option("band", "The foes"))
START = Action(
    "fight",
    "Fight",
    "Rolls",
    fields=(
        Text("name", "Foes", "foes", 20),
        Number("number", "How many", 3, 1, 30),
        Number("health", "Health of each", 4, 1, 999),
        Number("damage", "Sides of their damage die", 6, 2, 20),
        Number("morale", "Morale", USUAL, 2, combat.FEARLESS, f"At {combat.FEARLESS} they never break."),
        Choice("zone", "Their zone", str(MELEE), ZONE_OPTIONS),
        Choice("surprise", "Who has surprise", "none", SURPRISES),
    ),
)


def start(turn: Turn, values: Answers) -> None:
    name, number, health = values["name"], values["number"], values["health"]
    figures = {key: values[key] for key in ("health", "damage", "morale")}
    kind = Creature(id="foes", name=name, plural=name, text=name, tier=0, number=str(number), **figures)
    turn.state.band = Band("", (health,) * number, health * number, int(values["zone"]), wandering=True, entered=kind)
    turn.tell(FightBegun(name, number))
    combat.begin(turn, "" if values["surprise"] == "none" else values["surprise"])


def actions(book: Book, state: State) -> Iterator[Action]:
    band, _ = bands.facing(book, state)
    yield Action("initiative", "Next Bout: who acts first?", "Bout")
    for who in state.up:
        if bands.reaches(who.zone, band.zone):
            yield Action(
                f"attack:{who.id}",
                f"{who.name} attacks",
                "Blows",
                actor=who.name,
                likeness=book.likenesses[who.calling],
            )
    for who in state.up:
        if bands.reaches(band.zone, who.zone):
            yield Action(
                f"defend:{who.id}",
                f"{who.name} defends",
                "Blows",
                actor=who.name,
                likeness=book.likenesses[who.calling],
            )
    zones = [Choice(who.id, who.name, str(who.zone), ZONE_OPTIONS) for who in state.up]
    harm = Number("amount", "Damage", 1, 1, 999), Number("foes", "To how many", 1, 1, len(band.health))
    yield Action("bout", "Roll a whole Bout", "Fight")
    yield Action("zones", "Zones", "Fight", fields=(*zones, Choice("foes", "The foes", str(band.zone), ZONE_OPTIONS)))
    yield Action("harm", "Harm the foes", "Fight", fields=harm)
    yield Action("fall-back", "Fall back", "Fight")
    yield Action("end-fight", "End the fight", "Fight")
    yield from personal.actions(book, state)
    yield records.NOTE


def answer(turn: Turn, action: str, values: Answers) -> None:
    """However a fight ends, it has taken one Round or Turn, which brings wanderers like any other."""
    with upkeep.keeping_watch(turn):
        _play(turn, action, values)
        if turn.state.band:
            _follow_up(turn)
        if not turn.state.band:
            upkeep.spend_time(turn)


def _play(turn: Turn, action: str, values: Answers) -> None:
    state = turn.state
    band, _ = bands.facing(turn.book, state)
    match action.split(":"):
        case ["initiative"]:
            party_first = combat.initiative(turn)
            turn.tell(BoutBegun(band.bout, party_first))
        case ["attack", who]:
            combat.attack(turn, state.member(who))
        case ["defend", who]:
            combat.defend(turn, state.member(who))
        case ["bout"]:
            combat.fight(turn, action)
        case ["zones"]:
            band.zone = int(values["foes"])
            for member in state.up:
                member.zone = int(values[member.id])
            turn.tell(ZonesChanged())
        case ["harm"]:
            bands.wound(turn, "", values["amount"], foes=values["foes"])
        case ["fall-back"]:
            combat.fall_back(turn)
        case ["end-fight"]:
            _end(turn)
        case ["check"]:
            personal.check(turn, values)
        case ["wound"]:
            personal.wound_or_heal(turn, values)
        case ["power"]:
            powers.use(turn, values["power"])
        case ["note"]:
            records.note(turn, values["text"])


def _follow_up(turn: Turn) -> None:
    """An empty Melee zone, morale, and a Side with nobody standing."""
    if turn.state.up:
        combat.close_in(turn.state)
        combat.settle(turn)
    else:
        _end(turn)


def _end(turn: Turn) -> None:
    turn.tell(FightEnded(clock.unit(turn.state)))
    bands.be_rid_of(turn.state)
