"""A fight at a real table. The referee enters the foes and calls each roll; the rules are the campaign's."""

from collections.abc import Iterator

from delvekit.core.actions import Action, Choice, Number, Option, Text
from delvekit.games.expedition import bands, combat, procedures
from delvekit.games.expedition.members import USUAL, Answers, Turn
from delvekit.games.expedition.schema import Creature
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
    turn.say("A fight begins, with {} ({}).", name, number, tone="place")
    combat.begin(turn, "" if values["surprise"] == "none" else values["surprise"])


def actions(state: State, band: Band) -> Iterator[Action]:
    yield Action("initiative", "Next Bout: who acts first?", "Bout")
    within = [who for who in state.up if bands.reaches(who.zone, band.zone)]
    yield from (Action(f"attack:{who.id}", f"{who.name} attacks", "Blows") for who in within)
    within = [who for who in state.up if bands.reaches(band.zone, who.zone)]
    yield from (Action(f"defend:{who.id}", f"{who.name} defends", "Blows") for who in within)
    zones = [Choice(who.id, who.name, str(who.zone), ZONE_OPTIONS) for who in state.up]
    harm = Number("amount", "Damage", 1, 1, 999), Number("foes", "To how many", 1, 1, len(band.health))
    yield Action("bout", "Roll a whole Bout", "Fight")
    yield Action("zones", "Zones", "Fight", fields=(*zones, Choice("foes", "The foes", str(band.zone), ZONE_OPTIONS)))
    yield Action("harm", "Harm the foes", "Fight", fields=harm)
    yield from (Action("fall-back", "Fall back", "Fight"), Action("end-fight", "End the fight", "Fight"))


def play(turn: Turn, action: str, values: Answers) -> None:
    state, band, (verb, _, key) = turn.state, bands.facing(turn)[0], action.partition(":")
    if verb == "initiative":
        ours = combat.initiative(turn)
        turn.say("Bout {}: {} first.", band.bout, "the party acts" if ours else "the foes act", tone="note")
    elif verb == "attack":
        combat.attack(turn, state.member(key), band)
    elif verb == "defend":
        combat.defend(turn, state.member(key))
    elif verb == "bout":
        combat.fight(turn, action)
    elif verb == "zones":
        band.zone = int(values["foes"])
        for who in state.up:
            who.zone = int(values[who.id])
        turn.say("The zones change.")
    elif verb == "harm":
        bands.wound(turn, band, values["amount"], values["foes"])
    elif verb == "fall-back":
        combat.fall_back(turn)
        if not state.band:
            procedures.explore(turn)
    else:
        _end(turn)


def follow_up(turn: Turn) -> None:
    """After any move in a fight: an empty Melee zone, morale, and a Side with nobody standing."""
    if turn.state.up:
        combat.close_in(turn.state)
        combat.settle(turn)
        if not turn.state.band:
            procedures.explore(turn)
    else:
        _end(turn)


def _end(turn: Turn) -> None:
    turn.say("The fight is over. It took a {}.", procedures.unit(turn.state), tone="note")
    bands.disperse(turn, gone=True)
    procedures.explore(turn)
