"""The stories of generated quests."""

import msgspec
import pytest
import tomlkit

import delvekit
from delvekit.core.dice import Dice
from delvekit.core.figures import FIGURES, TINTS
from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.bots.storyteller import with_a_story
from delvekit.games.pagequest.content.schema import Combat
from delvekit.games.pagequest.rules.events import Attacked, Slain
from delvekit.play.catalogue import check_pack, edition

BUNDLED = edition("pagequest").rules.book.content
SEEDS = range(9)


def story(seed):
    return with_a_story(BUNDLED, seed, Dice(seed))


def test_nine_seeds_tell_nine_tales():
    assert len({story(seed).quest.briefing for seed in SEEDS}) == 9


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tale_has_its_own_words_and_a_figure_for_everything(seed):
    told = story(seed)
    for key in ("chambers", "encounters", "items"):
        texts = [entry.text for entry in getattr(told, key) if hasattr(entry, "text")]
        assert len(set(texts)) == len(texts)
        assert not set(texts) & {getattr(entry, "text", "") for entry in getattr(BUNDLED, key)}
    for thing in (*told.encounters, *told.items):
        assert getattr(thing, "figure", "") in ("", *FIGURES) and getattr(thing, "tint", "") in ("", *TINTS)
    enemies = {entry.name for entry in told.encounters if isinstance(entry, Combat)}
    assert {voice.enemy for voice in told.voices if voice.slain and voice.flees} == enemies


def test_the_ending_tells_what_became_of_the_villain(tmp_path):
    told = story(0)
    (pack := tmp_path / "tale.toml").write_text(tomlkit.dumps(msgspec.to_builtins(told)), encoding="utf-8")
    assert "is sound" in check_pack(pack)
    game, bot, events = delvekit.new("pagequest", pack=pack), delvekit.bot("pagequest", "skilled"), []
    while not game.outcome:
        events += game.act(bot.choose(game))
    fates = {type(event) for event in events if getattr(getattr(event, "enemy", None), "name", "") == "Wrecker"}
    expected = "a ring as well" if Slain in fates else "still out there" if fates else "never saw who rang it"
    assert game.outcome == "won" and expected in str(events[-1]) and told.quest.ending == str(events[-2])


def test_a_loss_has_the_tales_own_ending():
    rules = GAME.rules((("tale.toml", tomlkit.dumps(msgspec.to_builtins(story(0)))),))
    state = rules.start({"columns": "1"}, None, Dice(0))
    events, dice = rules.apply(state, "quick-start", {}, Dice(0)), Dice(1)
    while not rules.outcome(state):
        events = rules.apply(state, dice.pick(rules.actions(state)).id, {}, dice)
    assert rules.outcome(state) == "lost" and "shouts until her voice goes" in str(events[-1])


@pytest.mark.parametrize("seed", SEEDS)
def test_no_enemy_comes_on_as_a_bare_pronoun(seed):
    for enemy in (entry for entry in story(seed).encounters if isinstance(entry, Combat)):
        told = str(Attacked(enemy.name, "Seeker", "1", enemy))
        assert told.split()[0] not in ("He", "She", "It", "They", "His", "Her", "Its") and told.endswith(enemy.text)
