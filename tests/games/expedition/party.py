"""The ready party, with the dice on show. At a real table it wears no armour.

After the faces given, a d6 shows 6 and any other die 15 or its top.
"""

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.forms import filled
from delvekit.games.expedition import members


class Loaded(Dice):
    def __init__(self, state, faces):
        super().__init__(state)
        self.faces = list(faces)

    def roll(self, sides, name):
        self.log.append(name)
        return self.faces.pop(0) if self.faces else min(sides, 15)


class Party:
    def __init__(self, mode="referee", seed=1, **supplies):
        game = delvekit.new("expedition", seed=seed, options={"mode": mode})
        game.act("quick-start")
        self.rules, self.state, self.book, self.seed = game._rules, game._state, game._rules.book, seed
        self.state.supplies |= supplies
        for who in self.state.party if mode == "referee" else ():
            who.armour = 0

    def do(self, action, *faces, times=1, **values):
        for _ in range(times):
            legal = next((offer for offer in self.rules.actions(self.state) if offer.id == action), None)
            assert legal, (action, self.ids)
            dice = Loaded(self.seed, faces)
            self.text = " ".join(map(str, self.rules.apply(self.state, action, filled(legal, values), dice)))
            self.rolled, self.seed = dice.log, dice.state
        return self

    def label(self, action):
        return next(offer.label for offer in self.rules.actions(self.state) if offer.id == action)

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def health(self):
        return [members.health(self.book, self.state, who) for who in self.state.party]

    @property
    def view(self):
        return self.rules.view(self.state)
