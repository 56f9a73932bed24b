"""Ordinary verbs, the glossary, and a pack with no words of its own."""

import pytest
from msgspec import structs

import delvekit
from delvekit.core.kernel import Engine
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Scenery
from delvekit.games.labyrinth.state import Give
from delvekit.play.language import understand
from delvekit.play.matching import Unclear
from delvekit.play.session import Session
from tests.games.labyrinth.pace.helpers import said
from tests.games.labyrinth.scene import BOOK, RULES, Scene


def with_a_sword():
    scene = Scene()
    scene.state.agenda = (Give("sword", 2, ""),)
    return scene


def hurt():
    scene = Scene("heal")
    scene.ann.hp = 3
    return scene


@pytest.mark.parametrize(
    ("scene", "line", "at_full", "at_brisk"),
    [
        (lambda: Scene().meet("orc"), "attack it", "fight", "one-round"),
        (lambda: Scene().fight("orc"), "attack", "as-before", "one-round"),
        (lambda: Scene().fight("orc"), "kill the orc", "as-before", "one-round"),
        (lambda: Scene("sleep").fight("orc"), "cast sleep", None, "spell:sleep:cat"),
        (lambda: Scene().holding("altar"), "search", "examine", "examine"),
        (lambda: Scene().do("south"), "flee", "leave-maze", "home"),
        (Scene, "go to town", None, "home"),
        (with_a_sword, "take sword", None, "share"),
        (with_a_sword, "drop it", "leave", "leave"),
        (hurt, "rest", None, "tend"),
        (lambda: Scene().fight("orc"), "flee", None, None),
    ],
)
def test_a_verb_reaches_what_it_means(scene, line, at_full, at_brisk, tmp_path):
    for pace, meant in (("full", at_full), ("brisk", at_brisk)):
        game = scene().game()
        game.pace = pace
        session = Session.begin(game, tmp_path / f"{pace}.delve")
        if meant:
            assert understand(session, line).action.id == meant
        else:
            with pytest.raises(Unclear):
                understand(session, line)


def test_the_glossary_gives_the_figures_of_the_moment():
    game = Scene(level=2).meet("troll").game()
    assert "+7 to blows" in game.explain("the troll") and "heals 1" in game.explain("trolls")
    assert "combat bonus" in game.explain("cb") and "300 gold" in game.explain("gold")
    assert "10 of 10 ST" in game.explain("ann") and "costs 2 ST" in game.explain("Lightning")


def test_a_pack_with_no_words_of_its_own_is_told_plainly():
    mute = [structs.replace(kind, text="", signs=(), hits=(), falls=()) for kind in BOOK.content.monsters]
    weapons = [structs.replace(weapon, hits=()) for weapon in BOOK.content.weapons]
    tables = [structs.replace(table, sights=()) for table in BOOK.content.tables]
    content = structs.replace(BOOK.content, scenery=Scenery(), monsters=mute, weapons=weapons, tables=tables)
    scene = Scene()
    scene.rules = Engine(RULES.kernel, Book(content), view=RULES._view, heading=RULES._heading)
    scene.state.cup = ("statue-2a",)
    game = scene.brisk(6, 1, 2, 1, 1, 1)
    assert said(game.act("north")) == ["The party comes to room 3 (statue).", "The party meets an orc."]
    assert said(game.act("fight-out"))[0] == "At the first rush, Ann hits the orc, who is slain."


def test_the_skilled_bot_leaves_the_walking_to_its_errands():
    game, bot = delvekit.new("labyrinth", 2, pace="brisk"), delvekit.bot("labyrinth", "skilled", 2)
    chosen = []
    while game.outcome is None and game.moves < 120:
        chosen.append(bot.choose(game).id)
        game.act(chosen[-1])
    assert {"explore", "home", "drill"} <= set(chosen) and not {"north", "east", "south", "west"} & set(chosen)


@pytest.mark.parametrize("pace", ["full", "brisk"])
def test_a_door_is_opened_by_name_and_two_are_asked_about(pace, tmp_path):
    game = delvekit.new("labyrinth", 5, pace=pace)
    game.act("quick-start")
    session = Session.begin(game, tmp_path / "g.delve")
    for line in ("open east door", "open the east door", "east door", "e"):
        assert understand(session, line).action.id == "east"
    with pytest.raises(Unclear, match=r"Which do you mean: .*east door.* or .*west door"):
        understand(session, "open door")
    with pytest.raises(Unclear):
        understand(session, "open north")


def test_a_sun_is_not_taken_for_its_talisman():
    game = Scene().game()
    assert all("Each adventure has a sun" in game.explain(f"the {sun} sun") for sun in ("red", "yellow", "blue"))
    assert game.explain("talisman of the blue sun").startswith("Talisman")


def caster(spell, **figures):
    scene = Scene(spell)
    for name, value in figures.items():
        setattr(scene.cat, name, value)
    return scene


@pytest.mark.parametrize(
    ("scene", "spell", "reason"),
    [
        (lambda: caster("sleep", slot=1, home=1).meet("orc"), "sleep", "only the second rank casts, and Cat is not"),
        (lambda: caster("sleep").meet("orc"), "sleep", 'First choose "Fight round by round"'),
        (lambda: caster("sleep", hp=2).fight("orc"), "sleep", "costs 2 ST, and Cat has 2"),
        (lambda: caster("sleep", usable=()).fight("orc"), "sleep", "under this sun"),
        (lambda: caster("sleep"), "sleep", "Sleep is cast in a fight"),
        (lambda: caster("sleep"), "lightning", "Nobody here knows Lightning"),
        (lambda: caster("heal"), "heal", "would do nothing"),
        (lambda: caster("heal", uses={}), "heal", "no more uses"),
    ],
)
def test_a_spell_that_cannot_be_cast_says_why(scene, spell, reason, tmp_path):
    with pytest.raises(Unclear, match=reason):
        understand(Session.begin(scene().brisk(), tmp_path / "g.delve"), f"cast {spell}")
