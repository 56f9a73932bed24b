"""Torchlight: Quest for the Orncryst, to the rules of Wayne F. Densley, with an adventure of our own."""

from pathlib import Path

from delvekit.core.rules import GameType
from delvekit.games.torchlight import odds, wagers
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.bot import skilled
from delvekit.games.torchlight.check import check
from delvekit.games.torchlight.guide import GUIDE
from delvekit.games.torchlight.rules import Torchlight
from delvekit.games.torchlight.schema import Content
from delvekit.games.torchlight.senses import observe
from delvekit.packs.decode import Decoded

GAME = GameType(
    name="torchlight",
    title="Torchlight",
    blurb="One crawler, three torches, and a ruin that the dice build as you walk.",
    duration="20 to 40 minutes",
    guide=GUIDE,
    bundled_pack=Path(__file__).parent / "pack",
    rules=lambda files: Torchlight(Book(Decoded(files, Content).content)),
    check=check,
    strategies={"skilled": skilled},
    source=Path(__file__).parent,
    version=1,
    schema=Content,
    observe=observe,
    carries="Sharyah",
    odds=wagers.report,
    long_odds=odds.of_fight,
)
