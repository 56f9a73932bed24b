import re

import pytest

from tests.games.expedition.party import Party, at_the_door, outdoors, underground


def test_a_search_is_never_rolled_and_finds_no_secret():
    party = underground()
    place = next(place for place in party.book.content.rooms if place.search > 1 and place.treasure)
    secret = next(secret for secret in party.book.content.secrets if secret.gives == "treasure")
    party = underground(place=place.id, secret=secret.id)
    assert secret.clue in party.view.prose[0] and not party.do("search", times=place.search - 1).state.treasure
    found = party.do("search").state.treasure
    assert found and party.do("try", what="shout").state.treasure == found
    assert party.do("try", what=f"Pull the {secret.words[0].upper()}!").state.treasure > found


def test_a_search_by_night_needs_a_light_and_burns_it():
    party = outdoors(place=Party().book.content.landmarks[0].id, secret="")
    party.state.minute, party.state.supplies = 22 * 60, {"torch": 1}
    assert "search" not in party.ids
    party.state.supplies["tinderbox"] = 1
    assert "torch goes out" in party.do("search").text and not party.state.flames


def test_an_ordinary_hex_yields_its_forage_once_after_two_turns():
    party = outdoors(kind="hills", place="")
    water = party.state.have("water")
    assert party.label("search") == "Search (2 Turns)" and "try" not in party.ids
    assert party.do("search").state.have("water") == water and party.do("search").state.have("water") == water + 3
    assert "search" not in party.ids and party.rolled == ["wandering monsters (1 in 6)"]


def at_the_clue(seed):
    party = at_the_door(seed).do("search", times=2)
    way = re.search(r"The hex to the ([a-z-]+) is worth a search", party.text)[1]
    if "careful" in party.do(way, 20).ids:
        party.do("careful")
    return party


@pytest.mark.parametrize("seed", range(8))
def test_a_hidden_entrance_is_found_by_acting_on_its_clue_and_not_by_searching(seed):
    party = at_the_clue(seed)
    assert "millstone" not in party.view.prose[0] and "try" not in party.ids
    assert "millstone" in party.do("search", times=2).view.prose[0] and "enter" not in party.ids
    assert "enter" not in party.do("try", what="shout").ids
    assert "enter" in party.do("try", what="Roll the millstone aside").ids


def test_a_hidden_entrance_leads_to_the_middle_of_the_dungeon_and_back():
    party = at_the_clue(1).do("search", times=2).do("try", what="millstone")
    outside = party.state.at
    assert party.do("enter").state.at == ("saltgate-cellars", 1, 1)
    party.state.phase, party.state.band = "roaming", None
    assert [(token.x, token.y) for token in party.view.scene.tokens if token.kind == "way-out"] == [(1, 1)]
    assert party.do("leave").state.at == outside


def test_the_trackers_search_takes_its_rounds_and_is_broken_off_by_wanderers():
    party = Party().do("threshold").do("light:lantern").do("search", 1, length=5)
    assert party.state.minute == 360 + 20 and "The search has 3 Rounds to go." in party.prompt
    assert "The search is done" in party.do("search").text and party.state.minute == 360 + 50


def test_the_trackers_search_needs_light():
    assert "search" in Party().ids and "search" not in Party().do("threshold").ids
    assert "search" not in Party().do("correct", hour=22).ids
    party = Party().do("threshold").do("light:candle").do("search", length=8)
    assert party.state.search_left == 2 and "search" not in party.ids


def test_a_secret_way_opens_a_wall_towards_the_prize_first():
    party = underground(secret="sconce", doors="WWWW").do("try", what="pull the sconces")
    assert party.state.area.doors == "WOWW" and "A way opens to the east." in party.text


def test_a_secret_way_with_no_room_behind_it_gives_a_hoard():
    party = underground(secret="sconce", doors="WOOW").do("try", 1, 1, what="sconce")
    assert (party.state.area.doors, party.state.treasure) == ("WOOW", 2 * (1 + 1 + 4) * 100)
