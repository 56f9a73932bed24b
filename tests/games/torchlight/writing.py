"""Small packs, written as a designer would."""

import delvekit
from delvekit.play.catalogue import check_pack

OPENING = 'game = "torchlight"\nname = "Mine"\n'
QUEST = 'quest = { briefing = "Go." }\n'
WIN = '{ do = "win", text = "Won." }'


def room(key, more=""):
    return f'{{ id = "{key}", name = "{key.title()}", text = "The {key}.", {more} }}'


class Written:
    """A pack in one file. The `rest` is whole lines of TOML."""

    def __init__(self, folder, *rooms, rest=""):
        self.path = folder / "mine.toml"
        self.path.write_text(f"{OPENING}{QUEST}sections = [{', '.join(rooms)}]\n{rest}", encoding="utf-8")

    def check(self):
        return check_pack(self.path)

    def play(self, *actions, seed=1, **more):
        self.game = delvekit.new("torchlight", seed, self.path, **more)
        return self.then("quick-start", *actions)

    def then(self, *actions):
        for action in actions:
            self.events = self.game.act(action)
        return self

    def by_bot(self, seed=1, pace="full"):
        self.play(seed=seed, pace=pace)
        bot = delvekit.bot("torchlight", "skilled", seed)
        while not self.game.outcome and self.game.moves < 300:
            self.then(bot.choose(self.game))
        return self.game.outcome

    @property
    def state(self):
        return self.game._state

    @property
    def ids(self):
        return [action.id for action in self.game.actions()]

    @property
    def text(self):
        return " ".join(map(str, self.events))
