"""Spelunk, Peter Smith's turn-based platformer, with caves and monsters of our own."""

from pathlib import Path

from delvekit.core.rules import GameType
from delvekit.games.spelunk.book import Book
from delvekit.games.spelunk.bot import skilled
from delvekit.games.spelunk.builder import write_heroes
from delvekit.games.spelunk.check import check
from delvekit.games.spelunk.rules import Spelunk
from delvekit.games.spelunk.schema import Content, Hero
from delvekit.games.spelunk.senses import observe
from delvekit.packs.decode import Decoded

GUIDE = (
    (
        "Aim",
        "Find the cave's prize and bring it out by the way that you came in. All else that you carry is your score.",
    ),
    (
        "A turn",
        "Run up to your Run in tiles, jump once, and use one skill, in any order; then the cave moves. In the air you "
        "may go one tile sideways for each tile that you rise or fall. Falling never hurts, but a blue haze marks a "
        'pit with no bottom. Pick a lit tile, or type "go to 2 right 1 up" or "go to" and a thing, to make the steps.',
    ),
    (
        "Skills",
        "There is no luck in them: a skill works when its rank is at least the difficulty. Open or Break gets past "
        "barriers, Use or Break works systems, Spot shows what is hidden, and Resist shrugs off hazards.",
    ),
    (
        "Dangers",
        "Spikes, lava, gas and traps act on the cave's turn, so you can cross them if you do not stop. Most monsters "
        "die at a blow, and hurt whoever they touch. They move in the order that is worst for you.",
    ),
)

GAME = GameType(
    name="spelunk",
    title="Spelunk",
    blurb="A platformer taken one turn at a time. Build a hero from 79 modifiers, and go caving, alone or up to four.",
    duration="10 to 40 minutes a cave",
    guide=GUIDE,
    bundled_pack=Path(__file__).parent / "pack",
    rules=lambda files: Spelunk(Book(Decoded(files, Content).content)),
    check=check,
    strategies={"skilled": skilled},
    source=Path(__file__).parent,
    version=1,
    schema=Content,
    observe=observe,
    carries="heroes",
    keepsake=lambda state: write_heroes([Hero(hero.name, skills=hero.skills) for hero in state.heroes]),
)
