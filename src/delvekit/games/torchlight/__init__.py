"""Torchlight: Quest for the Orncryst, to the rules of Wayne F. Densley, with an adventure of our own."""

from pathlib import Path

from delvekit.core.kernel import Engine
from delvekit.core.rules import GameType
from delvekit.games.torchlight.bots import observation, odds, odds_report, skilled
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.check import check
from delvekit.games.torchlight.content.schema import Content
from delvekit.games.torchlight.content.usual import BUNDLED, complete
from delvekit.games.torchlight.pace import PACE
from delvekit.games.torchlight.rules.migration import upgrade
from delvekit.games.torchlight.rules.questions import KERNEL
from delvekit.games.torchlight.show.glossary import glossary
from delvekit.games.torchlight.show.guide import GUIDE
from delvekit.games.torchlight.show.outline import outline
from delvekit.games.torchlight.show.routes import route
from delvekit.games.torchlight.show.view import heading, view
from delvekit.packs.decode import Decoded

HERE = Path(__file__).parent

GAME = GameType(
    name="torchlight",
    title="Torchlight",
    blurb="One crawler, three torches, and a ruin that the dice build as you walk.",
    duration="20 to 40 minutes",
    guide=GUIDE,
    bundled_pack=BUNDLED,
    more_packs=tuple(BUNDLED.with_name(name) for name in ("telling-the-bees", "april-in-pawn", "the-long-kiln")),
    starter=HERE / "content" / "starter.toml",
    rules=lambda files: Engine(
        KERNEL, Book(Decoded(complete(files), Content).content), view=view, heading=heading, route=route
    ),
    check=check,
    strategies={"skilled": skilled.strategy},
    source=HERE,
    version=2,
    upgrade=upgrade,
    schema=Content,
    observe=observation.observe,
    carries="Sharyah",
    odds=odds_report.report,
    long_odds=odds.of_fight,
    pace=PACE,
    outline=outline,
    complete=complete,
    study="delvekit.games.torchlight.bots.study",
    learning="delvekit.games.torchlight.bots.learning",
    glossary=glossary,
    verbs={
        "attack": ("fight",),
        "flee": ("retreat", "withdraw", "turn-back"),
        "take": ("take", "pick-up", "swap"),
        "drop": ("swap", "drop"),
        "use": ("invoke", "flash", "wield", "wear", "repel", "give", "use", "eat"),
        "eat": ("eat-it", "eat"),
        "open": ("enter",),
        "search": ("search",),
    },
    look="ember",
)
