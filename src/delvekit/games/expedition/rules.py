"""Expedition as the Rules protocol sees it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, unknown
from delvekit.core.events import Event, Said
from delvekit.core.turn import Over
from delvekit.core.view import Outcome, View
from delvekit.games.expedition import campaign, combat, finds, meetings, muster, outfit, routes, tracker, view, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import State

MODES = ("campaign", "referee")
RECORDS = ("order", "note", "join:", "amend:", "dismiss:")
PHASES: dict[str, Callable[[Book, State], Iterable[Action]]] = {"meeting": meetings.actions, "fight": combat.actions}


class Expedition:
    state_type = State

    def __init__(self, book: Book) -> None:
        self.book = book

    def start(self, options: Mapping[str, object], carry: State | None, dice: Dice) -> State:
        check_options("Expedition", options, ["mode"])
        if (mode := str(options.get("mode", MODES[0])).lower()) not in MODES:
            raise DelvekitError(f"Expedition has {unknown('mode', mode, MODES)}")
        if carry:
            raise DelvekitError("Nothing carries from one game of Expedition to the next.")
        return State(tracker=mode == "referee", house=self.book.content.house, world=dice.bits())

    def actions(self, state: State) -> Sequence[Action]:
        if state.outcome:
            return ()
        if state.phase == "mustering":
            return tuple(self._mustering(state))
        if state.tracker:
            return tuple(tracker.actions(self.book, state))
        return tuple(PHASES.get(state.phase, campaign.actions)(self.book, state))

    def _mustering(self, state: State) -> Iterator[Action]:
        if state.party:
            yield Action("begin", "Carry on" if state.started_with else "Begin with this party")
        else:
            yield Action("quick-start", "Quick start: one of each class, ready outfitted")
        yield from muster.recruits(self.book, state)
        if state.tracker:
            yield from muster.amendments(self.book, state)

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        turn = Turn(self.book, state, dice, [])
        try:
            if action.startswith(RECORDS):
                muster.keep_records(turn, action, values)
            elif state.phase == "mustering":
                self._begin(turn, quick=action == "quick-start")
            elif state.tracker:
                tracker.play(turn, action, values)
            elif state.phase in ("meeting", "fight"):
                (meetings.parley if state.phase == "meeting" else combat.fight)(turn, action)
            else:
                campaign.play(turn, action, values)
            if state.indoors and not state.tracker:
                finds.claim_prize(turn)
        except Over:
            pass
        return turn.events or [Said("Very well.")]

    def _begin(self, turn: Turn, *, quick: bool) -> None:
        state, first = turn.state, not turn.state.started_with
        if quick:
            muster.ready_party(turn)
            outfit.buy(turn, outfit.usual_kit(self.book, state))
            turn.events.clear()
        state.phase, state.started_with = "roaming", len(state.party)
        if not state.tracker:
            turn.say("{}", self.book.content.town.text)
            world.found_town(turn)
            world.hear_rumour(turn)
            turn.teach("start" if quick else "outfit")
        elif first:
            turn.say('Set what the party carries under "Supplies". A light needs a tinderbox.')

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def copy(self, state: State) -> State:
        return state.copy()

    def disguise(self, state: State, dice: Dice) -> State:
        """What has not been seen is drawn anew, and a lost party is put where it last knew itself to be."""
        twin = state.copy()
        twin.world = dice.bits()
        if state.lost_since:
            twin.at = twin.came_from = state.lost_since
        return twin

    def heading(self, state: State) -> str:
        return view.heading(self.book, state)

    def view(self, state: State) -> View:
        return view.view(self.book, state)

    def route(self, state: State, place: str) -> Sequence[str]:
        return routes.steps_to(self.book, state, place)
