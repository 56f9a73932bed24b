"""Labyrinth: Labirynt Smierci, the Polish edition of Eric Smith's Citadel of Blood."""

from dataclasses import replace
from pathlib import Path

from delvekit.core.kernel import Engine
from delvekit.core.rules import GameType
from delvekit.games.labyrinth.bots.observation import observe
from delvekit.games.labyrinth.bots.odds import long_odds
from delvekit.games.labyrinth.bots.skilled import skilled
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.check import check
from delvekit.games.labyrinth.content.schema import Content
from delvekit.games.labyrinth.pace import PACE
from delvekit.games.labyrinth.rules.migration import upgrade
from delvekit.games.labyrinth.rules.questions import KERNEL
from delvekit.games.labyrinth.show import routes, tips, view
from delvekit.games.labyrinth.show.glossary import glossary
from delvekit.games.labyrinth.show.guide import GUIDE
from delvekit.games.labyrinth.show.outline import outline
from delvekit.games.labyrinth.show.refusals import why_not
from delvekit.packs.decode import Decoded

HOME = Path(__file__).parent

GAME = GameType(
    name="labyrinth",
    title="Labyrinth",
    blurb="Six adventurers, a maze of tiles, and a Black Gate that takes many expeditions to break. For 1 to 6.",
    duration="2 to 4 hours",
    guide=GUIDE,
    bundled_pack=HOME / "adventures" / "the-labyrinth-of-death",
    more_packs=(HOME / "adventures" / "the-wedding-under-the-hill", HOME / "adventures" / "ground-rent"),
    rules=lambda files: Engine(
        replace(KERNEL, close=tips.close_the_move),
        Book(Decoded(files, Content).content),
        view=view.view,
        heading=view.heading,
        route=routes.route,
    ),
    check=check,
    strategies={"skilled": skilled},
    source=HOME,
    starter=HOME / "content" / "starter.toml",
    version=2,
    upgrade=upgrade,
    schema=Content,
    observe=observe,
    long_odds=long_odds,
    pace=PACE,
    glossary=glossary,
    verbs={
        "attack": ("destroy", "one-round", "as-before", "strike", "fight"),
        "flee": ("home", "triumph", "leave-maze"),
        "take": ("share", "give", "yes"),
        "drop": ("leave", "no", "hand-over"),
        "use": ("drink", "spell", "cast", "magic"),
        "open": ("open", "examine"),
        "search": ("examine", "by"),
        "wait": ("hold", "pass", "patrol"),
        "rest": ("tend", "leave-maze"),
    },
    why_not=why_not,
    look="citadel",
    outline=outline,
    study="delvekit.games.labyrinth.bots.study",
    learning="delvekit.games.labyrinth.bots.learning",
    characters=lambda state: [who.name for who in state.party + state.foes if not who.monster],
)
