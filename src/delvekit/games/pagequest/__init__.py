"""Quest for the Auburn Pelt, a PageQuest game, with a map, Tome and spells of our own."""

from dataclasses import replace
from pathlib import Path

from delvekit.core.kernel import Engine
from delvekit.core.rules import GameType, PackFiles
from delvekit.games.pagequest.bots import hints, proof, reports
from delvekit.games.pagequest.bots.observation import observe
from delvekit.games.pagequest.bots.skilled import skilled
from delvekit.games.pagequest.content import check
from delvekit.games.pagequest.content.book import BUNDLED, Book
from delvekit.games.pagequest.content.schema import Content
from delvekit.games.pagequest.pace import PACE
from delvekit.games.pagequest.rules.questions import KERNEL
from delvekit.games.pagequest.show.glossary import glossary
from delvekit.games.pagequest.show.guide import GUIDE
from delvekit.games.pagequest.show.outline import outline
from delvekit.games.pagequest.show.routes import route
from delvekit.games.pagequest.show.verbs import VERBS
from delvekit.games.pagequest.show.view import brisk_view, heading, view
from delvekit.packs.decode import Decoded


def _generate(seed: int, difficulty: str) -> PackFiles:
    from delvekit.games.pagequest.bots.generator import generate  # few games need it, or the writer of TOML

    return generate(seed, difficulty)


GAME = GameType(
    name="pagequest",
    title="PageQuest",
    blurb="A fairy mound with no dice in it: every fight is a puzzle, and every rune is spent for good.",
    duration="10 to 20 minutes a try",
    guide=GUIDE,
    bundled_pack=BUNDLED,
    rules=lambda files: Engine(KERNEL, Book(Decoded(files, Content).content), view=view, heading=heading, route=route),
    check=lambda files: proof.verdict(check.well_formed(files)),
    strategies={"skilled": lambda rules: skilled(rules.book)},
    source=Path(__file__).parent,
    version=1,
    starter=Path(__file__).parent / "content" / "starter.toml",
    schema=Content,
    observe=observe,
    has_dice=False,
    hint=lambda rules, state: hints.hint(rules.book, state),
    chance=lambda rules, state: hints.chance(rules.book, state),
    solve=lambda rules, flags: reports.solve(rules.book, flags),
    generate=_generate,
    study="delvekit.games.pagequest.bots.study",
    learning="delvekit.games.pagequest.bots.learning",
    outline=lambda rules: outline(rules.book),
    pace=replace(PACE, view=brisk_view),
    glossary=lambda rules, state: glossary(rules.book, state),
    verbs=VERBS,
    look="ink",
)
