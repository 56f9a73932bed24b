"""Meeting creatures: who sees whom, their reaction, and talk."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import some, the
from delvekit.games.expedition import bands, combat, lights, outfit, procedures
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import DAY, Band, State

HOSTILE, GENEROUS = 5, 12


def wanderers(turn: Turn, *, hostile: bool = False) -> None:
    meet(turn, bands.roll(turn.book, turn.state.at[0], turn.dice), wandering=True, hostile=hostile)


def meet(
    turn: Turn,
    dwellers: tuple[str, int],
    *,
    wandering: bool,
    hostile: bool = False,
    seen: bool = False,
    again: bool = False,
) -> None:
    """Those who notice the party, and mean it harm, surprise it. Otherwise the party may surprise them or slip by."""
    state, kind = turn.state, turn.book.creatures[dwellers[0]]
    health = (bands.scaled(state, kind.health),) * dwellers[1]
    band = state.band = Band(kind.id, health, sum(health), +kind.shoots, wandering=wandering)
    state.phase = "meeting"
    about = " again." if again else " in the dark." if state.indoors and not state.lit else f". {kind.text}"
    turn.say("The party meets {}{}", some(dwellers[1], kind), about, tone="bad")
    if hostile or seen or lights.noticed(turn):
        band.noticed = True
        turn.say("The party has been seen.")
        react(turn, hostile=hostile)
    if state.phase == "meeting" and not kind.guardian:
        turn.teach("meeting")


def react(turn: Turn, *, hostile: bool = False) -> None:
    band, kind = bands.facing(turn)
    roll = 2 if hostile else sum(turn.dice.several(2, 6, "their reaction")) + kind.temper
    band.hailed, why = True, "Reaction is 2d6 plus temper, here {0}: up to 5 attacks, and 12 is generous."
    lone = the(kind) if len(band.health) == 1 else ""
    turn.dice.settled("they attack" if roll <= HOSTILE else "they do not attack")
    if roll <= HOSTILE:
        turn.say("{1} attacks." if lone else "They attack.", roll, lone, tone="bad", why=why)
        combat.begin(turn, "band" if band.noticed else "")
    elif roll >= GENEROUS and kind.talk:
        turn.say("{1} is glad of company." if lone else "They are glad of company.", roll, lone, tone="good", why=why)
        _befriend(turn)
    else:
        turn.say("{1} holds back, and watches." if lone else "They hold back, and watch.", roll, lone, why=why)


def _befriend(turn: Turn) -> None:
    """Each kind of creature makes the party one gift."""
    state, kind = turn.state, bands.facing(turn)[1]
    turn.say("{}", kind.talk)
    if not any(entry.startswith(f"{kind.name}, day ") for entry in state.people):
        state.people += (f"{kind.name}, day {state.minute // DAY + 1}: {kind.talk}",)
        outfit.gather(turn, {"ration": len(state.party), "torch" if state.indoors else "water": len(state.party)})
    bands.disperse(turn, gone=True)


def actions(book: Book, state: State) -> Iterator[Action]:
    band = state.band
    assert band is not None
    kind = book.creatures[band.creature]
    yield Action("attack", f"Attack{', with surprise' * (not band.hailed)} (a {procedures.unit(state)})")
    if not band.hailed and not kind.guardian:
        yield Action("hail", "Show yourselves, and see how they react")
    elif band.hailed and kind.talk:
        yield Action("talk", "Win them over (Beauty Check; if it fails, they react anew)")
    if not kind.guardian:
        yield Action("pass", "Go on your way" if band.hailed else "Slip by unseen")
    if state.indoors and state.came_from != state.at and not band.wandering:
        yield Action("back-away", "Back away")


def parley(turn: Turn, action: str) -> None:
    state, band = turn.state, bands.facing(turn)[0]
    if action == "attack":
        turn.say("The party attacks.")
        combat.begin(turn, "" if band.hailed else "party")
    elif action == "hail":
        react(turn)
    elif action == "talk":
        band.noticed = False
        if turn.check(
            max(state.up, key=lambda who: who.passions["beauty"]), "beauty", "a Check to win them over"
        ).passed:
            _befriend(turn)
        else:
            react(turn)
    else:
        turn.say("The party leaves them be.")
        if band.hailed and not band.wandering:
            state.areas[state.at] = replace(state.area, truce=True)
        bands.disperse(turn, gone=False, back=action == "back-away")
