"""The tracker for a referee at a real table. Nothing is generated: the referee says what the party does."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from msgspec import structs

from delvekit.core.actions import Action, Choice, Field, Number, Option
from delvekit.core.grammar import capital
from delvekit.games.expedition import campaign, combat, members, muster, procedures
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import USUAL, Turn
from delvekit.games.expedition.procedures import DAY, HOUR
from delvekit.games.expedition.schema import House, Supply
from delvekit.games.expedition.state import State

Answers = Mapping[str, Any]
EDGES = {"plain": 0, "advantage": 1, "disadvantage": -1}


def actions(book: Book, state: State) -> Iterator[Action]:
    yield Action("step", f"A {procedures.unit(state)} passes", "Time")
    yield from (Action("road", "A Turn on a road", "Time"),) * (not state.indoors)
    yield Action("rest", "Rest", "Time")
    yield Action("threshold", "Leave the dungeon" if state.indoors else "Enter a dungeon", "Time")
    if not state.indoors:
        yield from (Action("sleep", "Sleep", "Time"), Action("town", "Night in town", "Time"))
        if camps := tuple(Option(str(n), f"Camp {n}") for n, _ in state.camps):
            yield Action("return", "Return to a camp", "Time", fields=(Choice("camp", "Camp", camps[-1].id, camps),))
    yield from campaign.lights(state)
    yield from (Action("douse", "Put it out", "Light"),) * bool(state.light)
    yield from (Action("notice", "Are they noticed?", "Rolls"), Action("reaction", "Reaction", "Rolls"))
    if people := tuple(Option(who.id, who.name) for who in state.party):
        who = Choice("who", "Who", people[0].id, people)
        passions = Choice(
            "passion", "Passion", "none", tuple(Option(key, capital(key)) for key in ("none", *muster.PASSIONS))
        )
        edge = Choice("edge", "Roll", "plain", tuple(Option(key, capital(key)) for key in EDGES))
        yield Action(
            "check", "Check", "Rolls", fields=(who, passions, Number("against", "Against", USUAL, 2, 30), edge)
        )
        yield Action(
            "wound",
            "Wound or heal",
            "Rolls",
            fields=(who, Number("amount", "Health lost", 1, -99, 99, "Less than 0 heals.")),
        )
        yield muster.order_action(state)
    yield from (muster.NOTE, _corrections(book, state), _house_rules(state.house))
    yield Action("muster", "Change the party", "Records")
    yield Action("close", "End the evening", "Records", "The record is closed.")


def _corrections(book: Book, state: State) -> Action:
    fields: list[Field] = [
        Number("day", "Day", state.minute // DAY + 1, 1, 99_999, group="Clock"),
        Number("hour", "Hour", state.minute % DAY // HOUR, 0, 23, group="Clock"),
        Number("minute", "Minute", state.minute % HOUR, 0, 59, group="Clock"),
        Number("stint", "Since the last Rest", state.stint, 0, 99_999, group="Clock"),
        Number("fatigue", "Penalty for pushing on", state.fatigue, 0, 99_999, group="Clock"),
        Number("rests", "Rests in the dungeon", state.rests, 0, 99_999, group="Clock"),
    ]
    fields += (
        [Number("burning", f"Rounds left in the {state.light}", state.burning[state.light], 1, 999, group="Clock")]
        if state.light
        else []
    )
    fields += [
        Number(gear.id, capital(gear.name), state.have(gear.id), 0, 9999, group="Supplies")
        for gear in book.content.gear
    ]
    fields += [
        Number(
            f"hunger_{who.id}",
            f"Days {who.name} has gone without",
            who.hunger,
            0,
            members.full_health(book, who) - 1,
            group="Hunger",
        )
        for who in state.party
    ]
    return Action("correct", "Supplies and corrections", "Records", fields=tuple(fields))


def _house_rules(house: House) -> Action:
    def field(name: str) -> Number:
        odds = name.endswith("odds")
        return Number(
            name,
            capital(name.replace("_", " ")) + " (in 6)" * odds,
            getattr(house, name),
            +(not odds),
            6 if odds else 999,
        )

    return Action("house", "House rules", "Records", fields=tuple(map(field, house.__struct_fields__)))


def play(turn: Turn, action: str, values: Answers) -> None:
    state, (verb, _, key) = turn.state, action.partition(":")
    who = next((member for member in state.party if member.id == values.get("who")), None)
    if verb in ("step", "road"):
        state.at = ("", -1, -1)
        turn.say("A {} passes.", procedures.unit(state))
        procedures.explore(turn)
        if procedures.wanderers(turn, on_road=verb == "road"):
            turn.say("Wandering monsters!", tone="bad")
    elif verb in ("rest", "sleep", "town"):
        if verb != "town" and not state.indoors and state.at[1:] not in state.camps:
            state.at = ("", max([n for n, _ in state.camps], default=0) + 1, 0)
        sheltered = verb == "town" or (not state.indoors and procedures.shelter(turn, state.at[1:])[0])
        if verb != "rest":
            procedures.sleep(turn, sheltered=sheltered, at_inn=verb == "town")
        else:
            procedures.rest(turn, sheltered=sheltered)
            if procedures.disturbed(turn):
                turn.say("Wandering monsters!", tone="bad")
    elif verb == "return":
        state.at = ("", int(values["camp"]), 0)
        turn.say("The party is at camp {}.", values["camp"])
    elif verb == "threshold":
        state.indoors = not state.indoors
        turn.say("The party {} the dungeon.", "enters" if state.indoors else "leaves", tone="place")
    elif verb in ("light", "shutter"):
        campaign.tend_light(turn, key)
    elif verb == "douse":
        turn.say("The {} is put out.", state.light)
        state.light, state.shuttered = "", False
    elif verb == "notice":
        turn.say("The party is noticed." if procedures.noticed(turn) else "The party is not noticed.", tone="note")
    elif verb == "reaction":
        roll = sum(turn.dice.several(2, 6, "their reaction"))
        mood = "hostile" if roll <= combat.HOSTILE else "generous" if roll >= combat.GENEROUS else "undecided"
        turn.say("Reaction {}: they are {}.", roll, mood, tone="note")
    elif who and verb == "check":
        turn.check(
            who,
            None if values["passion"] == "none" else values["passion"],
            "a Check",
            values["against"],
            EDGES[values["edge"]],
        )
    elif who and values["amount"] > 0:
        state.may_heal = True
        members.hurt(turn, who, values["amount"])
    elif who:
        who.out = who.out and not values["amount"]
        members.heal(turn, who, -values["amount"])
    else:
        _keep_records(turn, verb, values)


def _keep_records(turn: Turn, verb: str, values: Answers) -> None:
    state = turn.state
    if verb == "close":
        turn.end("won", f"The evening ends. {procedures.clock(state)}.")
    elif verb == "muster":
        state.phase = "mustering"
    elif verb == "house":
        changes = [
            f"{name.replace('_', ' ')} {value}" for name, value in values.items() if getattr(state.house, name) != value
        ]
        state.house = structs.replace(state.house, **values)
        turn.say("House rules: {}.", ", ".join(changes) or "no change", tone="note")
    else:
        before = {field.id: field for field in _corrections(turn.book, state).fields}
        state.minute = (values["day"] - 1) * DAY + values["hour"] * HOUR + values["minute"]
        state.stint, state.fatigue, state.rests = values["stint"], values["fatigue"], values["rests"]
        state.supplies = {supply: values[supply] for supply in get_args(Supply)}
        for who in state.party:
            who.hunger = values[f"hunger_{who.id}"]
            if not who.out:
                who.wounds = min(who.wounds, members.full_health(turn.book, who) - who.hunger - 1)
        if state.light:
            state.burning[state.light] = values["burning"]
        turn.say(
            "Corrected: {}.",
            ", ".join(f"{before[k].label} {v}" for k, v in values.items() if before[k].default != v) or "nothing",
            tone="note",
        )
