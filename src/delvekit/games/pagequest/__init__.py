"""Quest for the Auburn Pelt, a PageQuest game, with a map, Tome and spells of our own."""

from pathlib import Path

from delvekit.core.rules import GameType
from delvekit.games.pagequest import advice
from delvekit.games.pagequest.book import Book
from delvekit.games.pagequest.check import check
from delvekit.games.pagequest.generate import BUNDLED, generate
from delvekit.games.pagequest.rules import PageQuest
from delvekit.games.pagequest.schema import Content
from delvekit.games.pagequest.senses import observe
from delvekit.packs.decode import Decoded

GUIDE = (
    (
        "Aim",
        "Find the Selkie Pelt before your stamina (ST) runs out. There are no dice, so a loss can always be learned "
        "from, and a hint says whether you can still win.",
    ),
    (
        "The Tome",
        "It has ten columns of four runes. Each column that you cross off at the start gives 1 ST. A spell crosses "
        "off a rune for each of its letters, for good.",
    ),
    (
        "Chambers",
        "On entering, you meet each number in the chamber, the nearest first. Whatever you leave behind is gone. "
        "Keys are never used up, and you carry one weapon at most.",
    ),
    (
        "Fights",
        "You see the enemy's whole list of moves. Each round you answer with one that may follow your last. An "
        "attack deals 1 against any attack, or against a defence that is lower on the Combat Table, which runs in "
        "alphabetical order. When its list runs out the enemy flees, but it is back whenever you return.",
    ),
)

GAME = GameType(
    name="pagequest",
    title="PageQuest",
    blurb="A fairy mound with no dice in it: every fight is a puzzle, and every rune is spent for good.",
    duration="10 to 20 minutes a try",
    guide=GUIDE,
    bundled_pack=BUNDLED,
    rules=lambda files: PageQuest(Book(Decoded(files, Content).content)),
    check=check,
    strategies={"skilled": advice.skilled},
    source=Path(__file__).parent,
    version=1,
    schema=Content,
    observe=observe,
    has_dice=False,
    hint=advice.hint,
    solve=advice.solve,
    generate=generate,
)
