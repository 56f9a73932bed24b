"""Small quests: chambers in a row along the top of the map, two squares each, with the pelt at the far end."""

from msgspec.structs import replace

from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.book import COLUMNS, Book
from delvekit.games.pagequest.rules import PageQuest
from delvekit.games.pagequest.schema import Chamber, Door
from delvekit.games.pagequest.solver import begun
from delvekit.packs.files import read_pack

BUNDLED = GAME.rules(read_pack(GAME.bundled_pack))


def corridor(*rooms, locks=None, start=0):
    """A room is its encounters, the one by the door first. `locks` go by the room to their east."""
    rooms = [*rooms[:start], "", *rooms[start:], "14"]
    chambers = tuple(
        Chamber(f"c{n}", f"Room {n}", (f"A{x}-B{x}",), "", dict(zip((f"A{x}", f"B{x}"), room.split(), strict=False)))
        for n, (x, room) in enumerate(zip(COLUMNS, rooms, strict=False))
    )
    doors = tuple(Door((f"A{COLUMNS[n - 1]}", f"A{COLUMNS[n]}"), (locks or {}).get(n)) for n in range(1, len(rooms)))
    content = BUNDLED.book.content
    index = {f"A{COLUMNS[n]}": f"c{n}" for n in range(len(rooms))}
    quest = replace(content.quest, start=f"A{COLUMNS[start]}")
    return PageQuest(Book(replace(content, chambers=chambers, doors=doors, index=index, quest=quest)))


class Run:
    def __init__(self, *rooms, st=5, runes=None, **how):
        self.rules = corridor(*rooms, **how)
        self.state = begun(self.rules, tuple(range(1, st + 1)))
        if runes is not None:
            self.state.runes = "".join(sorted(runes))

    def do(self, *actions):
        for action in actions:
            assert action in self.ids, self.ids
            self.events = self.rules.apply(self.state, action, {}, None)
        return self

    def east(self, step=1):
        return self.do(f"door:a{COLUMNS[COLUMNS.index(self.state.square[1]) + step].lower()}")

    def fight(self, letters):
        return self.do(*(f"move:{letter.lower()}" for letter in letters))

    @property
    def ids(self):
        return [action.id for action in self.rules.actions(self.state)]

    @property
    def moves(self):
        return "".join(action[-1].upper() for action in self.ids)

    def action(self, key):
        return next(action for action in self.rules.actions(self.state) if action.id == key)

    @property
    def view(self):
        return self.rules.view(self.state)
