"""Making characters, and setting out."""

from collections.abc import Iterator
from itertools import cycle, islice

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Text
from delvekit.core.errors import IllegalAction
from delvekit.core.events import Said
from delvekit.core.forms import defaults
from delvekit.core.grammar import capital
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Class, Passion
from delvekit.games.expedition.rules import characters, goals, harm, marching, memory, outfit, results, trials, world
from delvekit.games.expedition.rules.events.party import Amended, Dismissed, Joined, StragglersChosen, TrackerOpened
from delvekit.games.expedition.rules.turn import Answers, Turn
from delvekit.games.expedition.state import Member, Post, State

LARGEST_TABLE, READY_PARTY = 20, 4
SPELLS_KNOWN, LONGEST_NAME = 3, 20
PASSIONS: dict[Passion, str] = {
    "proportion": "Attack and Defense",
    "beauty": "talk and morale",
    "sublime": "casting",
    "pathos": "casting",
}
FIRST_PASSIONS = tuple(Option(key, capital(key), about) for key, about in PASSIONS.items())
SECOND_PASSIONS = tuple(Option(o.id, o.label, o.help, excludes=(f"first={o.id}",)) for o in FIRST_PASSIONS)
USUAL_POSTS: dict[str, Post] = {"criticals": "front", "locks": "front", "healing": "flank", "spells": "flank"}
TALENTS = {"criticals": "hits hardest", "locks": "picks locks", "healing": "heals", "spells": "casts spells"}
NO_OR_YES = (Option("no", "No"), Option("yes", "Yes"))
NO_INJURY = Option("-", "None")  # no pack can give this id


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.party:
        yield Action("begin", "Carry on" if state.started_with else "Begin with this party")
    else:
        yield Action("quick-start", f"Quick start: {_ready_party_in_words(book, state)}, ready outfitted")
    yield from recruits(book, state)
    if state.tracker:
        yield from (_amendment(book, who) for who in state.party)
        yield from (Action(f"dismiss:{who.id}", f"{who.name} leaves", "Leave the party") for who in state.party)
    elif state.party and state.stragglers:
        yield Action("stragglers", "Play without stragglers", "Rules")
    elif state.party:
        yield Action("stragglers", "Play with stragglers, who can lose sight of the front", "Rules")


def answer(turn: Turn, action: str, values: Answers) -> None:
    state = turn.state
    match action.split(":"):
        case ["join", calling]:
            join(turn, turn.book.classes[calling], values)
        case ["amend", who]:
            _amend(turn, state.member(who), values)
        case ["dismiss", who]:
            turn.tell(Dismissed(state.member(who).name))
            state.party.remove(state.member(who))
        case ["stragglers"]:
            state.stragglers = not state.stragglers
            turn.tell(StragglersChosen(state.stragglers))
        case ["quick-start"]:
            _make_the_ready_party(turn)
            _set_out(turn, tip="start")
        case _:
            _set_out(turn, tip="outfit")


def _ready_party(book: Book, state: State) -> list[Class]:
    if "party" in state.trial:
        return [book.classes[key] for key in state.trial["party"].split(",")]
    party = book.content.party
    return list(islice(cycle(book.classes.values()), party.size or min(READY_PARTY, len(book.classes), party.largest)))


def _ready_party_in_words(book: Book, state: State) -> str:
    ready, classes = _ready_party(book, state), list(book.classes.values())
    if ready == classes:
        return "one of each class"
    return "one of each of the first four classes" if ready == classes[:READY_PARTY] else f"a party of {len(ready)}"


def _make_the_ready_party(turn: Turn) -> None:
    """Its joining and shopping are no part of the story."""
    untold = Turn(turn.book, turn.state, turn.dice, [])
    names = turn.book.content.party.names
    for number, calling in enumerate(_ready_party(turn.book, turn.state)):
        values = defaults(_joining(turn.book, calling, with_figures=False))
        join(untold, calling, {**values, "name": names[number]} if number < len(names) else values)
    outfit.buy(untold, outfit.usual_kit(turn.book, turn.state))


def _set_out(turn: Turn, *, tip: str) -> None:
    book, state = turn.book, turn.state
    is_first_time = not state.started_with
    state.phase, state.started_with = "roaming", len(state.party)
    if not state.tracker:
        turn.tell(Said(memory.worded(book, state, book.content.town.text)))
        world.found_town(turn)
        if book.rumoured:
            world.hear_rumour(turn)
        results.apply(turn, goals.goal(book, state).then, "outset")
        turn.teach(tip)
        trials.begin(turn)
    elif is_first_time:
        turn.tell(TrackerOpened())


def recruits(book: Book, state: State) -> list[Action]:
    if len(state.party) >= (LARGEST_TABLE if state.tracker else book.content.party.largest):
        return []
    return [_joining(book, calling, with_figures=state.tracker) for calling in book.classes.values()]


