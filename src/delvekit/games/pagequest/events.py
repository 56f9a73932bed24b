"""What can happen in PageQuest, and the words for it."""

from delvekit.core.events import Event, Tone
from delvekit.core.grammar import capital, the
from delvekit.core.grid import COMPASS
from delvekit.games.pagequest.book import Book, Exit
from delvekit.games.pagequest.magic import rune_names
from delvekit.games.pagequest.schema import Chamber, Combat, Item, Move


class Entered(Event):
    chamber: Chamber
    way: Exit | None
    new: bool

    def __str__(self) -> str:
        way = f"{capital(COMPASS[self.way.side])} to chamber" if self.way else "Chamber"
        return f"{way} {self.chamber.id}{'' if self.new else ' again'}: {self.chamber.name}."

    @property
    def why(self) -> str:
        return f"The index gives chamber {self.chamber.id} for {self.way.beyond}." if self.way and self.new else ""

    @property
    def tone(self) -> Tone:
        return "place"


class Cast(Event):
    book: Book
    spell: str
    cost: str

    def __str__(self) -> str:
        runes = rune_names(self.book, self.cost) or "nothing"
        return f"You cast {self.book.spells[self.spell].name}, crossing off {runes}."

    @property
    def tone(self) -> Tone:
        return "note"


class Stamina(Event):
    change: int
    now: int

    def __str__(self) -> str:
        return f"You {'lose' if self.change < 0 else 'gain'} {abs(self.change)} ST and have {self.now or 'none'}."

    @property
    def tone(self) -> Tone:
        return "bad" if self.change < 0 else "good"


class Found(Event):
    item: Item

    def __str__(self) -> str:
        return f"You find {the(self.item)}. {self.item.text}"


class Handled(Event):
    verb: str
    item: Item

    def __str__(self) -> str:
        return f"You {self.verb} {the(self.item)}."


class Round(Event):
    enemy: Combat
    ours: Move
    theirs: Move
    dealt: int
    taken: int
    enemy_left: int
    stamina_left: int

    def __str__(self) -> str:
        results = [f"the {self.enemy.name} loses {self.dealt} and has {self.enemy_left or 'none'}"] * bool(self.dealt)
        results += [f"you lose {self.taken} ST and have {self.stamina_left or 'none'}"] * bool(self.taken)
        return f"{capital('; '.join(results) or 'nobody is hurt')}: your {self.ours.name} meets its {self.theirs.name}."

    @property
    def why(self) -> str:
        attacks = [move for move in (self.ours, self.theirs) if move.type == "attack"]
        if len(attacks) != 1:
            return "Two attacks both land." if attacks else "Neither of you attacked."
        defence = self.theirs if attacks[0] is self.ours else self.ours
        place = "above" if self.dealt or self.taken else "below"
        return f"An attack lands only on a defence below it. {attacks[0].name} is {place} {defence.name}."

    @property
    def tone(self) -> Tone:
        return "bad" if self.taken else "good" if self.dealt else "story"
