"""One move in the making, and what every chapter of the rules does to a fighter."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn, TypeVar

from delvekit.core.events import Said
from delvekit.core.grammar import capital, the
from delvekit.core.turn import BaseTurn, Over
from delvekit.core.view import Outcome
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import Effect
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.events.fights import CharmBroke, Healed, Petrified, Resistance, Slain, Wounded
from delvekit.games.labyrinth.rules.events.magic import Soaked
from delvekit.games.labyrinth.rules.events.party import Epilogue, Lost, Remembered, Won
from delvekit.games.labyrinth.rules.events.tales import Refreshed
from delvekit.games.labyrinth.state import NO_PLACE, AnyTask, Befall, Fighter, State, Status
from delvekit.packs.counters import When

T = TypeVar("T")
Answers = Mapping[str, Any]
"""The fields of an action, filled and checked."""


class Turn(BaseTurn[Book, State], gc=False):
    def then(self, *tasks: AnyTask) -> None:
        """Do these next, before whatever was waiting."""
        self.state.agenda = tasks + self.state.agenda

    def befall(self, who: str, effects: tuple[Effect, ...], cause: str) -> None:
        self.then(*[Befall(effect, who, cause) for effect in effects])

    def times(self, count: int) -> Iterator[int]:
        """A loop whose length the pack or the dice decide."""
        for number in range(count):
            self.count_step()
            yield number

    def d6(self, name: str) -> int:
        return self.dice.roll(6, name)

    def one_from(self, rows: Sequence[T], name: str) -> T:
        """A D6 serves for two, three or six rows, and one row needs no roll."""
        if len(rows) == 1:
            return rows[0]
        sides = len(rows) if 6 % len(rows) else 6
        return rows[(self.dice.roll(sides, name) - 1) * len(rows) // sides]

    def has_its_turn(self, key: str) -> bool:
        """True the first time that it is asked of this key in a game, and never again."""
        if key in self.state.spent:
            return False
        self.state.spent += (key,)
        return True

    def holds(self, when: When | None) -> bool:
        return when is None or self.book.counters.holds(self.state.counters, when)

    def worded(self, text: str, who: str = "") -> str:
        """The pack's words, with its counters filled in, and {who} as the name of the one with this id."""
        if "{" not in text:
            return text
        one = self.state.find(who) or next(iter(self.state.free), None)
        text = text.replace("{who}", one.name if one else "someone")
        return self.book.counters.worded(text, self.state.counters)

    def narrate(self, text: str, who: str = "", why: str = "") -> None:
        if words := self.worded(text, who):
            self.tell(Said(capital(words), reason=why))

    def resists(self, who: Fighter) -> bool:
        test = Resistance(who.name, self.d6(f"the resistance of {who.name}"), who.rv)
        self.dice.settled("{} resists" if test.passed else "{} does not resist", who.name)
        self.tell(test)
        return test.passed

    def wound(self, target: Fighter, amount: int, cause: str, by: str = "") -> None:
        """Wound someone, and tell of it."""
        before = target.hp
        self.take_wounds(target, amount, cause, by)
        if 0 < target.hp < before:
            self.tell(Wounded(target.name, self.is_ours(target), by, cause, before - target.hp, target.hp, target.id))

    def take_wounds(self, target: Fighter, amount: int, cause: str, by: str = "") -> None:
        """For wounds that another event has told of. Mage Armor soaks what it can, and at no ST they are dead."""
        if target.mage_armor and amount:
            soaked = min(amount, target.mage_armor)
            target.mage_armor, amount = target.mage_armor - soaked, amount - soaked
            self.tell(Soaked(target.name, self.book.spells["mage-armor"], soaked))
        if amount < target.hp:
            target.hp -= amount
            return
        target.hp = 0
        if not target.status:
            ours, kind = self.is_ours(target), self.book.monsters.get(target.monster)
            culprit = self.culprit(target, cause)
            self.tell(Slain(target.name, ours, by, cause, self.state.at, target.id, culprit, kind))
            self.remove(target, "dead")

    def petrify(self, target: Fighter, cause: str, by: str = "") -> None:
        """Only a character can be turned back."""
        culprit = self.culprit(target, cause)
        self.tell(Petrified(target.name, self.is_ours(target), by, cause, self.state.at, target.id, culprit))
        self.remove(target, "dead" if target.monster else "stone")

    def heal(self, who: Fighter, amount: int) -> None:
        amount = min(amount, who.st - who.hp)
        who.hp += amount
        self.tell(Healed(who.name, amount, who.hp, who.st, who.id))

    def heal_all(self, amount: int) -> None:
        if hurt := [who for who in self.state.party if not who.status and who.hp < who.st]:
            for who in hurt:
                who.hp = min(who.st, who.hp + amount)
            self.tell(Refreshed(amount))

    def culprit(self, victim: Fighter, cause: str) -> str:
        """Note what a character is lost to, and give it. Nobody asks it of a monster."""
        if not victim.monster:
            victim.lost_to = self.book.culprit(cause)
        return victim.lost_to

    def is_ours(self, who: Fighter) -> bool:
        """A character who has been turned is still one of the party's own."""
        return not who.monster or who in self.state.party

    def remove(self, who: Fighter, status: Status) -> None:
        """Take someone out of the fight or the party. Whoever they had charmed goes back to their own side."""
        state, meeting = self.state, self.state.meeting
        who.status, who.slot = status, NO_PLACE
        if who in state.foes:
            state.foes = [foe for foe in state.foes if foe is not who]
            if not who.monster:
                who.master = ""
                state.party.append(who)
            elif meeting and status == "dead":
                meeting.slain += ((who.monster, who.st),)
        for thrall in state.party + state.foes:
            if thrall.master != who.id or thrall.status:
                continue
            if not thrall.is_ally:
                self.tell(CharmBroke(thrall.name))
                self.change_sides(thrall, "")
            elif state.free:
                thrall.master = state.leader.id
        if meeting:
            ranks.close_up(state.foes)
            ranks.close_up(state.party)
        else:
            state.foes = []
            ranks.march(state.party)
        self.lose_if_nobody_is_free()

    def change_sides(self, who: Fighter, master: str) -> None:
        state = self.state
        old, new = (state.party, state.foes) if who in state.party else (state.foes, state.party)
        old.remove(who)
        new.append(who)
        who.master, who.asleep = master, False
        ranks.join(new, who)
        ranks.close_up(old)

    def lose_if_nobody_is_free(self) -> None:
        if not self.state.free:
            self.end("lost")

    def end(self, outcome: Outcome, cause: str = "") -> NoReturn:
        """The story of the run is told first. With no `cause`, a loss is put down to what took the last character."""
        state, book = self.state, self.book
        state.outcome, state.agenda = outcome, ()
        if state.beaten or state.buried:
            self.tell(Remembered(tuple([the(book.monsters[kind]) for kind in state.beaten]), state.buried))
        for ending in book.content.endings:
            if ending.outcome in (None, outcome) and self.holds(ending.when) and (words := self.worded(ending.text)):
                self.tell(Epilogue(words))
        if outcome == "won":
            broken = f"The {book.goal.name} is broken" if book.goal.deed == "break" else "The deed is done"
            self.tell(
                Won(self.worded(book.goal.won) or f"{broken}, and the party walks out into the light of three suns.")
            )
        else:
            cause = cause or next((event.cause_of_loss for event in reversed(self.events) if event.cause_of_loss), "")
            room = book.rooms[state.here.written].name if state.here.written else ""
            self.tell(Lost(state.at, cause, self.worded(book.goal.lost), bool(state.free), room))
        raise Over

    def fresh_id(self, stem: str) -> str:
        self.state.made += 1
        return f"{stem}-{self.state.made}"