def _joining(book: Book, calling: Class, *, with_figures: bool) -> Action:
    is_caster = calling.talent == "spells"
    fields: list[Field] = [
        _name(calling.hero),
        Choice("first", "Passion at +3", "sublime" if is_caster else "proportion", FIRST_PASSIONS),
        Choice("second", "Passion at +2", "pathos" if is_caster else "beauty", SECOND_PASSIONS),
        Choice("post", "Place", USUAL_POSTS[calling.talent], marching.PLACES),
    ]
    if is_caster:
        spells = tuple(Option(s.id, s.name, f"{s.text} ({capital(s.passion)})") for s in book.spells.values())
        usual = tuple(book.spells)[:SPELLS_KNOWN]
        fields.append(Picks("spells", "Spells", usual, spells, len(usual), least=len(usual)))
    if with_figures:
        fields += _figures(calling, Member("", "", calling.id, {}, calling.will))
    label = f"{calling.name}: blows up to {calling.will}, Armour up to {calling.armour_cap}, {TALENTS[calling.talent]}"
    return Action(
        f"join:{calling.id}", label, "Add to the party", fields=tuple(fields), likeness=book.likenesses[calling.id]
    )


def _name(default: str) -> Text:
    return Text("name", "Name", default, max(LONGEST_NAME, len(default)))


def join(turn: Turn, calling: Class, values: Answers) -> None:
    """The first Will die counts as its maximum. Only those who join at the outset bring a purse."""
    state = turn.state
    state.mustered += 1
    name = values["name"]
    while any(member.name == name for member in state.party):
        name = f"{name} {state.mustered}"
    passions = dict.fromkeys(PASSIONS, 1) | {values["first"]: 3, values["second"]: 2}
    spells = values.get("spells", ())
    who = Member(f"m{state.mustered}", name, calling.id, passions, calling.will, values["post"], spells=spells)
    if "health" in values:
        _enter_figures(calling, who, values)
    else:
        _season(who, calling, int(state.trial.get("level", turn.book.content.party.level)))
    state.party.append(who)
    if state.phase == "mustering":
        state.gold += turn.book.content.party.gold
    turn.tell(Joined(name, who.post))


def _season(who: Member, calling: Class, level: int) -> None:
    """One who joins above level 1 has each further Will die at its average, rounded up."""
    if level > 1:
        who.xp = characters.LEVEL_TWO << (level - 2)
        who.will_health += (characters.will_dice(who) - 1) * (calling.will // 2 + 1)


def _figures(calling: Class, who: Member) -> tuple[Field, ...]:
    """What a referee copies from a character's own sheet."""
    health = who.will_health + calling.bonus
    return (
        Number("health", "Health", health, 1 + calling.bonus, max(200, health), "At its fullest, before injuries."),
        Number("armour", "Armour", who.armour, 0, calling.armour_cap),
        Choice("shield", "Shield", "yes" if who.shield else "no", NO_OR_YES),
        Number("xp", "Experience", who.xp, 0, max(9_999_999, who.xp)),
    )


def _enter_figures(calling: Class, who: Member, values: Answers) -> None:
    who.will_health = values["health"] - calling.bonus
    who.armour_left = max(0, who.armour_left + values["armour"] - who.armour)
    who.armour, who.shield, who.xp = values["armour"], values["shield"] == "yes", values["xp"]


def _injury_fields(book: Book, who: Member) -> list[Choice]:
    """One for each that the character has, and one to add another."""
    options = (NO_INJURY, *(Option(injury.id, capital(injury.name)) for injury in book.injuries.values()))
    return [
        Choice(f"injury_{number}", f"Lasting injury {number}", injury, options, "Injuries")
        for number, injury in enumerate((*who.injuries, NO_INJURY.id), 1)
    ]


def _amendment(book: Book, who: Member) -> Action:
    most = characters.FATAL_FALL - 1
    falls = Number("falls", "Times come round", who.times_out, 0, most, "The third fall kills.", group="Injuries")
    fields = (_name(who.name), *_figures(book.classes[who.calling], who), *_injury_fields(book, who), falls)
    return Action(
        f"amend:{who.id}",
        f"Change {who.name}'s figures",
        "The party",
        fields=fields,
        likeness=book.likenesses[who.calling],
    )


def _amend(turn: Turn, who: Member, values: Answers) -> None:
    book, name = turn.book, values["name"]
    if name != who.name and any(member.name == name for member in turn.state.party):
        raise IllegalAction(f"The party has a {name} already. Give {who.name} another name.")
    chosen = [values[field.id] for field in _injury_fields(book, who)]
    who.name, who.times_out = name, values["falls"]
    _enter_figures(book.classes[who.calling], who, values)
    harm.set_injuries(book, who, [key for key in chosen if key != NO_INJURY.id])
    harm.keep_alive(book, who)
    injuries = tuple(book.injuries[key] for key in who.injuries)
    turn.tell(Amended(who.name, characters.level(who), characters.full_health(book, who), who.armour, injuries))
