import pytest

from delvekit.games.expedition.rules import meetings
from delvekit.games.expedition.state import Dwellers
from tests.games.expedition.party import Party, underground


@pytest.mark.parametrize(
    ("faces", "phase", "met"),
    [((1, 1, 1), "fight", 0), ((1, 4, 4), "meeting", 0), ((1, 6, 6), "roaming", 1), ((4,), "meeting", 0)],
)
def test_noticing_and_reaction(faces, phase, met):
    party = underground()
    kind = next(kind for kind in party.book.content.creatures if kind.talk and kind.temper in (0, 1, 2))
    meetings.meet_dwellers(party.turn(*faces), Dwellers(kind.id, 1), again=False)
    assert (party.state.phase, len(party.state.friends)) == (phase, met)
    assert phase != "fight" or (party.state.band.surprise, [who.zone for who in party.state.party]) == (
        "band",
        [0, 0, 1, 1],
    )


def test_each_kind_of_creature_makes_one_gift():
    party = underground()
    party.state.supplies = {"lantern": 1}
    for _ in range(2):
        meetings.meet_dwellers(party.turn(1, 6, 6), Dwellers("smuggler", 1), again=False)
        assert (party.state.phase, party.state.have("ration")) == ("roaming", 4)


@pytest.mark.parametrize(("face", "phase"), [(3, "fight"), (4, "roaming")])
def test_dwellers_may_notice_a_party_that_lingers(face, phase):
    assert underground(dwellers=Dwellers("salt-rat", 3)).do("rest", face, 2, 2).state.phase == phase


def test_a_creature_met_in_the_dark_is_not_described():
    party = Party("campaign")
    party.state.indoors, turn = True, party.turn()
    kind = party.book.content.creatures[0]
    meetings.meet_dwellers(turn, Dwellers(kind.id, 1), again=False)
    text = " ".join(map(str, turn.events))
    assert "in the dark." in text and kind.text not in text


def test_dwellers_who_hold_back_keep_the_peace():
    party = underground(dwellers=Dwellers("smuggler", 2)).do("rest", 1, 4, 4).do("pass")
    assert party.do("rest", 2).state.phase == "roaming" and party.state.area.dwellers
