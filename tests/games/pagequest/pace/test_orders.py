import random
from functools import cache

import pytest

from delvekit.games.pagequest.pace.orders import is_spare
from delvekit.games.pagequest.rules import spells
from tests.games.pagequest.folio import BUNDLED, brisk, choices, play, told


def test_a_key_is_taken_without_asking_unless_the_order_is_changed():
    game, asking = brisk("18"), brisk("18", start=1)
    assert "You take the Key of Bone." in told(game.act("door:ao"))
    asking.act("standing-orders", finds="ask")
    asking.act("door:an")
    assert list(choices(asking)) == ["take", "ignore"]


@pytest.mark.parametrize(("room", "held"), [("32", ()), ("09 32", ("runestaff",))])
def test_a_weapon_with_a_drawback_is_asked_about(room, held):
    game = brisk(room)
    game.act("door:ao")
    assert (game._state.phase, game._state.items) == ("item", held)


def test_a_weapon_that_would_replace_another_is_asked_about():
    game = brisk("32 09")
    play(game, "door:ao", "take")
    assert (game._state.phase, game._state.items) == ("item", ("axe",))


def test_the_belt_is_asked_about_only_where_it_could_strengthen_an_enemy_that_attacks():
    with_twin, without = brisk("10"), brisk("10", entries=())
    assert play(with_twin, "door:ao") and with_twin._state.phase == "item"
    assert play(without, "door:ao") and without._state.items == ("belt",)


def test_a_drain_takes_a_useless_rune_and_asks_about_any_other():
    game, asking = brisk("20", runes="LETN"), brisk("20", start=1, runes="LETN")
    play(game, "door:ao", "W")
    assert (game._state.runes, game._state.phase) == ("ELT", "fight")
    play(game, "W")
    assert game._state.phase == "drain"
    asking.act("standing-orders", drains="ask")
    play(asking, "door:an", "W")
    assert "drain:n" in choices(asking)


@cache
def castings(runes, weapon):
    """Every list of spells that can be cast one after another, by brute force."""
    found = {()}
    for spell in BUNDLED.spells:
        if spells.can_cast(BUNDLED, spell, runes, weapon):
            left = spells.without(runes, spells.price(BUNDLED, spell, weapon))
            found |= {tuple(sorted((spell, *rest))) for rest in castings(left, weapon)}
    return found


def test_losing_a_spare_rune_never_loses_a_spell_even_with_the_runestaff():
    rng, spared = random.Random(0), 0
    for _ in range(150):
        runes = "".join(sorted(rng.sample("".join(BUNDLED.content.tome), rng.randint(3, 13))))
        for letter in (letter for letter in set(runes) if is_spare(BUNDLED, runes, letter)):
            spared += 1
            for weapon in (None, BUNDLED.items["runestaff"]):
                assert castings(runes, weapon) == castings(spells.without(runes, letter), weapon)
    assert spared > 100
