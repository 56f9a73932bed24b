"""Expedition: the exploration rules of Pirates & Knights, by Turret Room, as a campaign and as a referee's tracker."""

from pathlib import Path

from delvekit.core.rules import GameType
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.bot import restless, skilled
from delvekit.games.expedition.check import check
from delvekit.games.expedition.rules import Expedition
from delvekit.games.expedition.schema import Content
from delvekit.games.expedition.senses import observe
from delvekit.packs.decode import Decoded

GUIDE = (
    (
        "Aim",
        "Bring the great treasure home from the farthest dungeon. Rumours in town put each dungeon on the map, and "
        "treasure from the nearer ones, spent in town, is experience. Level 4 brings a second Will die, for damage "
        "and Health, and you will need it.",
    ),
    (
        "Time",
        "A hex takes an hour's Turn. A room, a search or a fight takes a Round of ten minutes. Rest after 4 Turns or "
        "6 Rounds, or suffer a growing penalty on every roll and on Health. After six Rests underground, only a camp "
        "or a town restores you. At midnight each needs a ration and water.",
    ),
    (
        "The way",
        "Off roads and known ground, whoever leads makes a Check, and a failure can lose the party. Only those on the "
        "flank are warned of traps in time. A Rest in the open uses a Camp item each, and the camp is safe for 3 days.",
    ),
    (
        "Light",
        "A torch or a candle burns for 6 Rounds, and a flask of oil for 24. Dwellers notice a torch or a lantern half "
        "the time, and a candle one time in six. Those who have not noticed you can be surprised, or slipped past.",
    ),
    (
        "Fights",
        "You roll for both sides: a d20 plus Proportion against 13, to attack and to defend. Armour goes before "
        "Health, and comes back with a night's sleep in a camp. Whoever drops must be carried to safety.",
    ),
    (
        "Secrets",
        'Searching finds what is lying about. For the rest, read closely, and "try" your idea in a few words.',
    ),
    (
        "The tracker",
        "At a real table there is no quest and no map. Say what the party does, and the tracker keeps the clock, the "
        "lights and the supplies, and makes the rolls that fall due.",
    ),
)

GAME = GameType(
    name="expedition",
    title="Expedition",
    blurb="A party, a wilderness and three dungeons, where light, food and fatigue weigh against one more room.",
    duration="1 to 2 hours",
    guide=GUIDE,
    bundled_pack=Path(__file__).parent / "pack",
    rules=lambda files: Expedition(Book(Decoded(files, Content).content)),
    check=check,
    strategies={"skilled": skilled, "restless": restless},
    source=Path(__file__).parent,
    version=2,
    schema=Content,
    observe=observe,
    referee={"mode": "referee"},
)
