"""Win rates over 1,000 seeds, and any section or list entry that never came up in either mode."""

from collections import Counter

from measure import MOVE_LIMIT

import delvekit
from delvekit.games.torchlight import GAME
from delvekit.games.torchlight.rules import events
from delvekit.packs.files import read_pack

BOOK = GAME.rules(read_pack(GAME.bundled_pack)).book
UNSEEN = {("sections", key) for key in BOOK.sections} | {(name, n) for name in BOOK.lists for n in BOOK.lists[name]}


def play(bot_name, seed, start, options):
    game, bot = delvekit.new("torchlight", seed=seed, options=options), delvekit.bot("torchlight", bot_name, seed=seed)
    while game.outcome is None and game.moves < MOVE_LIMIT:
        for event in game.act(bot.choose(game) if game.moves else start):
            if isinstance(event, events.Entered):
                UNSEEN.discard(("sections", event.section.id))
            elif isinstance(event, events.Listed):
                UNSEEN.discard((event.list, event.entry.roll))
    return game.outcome or "unfinished"


if __name__ == "__main__":
    runs = [("skilled", 1000, "quick-start", None), ("random", 1000, "quick-start", None)]
    runs += [("skilled", 200, f"ready:{hero.id}", None) for hero in BOOK.content.heroes[1:]]
    runs += [("skilled", 100, "quick-start", {"objective": key}) for key in BOOK.objectives]
    print("| Bot | Start | Aim | Games | Won | Unfinished |\n|---|---|---|---|---|---|")
    for bot_name, games, start, options in runs:
        count = Counter(play(bot_name, seed, start, options) for seed in range(games))
        aim = options["objective"] if options else "the quest"
        print(
            f"| {bot_name} | {start} | {aim} | {games} | {count['won'] / games:.1%} | {count['unfinished']} |",
            flush=True,
        )
    print("Never seen:", sorted(UNSEEN) or "nothing")
