"""Expedition: the exploration rules of Pirates & Knights, by Turret Room, as a campaign and as a referee's tracker."""

from pathlib import Path

from delvekit.core.kernel import Engine
from delvekit.core.outline import Outline
from delvekit.core.rules import GameType, PackFiles
from delvekit.games.expedition.bots.observation import observe
from delvekit.games.expedition.bots.skilled import restless, skilled
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.check import check
from delvekit.games.expedition.content.schema import Content
from delvekit.games.expedition.pace import PACE
from delvekit.games.expedition.rules.migration import upgrade
from delvekit.games.expedition.rules.questions import KERNEL
from delvekit.games.expedition.rules.routes import route
from delvekit.games.expedition.show.glossary import glossary
from delvekit.games.expedition.show.guide import GUIDE
from delvekit.games.expedition.show.screen import SCREEN
from delvekit.games.expedition.show.view import heading, view
from delvekit.games.expedition.state import State
from delvekit.packs.decode import Decoded

HERE = Path(__file__).parent
BUNDLED = HERE / "adventures" / "the-far-marches"


def _one_page_dungeon(text: str, seed: int) -> PackFiles:
    from delvekit.games.expedition.content.imports.writing import one_page_dungeon

    return one_page_dungeon(text, seed, BUNDLED)


def _outline(rules: Engine[Book, State]) -> Outline:
    from delvekit.games.expedition.show.outline import outline

    return outline(rules)


GAME = GameType(
    name="expedition",
    title="Expedition",
    blurb="A party, a wilderness and three dungeons, where light, food and fatigue weigh against one more room.",
    duration="1 to 2 hours",
    guide=GUIDE,
    bundled_pack=BUNDLED,
    more_packs=(BUNDLED.with_name("the-great-flitting"), BUNDLED.with_name("the-held-breath")),
    rules=lambda files: Engine(KERNEL, Book(Decoded(files, Content).content), view=view, heading=heading, route=route),
    check=check,
    strategies={"skilled": skilled, "restless": restless},
    source=HERE,
    version=2,
    upgrade=upgrade,
    starter=HERE / "content" / "starter.toml",
    schema=Content,
    observe=observe,
    referee={"mode": "referee"},
    screen=SCREEN,
    characters=lambda state: [who.name for who in state.party],
    outline=_outline,
    importers={"one-page-dungeon": _one_page_dungeon},
    study="delvekit.games.expedition.bots.study",
    learning="delvekit.games.expedition.bots.learning",
    pace=PACE,
    glossary=glossary,
    verbs={
        "attack": ("attack", "bout"),
        "flee": ("fall-back", "back-away", "pass", "go:out", "leave"),
        "take": ("search-out", "search"),
        "drop": ("unload",),
        "use": ("light", "cast", "heal", "shutter"),
        "open": ("force", "shutter"),
        "search": ("search-out", "search"),
        "wait": ("rest", "sleep"),
        "rest": ("make-camp", "rest", "sleep"),
    },
    look="chart",
)
