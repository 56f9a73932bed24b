"""Small packs, and files such as the One Page Dungeon generator exports."""

import re
from pathlib import Path

import delvekit
from tests.games.expedition.party import Party

MANUAL = Path(__file__).parents[3] / "docs" / "packs" / "expedition.md"
HEAD = 'game = "expedition"\nname = "Trial"\n'
PIT = '[[dungeons]]\nid = "pit"\nname = "Pit"\ntext = "A pit."\nrumour = "Deep."\n'
OGRE = '[[creatures]]\nid = "ogre"\nname = "ogre"\ntext = "Big."\nhealth = 1\ndamage = 4\n'


def of_the_manual():
    return "\n".join(re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL))


def written(folder, text):
    (folder / "pack.toml").write_text(text if "game = " in text else HEAD + text, encoding="utf-8")
    return folder


def room(key, at, more=""):
    return f'[[dungeons.rooms]]\nid = "{key}"\nname = "{key.title()}"\ntext = "Stone."\nat = {list(at)}\n{more}\n'


def encounter(key, more=""):
    return f'[[encounters]]\nid = "{key}"\nname = "The {key}"\ntext = "Here is the {key}."\n{more}\n'


class Setting(Party):
    """The ready party in a pack of the test's own, with the same loaded dice."""

    def __init__(self, folder, text, **options):
        game = delvekit.new("expedition", seed=1, pack=written(folder, text), options=options)
        self.text = " ".join(map(str, game.act("quick-start")))
        self.rules, self.state, self.book, self.seed = game._rules, game._state, game._rules.book, 1


def played(folder, seed, pace, most=1500):
    game, bot = delvekit.new("expedition", seed, pack=folder, pace=pace), delvekit.bot("expedition", "skilled", seed)
    events = []
    while not game.outcome and game.moves < most:
        events += game.act(bot.choose(game))
    return game, events


def export(rng, size=12):
    """Rooms on a lattice, each joined to an earlier one by a door of any type, and some by a corridor too."""
    rects, doors, notes, cells = [], [], [], [(0, 0)]

    def door(x, y, dx, dy, kind):
        rects.append({"x": x, "y": y, "w": 1, "h": 1})
        doors.append({"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": kind})

    door(-1, 2, 1, 0, 3)
    while len(cells) < size:
        (x, y), (dx, dy) = rng.choice(cells), rng.choice([(1, 0), (0, 1), (0, -1)])
        if (x + dx, y + dy) not in cells:
            cells.append((x + dx, y + dy))
            for offset in rng.sample([1, 3], rng.choice([1, 1, 2])):
                line = [
                    (8 * x + 2 + n * dx + (offset - 2) * abs(dy), 8 * y + 2 + n * dy + (offset - 2) * dx)
                    for n in (3, 4, 5)
                ]
                door(*line[0], dx, dy, rng.choice([0, 1, 1, 2, 4, 5, 6, 7, 9]))
                rects.append({"x": line[1][0], "y": line[1][1], "w": 1, "h": 1})
                door(*line[2], dx, dy, 0)
    for number, (x, y) in enumerate(cells, 1):
        rects.append({"x": 8 * x, "y": 8 * y, "w": 5, "h": 5, "rotunda": rng.random() < 0.2, "ending": number == size})
        if rng.random() < 0.5:
            text = rng.choice(["A key in a jar.", "A gate with two keyholes.", "Some gold.", 'A "{sign}" \\ here.'])
            notes.append({"text": text, "ref": str(number), "pos": {"x": 8 * x + 2.5, "y": 8 * y + 2.5}})
    return {"title": "Vault of Tests", "story": "It was lost.", "rects": rects, "doors": doors, "notes": notes}
