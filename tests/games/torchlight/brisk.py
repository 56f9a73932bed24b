"""The small ruin of `table`, played at the brisk pace."""

from delvekit.core.dice import TableDice
from delvekit.core.forms import filled
from delvekit.core.pace import ORDER, Sight, Trip
from delvekit.games.torchlight.pace import PACE
from delvekit.play import brisk


class Brisk:
    def __init__(self, delve, **orders):
        self.delve, self.hero = delve, delve.hero
        self.notes = {ORDER + key: value for key, value in orders.items()}

    def do(self, wanted, *faces):
        """Play a choice or an aside, which must use exactly these dice."""
        dice, action = TableDice(0, faces), self.actions[wanted]
        trip = Trip(PACE, self.delve.rules, self.delve.state, self.notes, dice)
        self.events = brisk.play(PACE, trip, action, filled(action, {}))
        assert len(dice.log) == len(faces)
        self.notes, self.steps = trip.notes, [step.action for step in trip.steps]
        return self

    @property
    def sight(self):
        return Sight(PACE, self.delve.rules, self.delve.state, self.notes)

    @property
    def actions(self):
        return {action.id: action for action in brisk.menu(PACE, self.sight)}

    @property
    def menu(self):
        return {key: action.label for key, action in self.actions.items() if not action.aside}

    @property
    def prompt(self):
        return " ".join(brisk.view(PACE, self.sight, self.delve.rules.view(self.delve.state)).prompt)

    @property
    def text(self):
        return " ".join(str(event) for event in self.events if not event.detail)
