"""Spelunk, Peter Smith's turn-based platformer, with caves and monsters of our own."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from delvekit.core.kernel import Engine
from delvekit.core.rules import GameType
from delvekit.games.spelunk.bots.observation import observe
from delvekit.games.spelunk.bots.positions import key
from delvekit.games.spelunk.bots.skilled import skilled
from delvekit.games.spelunk.content.book import BUNDLED, Book
from delvekit.games.spelunk.content.hero_files import write_heroes
from delvekit.games.spelunk.content.schema import Content, Hero
from delvekit.games.spelunk.pace import PACE
from delvekit.games.spelunk.rules.migration import upgrade
from delvekit.games.spelunk.rules.questions import KERNEL
from delvekit.games.spelunk.show.glossary import glossary
from delvekit.games.spelunk.show.guide import GUIDE
from delvekit.games.spelunk.show.routes import route
from delvekit.games.spelunk.show.view import heading, view
from delvekit.packs.decode import Decoded


def _when_needed(module: str, function: str) -> Callable[..., Any]:
    """A game on a bundled cave starts without loading the searches."""
    return lambda *given: getattr(import_module(f"{__name__}.{module}"), function)(*given)


GAME = GameType(
    name="spelunk",
    title="Spelunk",
    blurb="A platformer taken one turn at a time. Build a hero from 79 modifiers, and go caving, alone or up to four.",
    duration="10 to 40 minutes a cave",
    guide=GUIDE,
    bundled_pack=BUNDLED,
    rules=lambda files: Engine(KERNEL, Book(Decoded(files, Content).content), view=view, heading=heading, route=route),
    check=_when_needed("bots.check", "check"),
    solve=_when_needed("bots.solver", "report"),
    hint=_when_needed("bots.advice", "hints"),
    chance=_when_needed("bots.certainty", "chance"),
    key=lambda rules, state: key(rules.book, state),
    strategies={"skilled": skilled},
    generate=_when_needed("bots.generator", "generate"),
    tailor=_when_needed("bots.generator", "tailor"),
    tailoring=_when_needed("bots.generator", "tailoring"),
    generates="cave",
    study="delvekit.games.spelunk.bots.study",
    learning="delvekit.games.spelunk.bots.learning",
    outline=_when_needed("show.outline", "outline"),
    score=lambda rules, state: state.score,
    par=lambda rules, state: (par, state.turn, "turn") if (par := rules.book.caves[state.cave].cave.par) else None,
    characters=lambda state: [hero.name for hero in state.heroes],
    source=Path(__file__).parent,
    version=2,
    upgrade=upgrade,
    starter=Path(__file__).parent / "content" / "starter.toml",
    schema=Content,
    observe=observe,
    pace=PACE,
    glossary=glossary,
    verbs={
        "attack": ("strike", "attack", "fight"),
        "flee": ("retreat", "home"),
        "take": ("take",),
        "use": ("use", "go-use", "consume", "pour", "fill"),
        "eat": ("consume",),
        "open": ("unlock", "open", "go-unlock", "go-open"),
        "search": ("search",),
        "wait": ("end",),
        "rest": ("end",),
    },
    look="cavern",
    carries="heroes",
    keepsake=lambda state: write_heroes(Hero(hero.name, skills=hero.skills) for hero in state.heroes),
)
