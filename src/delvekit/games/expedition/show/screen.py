"""What the players may see of the tracker. Whatever is not named here stays behind the referee's screen."""

from collections.abc import Sequence

from msgspec.structs import replace

from delvekit.core.events import Told
from delvekit.core.grammar import capital
from delvekit.core.screen import Screen
from delvekit.core.view import Stage, View
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.rules import bands
from delvekit.games.expedition.show import sheet
from delvekit.games.expedition.show.stage import stage, vitals
from delvekit.games.expedition.show.view import heading
from delvekit.games.expedition.state import ZONES, State

BEHIND_THE_SCREEN = "Behind the screen"
OPEN_PANELS = ("The expedition", "Marching order", "Zones", "Supplies")
OPEN_VITALS = ("Time", "Light", "Rest", "Food")
OPEN_MOVES = frozenset((
    "quick-start", "step", "road", "rest", "sleep", "town", "return", "camp", "threshold", "regroup", "light",
    "shutter", "douse", "straggle", "check", "wound", "power", "order", "spend", "supplies", "close", "fight",
    "initiative", "attack", "defend", "bout", "zones", "harm", "fall-back", "end-fight",
))  # fmt: skip
"""By verb, the moves whose labels are for all to see."""
OWN_CHECKS = ("check", "straggle", "power", "attack", "defend")
"""The moves that open with a character's own Check. A later one may be against the foes' morale."""
OPEN_EVENTS = frozenset((
    "Struck", "EveningEnded", "RestFellDue", "PushedOn", "Rested", "StillTired", "Wearied", "Slept", "MealFellDue",
    "WentWithout", "CampRegained", "LayRough", "Kindled", "BurntOut", "Doused", "ShutterWorked", "LightHandedOver",
    "LeftInTheDark", "ThresholdCrossed", "TreasureSpent", "FightBegun", "BoutBegun", "BoutsFought", "ZonesChanged",
    "Dealt", "FoeFell", "Grazed", "Parried", "Beaten", "MoraleBroke", "GotAway", "FightEnded", "SpellSlipped",
    "SpellCast", "Overcome", "Warded", "ArmourStruck", "Wounded", "Felled", "Died", "CameRound", "Healed",
    "HealingSpoilt", "NothingToHeal", "LevelReached", "WillDieGained", "Joined", "Dismissed", "Reordered",
    "Straggled", "Rejoined", "GaveUp",
))  # fmt: skip


def view(book: Book, state: State) -> View:
    titles = (*OPEN_PANELS, *(who.name for who in state.party))
    bare = replace(state, notes=(), camps={}, friends=())  # or else a character called "Records" would open them
    panels = tuple(panel for panel in sheet.panels(book, bare) if panel.title in titles) if state.party else ()
    if state.phase == "mustering":
        return View("The referee is entering the party", panels=panels, dashboard=True)
    return View(
        heading(book, state),
        prompt=("The record is closed.",) if state.outcome else _foes(book, state),
        panels=panels,
        dashboard=True,
        vitals=tuple(row for row in vitals(book, state) if row.label in OPEN_VITALS),
        stage=_stage(book, state),
    )


def _foes(book: Book, state: State) -> tuple[str, ...]:
    if not state.band:
        return ()
    band, kind = bands.facing(book, state)
    return (f"{capital(kind.name)} in {ZONES[band.zone]}: {len(band.health)} standing.",)


def _stage(book: Book, state: State) -> Stage | None:
    whole = stage(book, state)
    return whole and Stage(
        whole.friends, tuple(replace(foe, health=None, intent="", note="", action=None) for foe in whole.foes)
    )


def story(action: str, label: str, events: Sequence[Told]) -> tuple[str, list[Told]]:
    """A blow's cue says how much Health the foe had left to lose, so it goes."""
    verb = action.partition(":")[0]
    own = next((event for event in events if event.kind == "Checked"), None) if verb in OWN_CHECKS else None
    told = [
        replace(event, cue=None) if event.kind == "Dealt" else event
        for event in events
        if event.kind in OPEN_EVENTS or event is own
    ]
    return label if verb in OPEN_MOVES else BEHIND_THE_SCREEN, told


SCREEN = Screen(lambda state: state.tracker, lambda rules, state: view(rules.book, state), story)
