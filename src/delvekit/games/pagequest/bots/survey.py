"""What a search needs to know of a quest before it starts."""

from collections import Counter
from collections.abc import Iterable

from delvekit.games.pagequest.bots.duels import Duels, Stage
from delvekit.games.pagequest.content.book import Book
from delvekit.games.pagequest.content.schema import Combat, Encounter, Event, Find

UNKILLABLE = 999


class Survey:
    """A search holds a set of numbered squares and locked doors as an integer, with one of `bits` for each."""

    def __init__(self, book: Book, duels: Duels) -> None:
        self.book = book
        locks = dict.fromkeys(way.door for ways in book.exits.values() for way in ways.values() if way.lock)
        self.bits = {key: 1 << n for n, key in enumerate((*book.numbers, *locks))}
        self.numbered = {key: self.set_of(chamber.encounters) for key, chamber in book.chambers.items()}
        self.chains = {square: book.chain(key) for square, key in book.numbers.items()}
        self.weapons = [item for item in book.items.values() if item.weapon]
        copies = Counter(entry.item for chain in self.chains.values() for entry in chain if isinstance(entry, Find))
        self.better_later = self.set_of(
            s for s, chain in self.chains.items() if self._may_be_better_later(chain, copies)
        )
        self.doors_to_goal = self._doors_to_goal()
        self.stamina_always_helps = self._mimics_can_be_outlasted(duels)

    def set_of(self, keys: Iterable[str]) -> int:
        return sum(self.bits[key] for key in keys)

    def _may_be_better_later(self, chain: list[Encounter], copies: Counter[str]) -> bool:
        """A meal, a weapon, an item that takes a choice to get, or one that is found elsewhere too."""
        first = chain[0]
        if isinstance(first, Find):
            return self.book.items[first.item].weapon or copies[first.item] > 1
        return can_give(chain)

    def _doors_to_goal(self) -> dict[str, int]:
        """For each chamber from which a winning item can be reached, through how many doors."""
        book = self.book
        distance = {
            book.owner[square]: 0
            for square, chain in self.chains.items()
            if any(isinstance(entry, Find) and book.items[entry.item].wins for entry in chain)
        }
        reached = list(distance)
        for chamber in reached:
            for way in book.exits[chamber].values():
                if way.chamber not in distance:
                    distance[way.chamber] = distance[chamber] + 1
                    reached.append(way.chamber)
        return distance

    def _mimics_can_be_outlasted(self, duels: Duels) -> bool:
        """Whether each enemy that has the hero's ST can be seen off for nothing, however strong it is."""
        mimics = [entry for entry in self.book.encounters.values() if isinstance(entry, Combat) and not entry.endurance]
        gentlest = (
            duels.lines(Stage(mimic, 0, "", UNKILLABLE, weapon, with_spells=False))[0]
            for mimic in mimics
            for weapon in (None, *self.weapons)
        )
        return not any(line.wounds or line.toll for line in gentlest)


def restores(chain: Iterable[Encounter]) -> bool:
    return any(isinstance(entry, Event) and entry.restore for entry in chain)


def can_give(chain: list[Encounter]) -> bool:
    """Whether an encounter, with all that it leads to, has an item or a meal in it."""
    return restores(chain) or any(isinstance(entry, Find) for entry in chain)
