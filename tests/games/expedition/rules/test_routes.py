from delvekit.games.expedition.rules import routes
from tests.games.expedition.party import Party


def test_go_to_crosses_fog_and_stops_where_a_rest_falls_due():
    party = Party("campaign").do("rumour", times=2)
    assert [place.label for place in party.view.places if place.offered] == ["Saltgate Cellars (3 Turns)"]
    barrow = routes.key(("", *list(party.state.entrances)[-1]))
    assert len(party.rules.route(party.state, barrow)) == 4
