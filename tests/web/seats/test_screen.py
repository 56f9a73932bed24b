"""The tracker's secrets are in no answer to a player or to the big screen."""

import json

from tests.web.seats.seated import actions, hosting

TRACKER = {"game": "expedition", "options": {"mode": "referee"}}


def evening(host, note, health, morale, every):
    host.play("note", values={"text": note})
    host.play("house", values={"wandering_every": every})
    host.play("fight", values={"name": "ghouls", "health": health, "morale": morale, "damage": every + 5})


def all_that_is_told(guest, news):
    asked = [guest.call("GET", part) for part in ("", "/summary", "/moves", "/journal", "/odds", "/hints")]
    asked += [guest.call("GET", f"/meaning?word={word}") for word in ("note", "records", "ghouls", "morale", "monster")]
    asked += [guest.call("POST", "/lines", {"position": "", "line": "sheet"}), guest.attempt("nonsense")]
    asked += [guest.attempt("harm", values={"foes": 99}), guest.attempt(kind="travel", place="x")]
    text = json.dumps([asked, news]).replace(guest.key, "").replace(guest.id, "")
    for position in (position for told in news for position in (told["position"], told["previous"])):
        text = text.replace(position, "")
    return text


def test_two_evenings_that_differ_only_in_secrets_look_the_same_to_the_party(server):
    heard = []
    for secrets in (("The abbot is a ghoul", 777, 17, 3), ("Gold in the well", 555, 5, 4)):
        for role in ("player", "watcher", "referee"):
            host = hosting(server, **TRACKER)
            guest = host.invite("Ola", role)
            with guest.listen() as stream:
                evening(host, *secrets)
                news = [next(stream) for _ in range(3)]
            if role == "referee":
                assert secrets[0] in json.dumps(news) and guest.table()["view"] == host.table()["view"]
            else:
                heard.append(all_that_is_told(guest, news))
    assert heard[:2] == heard[2:]
    assert all("ghouls (3)" in text and "Rations" in text and "abbot" not in text for text in heard)


def test_the_referees_rolls_stay_behind_the_screen(server):
    host = hosting(server, **TRACKER)
    ola = host.invite()
    for roll in ("notice", "reaction", "lost"):
        assert host.play(roll)["story"][0]["dice"]
    assert ola.table()["story"][1:] == [
        {"number": number, "label": "Behind the screen", "dice": [], "events": []} for number in (2, 3, 4)
    ]
    assert [row["label"] for row in ola.table()["view"]["vitals"]] == ["Time", "Light", "Rest", "Food"]


def test_a_player_rolls_only_for_their_own_character_and_never_sees_the_foes_morale(server):
    host = hosting(server, **TRACKER)
    ola = host.invite()
    host.play("fight", values={"number": 1, "health": 40, "morale": 19})
    attack = actions(ola.table())[0]
    assert [ola.attempt(action)[0] for action in (attack["id"], "bout", "end-fight")] == [403] * 3
    ola.ok("POST", "/seat", {"characters": [attack["actor"]]})
    while "against 19" not in json.dumps(host.table()["story"]):
        ola.play(attack["id"])
    story = json.dumps(ola.ok("GET", "/moves"))
    assert "an Attack" in story and "against 19" not in story and "morale" not in story
