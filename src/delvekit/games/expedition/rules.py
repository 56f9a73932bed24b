"""Expedition as the Rules protocol sees it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import DelvekitError, check_options, unknown
from delvekit.core.events import Event, Said
from delvekit.core.turn import Over
from delvekit.core.view import Outcome, View
from delvekit.games.expedition import campaign, combat, muster, tracker, view, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.state import State

MODES = ("campaign", "referee")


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
        return State(tracker=mode == "referee", house=self.book.content.house)

    def actions(self, state: State) -> Sequence[Action]:
        if state.outcome:
            return ()
        if state.phase == "mustering":
            return tuple(self._mustering(state))
        phases = {"meeting": combat.meeting_actions, "fight": combat.fight_actions}
        return tuple(phases.get(state.phase, tracker.actions if state.tracker else campaign.actions)(self.book, state))

    def _mustering(self, state: State) -> Iterator[Action]:
        if state.party:
            yield Action("begin", "Begin with this party")
        yield from [Action("quick-start", "Quick start: one of each class, ready outfitted")] * (not state.party)
        yield from muster.recruits(self.book, state)
        yield from (
            Action(f"dismiss:{who.id}", f"{who.name} leaves", "Leave the party") for who in state.party if state.tracker
        )

    def apply(self, state: State, action: str, values: Values, dice: Dice) -> list[Event]:
        turn, (verb, _, key) = Turn(self.book, state, dice, []), action.partition(":")
        with suppress(Over):
            if verb == "join":
                muster.join(turn, self.book.classes[key], values)
            elif verb in ("order", "note"):
                (muster.set_order if verb == "order" else muster.note)(turn, values)
            elif verb == "dismiss":
                state.party = [who for who in state.party if who.id != key]
            elif state.phase == "mustering":
                self._begin(turn, quick=verb == "quick-start")
            elif state.phase in ("meeting", "fight"):
                (combat.parley if state.phase == "meeting" else combat.fight)(turn, action)
            else:
                (tracker if state.tracker else campaign).play(turn, action, values)
            if not state.tracker:
                campaign.claim_prize(turn)
        return turn.events or [Said("Very well.")]

    def _begin(self, turn: Turn, *, quick: bool) -> None:
        state = turn.state
        if quick:
            muster.ready_party(turn)
            turn.events.clear()
            muster.buy(
                turn,
                {key: n for key, n in muster.usual_kit(self.book, state).items() if not (state.tracker and "_" in key)},
            )
        state.phase, state.started_with = "roaming", len(state.party)
        if state.tracker:
            turn.events.clear()
            turn.say('Set what the party carries under "Supplies and corrections". A light needs a tinderbox.')
        else:
            turn.say("{}", self.book.content.town.text)
            world.found_town(turn)
            world.hear_rumour(turn)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def copy(self, state: State) -> State:
        return state.copy()

    def disguise(self, state: State, dice: Dice) -> State:
        """A lost party is put where it last knew itself to be."""
        twin = state.copy()
        if state.lost_since:
            twin.at = twin.came_from = state.lost_since
        return twin

    def heading(self, state: State) -> str:
        return view.heading(self.book, state)

    def view(self, state: State) -> View:
        return view.view(self.book, state)

    def route(self, state: State, place: str) -> Sequence[str]:
        return view.route(self.book, state, place)
