"""One move in the making, and what every chapter of the rules does to a fighter."""

from collections.abc import Iterator, Mapping
from typing import Any

from delvekit.core.events import Tone
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.labyrinth import ranks
from delvekit.games.labyrinth.book import SUNS, Book
from delvekit.games.labyrinth.state import Fighter, State, Status, Task

CAP = 5
"""RV, Traps and Black Gate never exceed it."""
CAPPED = ("traps", "gate")
Answers = Mapping[str, Any]
"""The fields of an action, filled and checked."""


class Turn(BaseTurn[Book, State], gc=False):
    def then(self, *tasks: Task) -> None:
        self.state.agenda = tasks + self.state.agenda

    def times(self, count: int) -> Iterator[int]:
        """A loop whose length the pack or the dice decide."""
        for number in range(count):
            self.count_step()
            yield number

    def d6(self, name: str) -> int:
        return self.dice.roll(6, name)

    def resists(self, who: Fighter) -> bool:
        face = self.d6(f"the resistance of {who.name}")
        self.dice.settled(f"{who.name} {'resists' if face <= who.rv else 'does not resist'}")
        sentence = "{} resists." if face <= who.rv else "{} fails to resist."
        self.say(sentence, who.name, face, who.rv, why="A D6 of {1} against RV {2}.")
        return face <= who.rv

    def wound(self, who: Fighter, amount: int, *, quietly: bool = False) -> None:
        soaked = min(amount, who.mage_armor)
        who.mage_armor -= soaked
        who.hp = max(0, who.hp - amount + soaked)
        if soaked:
            self.say("Mage Armor soaks {} for {}.", soaked, who.name)
        if amount > soaked and who.hp and not quietly:
            self.say("{} takes {} and has {} left.", who.name, amount - soaked, who.hp, tone=self.ill_for(who))
        if not who.hp and not who.status:
            self.say("{} is slain.", who.name, tone=self.ill_for(who))
            self.remove(who, "dead")

    def heal(self, who: Fighter, amount: int) -> None:
        who.hp = min(who.st, who.hp + amount)
        self.say("{} now has {} of {} ST.", who.name, who.hp, who.st, tone="good")

    def is_friend(self, who: Fighter) -> bool:
        for member in self.state.party:  # noqa: SIM110 (`any` takes three times as long, before every blow)
            if member is who:
                return True
        return False

    def ill_for(self, who: Fighter) -> Tone:
        """A character who has been turned is still one of the party's own."""
        return "bad" if not who.monster or self.is_friend(who) else "good"

    def remove(self, who: Fighter, status: Status) -> None:
        """Take someone out of the fight or the party. Whoever they had charmed goes back to their own side."""
        state, meeting = self.state, self.state.meeting
        who.status, who.slot = status, -1
        others = [foe for foe in state.foes if foe is not who]
        if len(others) < len(state.foes):
            state.foes = others
            if not who.monster:
                who.master = ""
                state.party.append(who)
            elif meeting and status == "dead":
                meeting.slain += ((who.monster, who.st),)
        for thrall in state.party + state.foes:
            if thrall.master == who.id and not thrall.status:
                self.say("The charm on {} breaks.", thrall.name, tone="note")
                self.change_sides(thrall, "")
        ranks.close_up(state.foes)
        if meeting:
            ranks.close_up(state.party)
        else:
            state.foes = []
            ranks.march(state.party)
        self.check_loss()

    def change_sides(self, who: Fighter, master: str) -> None:
        state = self.state
        old, new = (state.party, state.foes) if self.is_friend(who) else (state.foes, state.party)
        old[:] = [fighter for fighter in old if fighter is not who]
        new.append(who)
        who.master, who.asleep = master, False
        ranks.join(new, who)
        ranks.close_up(old)

    def check_loss(self) -> None:
        if not self.state.free:
            self.end("lost", "Nobody in the party is left alive and free.")

    def end(self, outcome: Outcome, words: str) -> None:
        self.state.outcome, self.state.agenda = outcome, ()
        self.say("{}", words, tone="ending")
        raise Over

    def fresh_id(self, stem: str) -> str:
        self.state.made += 1
        return f"{stem}-{self.state.made}"


def skill(who: Fighter, name: str) -> int:
    return who.skills.get(name, 0)


def train(who: Fighter, name: str, amount: int) -> None:
    value = max(0, skill(who, name) + amount)
    who.skills = who.skills | {name: min(value, CAP) if name in CAPPED else value}


def worth(who: Fighter) -> int:
    return who.gold + sum(who.jewels) + who.tapestry


def raise_potential(who: Fighter, sun: str, amount: int) -> None:
    red, yellow, blue = (
        max(0, n + amount * (sun in (name, "all"))) for n, name in zip(who.potential, SUNS, strict=True)
    )
    who.potential = red, yellow, blue
