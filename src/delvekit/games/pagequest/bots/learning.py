"""PageQuest for a learning agent."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence

from delvekit.core.actions import Action
from delvekit.core.grid import COMPASS
from delvekit.core.learning import Axes, Encoding, Figures, Play, each, flags
from delvekit.games.pagequest.content.book import COLUMNS, ROWS, Book, squares_of
from delvekit.games.pagequest.content.schema import COPY, Combat, Event, Find, Lock
from delvekit.games.pagequest.pace.errands import AS_BEFORE, RETURN
from delvekit.games.pagequest.rules import combat
from delvekit.games.pagequest.rules.exploration import lock_on
from delvekit.games.pagequest.rules.questions import QUESTIONS
from delvekit.games.pagequest.show.sheet import castable
from delvekit.games.pagequest.state import State

SHEET = ("stamina", "most stamina", "runes", "chambers mapped", "still to meet here")
FOE = ("endurance", "share of endurance", "rounds fought", "rounds left", "drains")
MARKS = ("floor", "hero", *COMPASS, "lock", "unexplored", "enemy", "item", "event")
REPLAYS = (AS_BEFORE, f"{AS_BEFORE}:outlast")
"""The second is for when the hero has both slain and outlasted this enemy."""


class PageQuest(Encoding[Book, State]):
    def moves(self) -> Iterator[str]:
        book = self.book
        yield from ("take", "ignore", "step-back", *REPLAYS)
        yield from each("move", map(str.lower, book.moves))
        yield from each("drain", map(str.lower, book.runes))
        yield from each("drop", (item.id for item in book.items.values() if item.forbids))
        for entry in book.encounters.values():
            for option in entry.options if isinstance(entry, Event | Lock) else ():
                yield from each("choose", option.id, book.items) if option.drop_item else each("choose", option.id)
        yield from (action for ways in book.exits.values() for action in ways)
        for chamber, ways in book.exits.items():
            yield from each(RETURN, chamber, (way.beyond.lower() for way in ways.values()))

    def plays(self, state: State, actions: Sequence[Action]) -> Iterator[tuple[Action, Play]]:
        replays = iter(REPLAYS)
        for action in actions:
            yield action, (next(replays) if action.id.startswith(AS_BEFORE) else action.id, {})

    def axes(self) -> Mapping[str, Axes]:
        book = self.book
        longest = max((entry.rounds for entry in book.encounters.values() if isinstance(entry, Combat)), default=0)
        return {
            "sheet": (SHEET,),
            "runes": (tuple(book.runes),),
            "spells": (tuple(book.spells),),
            "items": (tuple(book.items),),
            "phase": (tuple(QUESTIONS),),
            "chamber": (tuple(book.chambers),),
            "encounter": (tuple(book.encounters),),
            "waiting": (tuple(book.encounters),),
            "foe": (FOE,),
            "foe_moves": (range(longest), (*book.moves, COPY)),
            "last_move": (tuple(book.moves),),
            "map": (MARKS, tuple(ROWS), tuple(COLUMNS)),
        }

    def observe(self, state: State) -> Mapping[str, Figures]:
        book = self.book
        seen: dict[str, Figures] = {
            "sheet": {
                "stamina": state.stamina / 12,
                "most stamina": state.original / 12,
                "runes": len(state.runes) / 36,
                "chambers mapped": len(state.mapped) / 20,
                "still to meet here": len(state.due) / 3,
            },
            "runes": {letter: count / 4 for letter, count in Counter(state.runes).items()},
            "spells": flags(spell.id for spell in castable(book, state)),
            "items": flags(state.items),
            "phase": flags({state.phase} & QUESTIONS.keys()),
            "chamber": flags([state.chamber]),
            "encounter": flags({state.encounter} & book.encounters.keys()),
            "waiting": flags(book.numbers[square] for square in self._waiting(state)),
            "last_move": flags(state.played[-1:]),
            "map": flags(self._map(state)),
        }
        if isinstance(enemy := book.encounters.get(state.encounter), Combat):
            seen |= self._fight(state, enemy)
        return seen

    def progress(self, state: State) -> float:
        """The chambers mapped and the encounters met, and the stamina and runes that are left."""
        book = self.book
        met = len(book.numbers.keys() & state.crossed) / max(1, len(book.numbers))
        return (
            0.5 * len(state.mapped) / len(book.chambers) + 0.5 * met + 0.01 * state.stamina + 0.003 * len(state.runes)
        )

    def _fight(self, state: State, enemy: Combat) -> dict[str, Figures]:
        """Row 0 of its moves is this round's."""
        fought = len(state.played)
        coming = enemy.moves.split()[fought:]
        coming[:1] = [enemy.move(fought, state.played[-1:]) for _ in coming[:1]]
        foe = {
            "endurance": state.enemy / 10,
            "share of endurance": state.enemy / max(1, combat.full_endurance(self.book, enemy, state)),
            "rounds fought": fought / 10,
            "rounds left": len(coming) / 10,
            "drains": enemy.drains,
        }
        return {"foe": foe, "foe_moves": flags(enumerate(coming))}

    def _waiting(self, state: State) -> list[str]:
        squares = (square for key in state.mapped for square in self.book.chambers[key].encounters)
        return [square for square in squares if square not in state.crossed]

    def _map(self, state: State) -> Iterator[Hashable]:
        book = self.book
        yield "hero", *state.square
        for key in state.mapped:
            yield from (("floor", *square) for square in squares_of(book.chambers[key].squares))
            for way in book.exits[key].values():
                yield COMPASS[way.side], *way.near
                if lock_on(book, state, way):
                    yield "lock", *way.near
                if way.chamber not in state.mapped:
                    yield "unexplored", *way.beyond
        for square in self._waiting(state):
            entry = book.encounters[book.numbers[square]]
            yield "enemy" if isinstance(entry, Combat) else "item" if isinstance(entry, Find) else "event", *square


ENCODING = PageQuest
