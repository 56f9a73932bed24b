"""Making characters, the marching order, and notes."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Text
from delvekit.core.forms import defaults
from delvekit.core.grammar import capital, listed
from delvekit.games.expedition import members
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Answers, Turn
from delvekit.games.expedition.schema import Class, Passion
from delvekit.games.expedition.state import Member, Post, State

LARGEST, PURSE, SPELLS_KNOWN = 6, 110, 3
PASSIONS: dict[Passion, str] = {
    "proportion": "Attack and Defense",
    "beauty": "talk and morale",
    "sublime": "casting",
    "pathos": "casting",
}
PLACES = (
    Option("front", "Front", "Torchbearers and Vanguard: they find the way, and start in Melee"),
    Option("flank", "Flank", "Scouts and Navigators: warned of traps, they start in Near"),
    Option("rear", "Rear", "Candleholders and Wagoneers: they start in Distant"),
)
USUAL_POSTS: dict[str, Post] = {"criticals": "front", "locks": "front", "healing": "flank", "spells": "flank"}
TALENTS = {"criticals": "hits hardest", "locks": "picks locks", "healing": "heals", "spells": "casts spells"}
NOTE = Action("note", "Make a note", "Records", fields=(Text("text", "Note", "Remember this place.", 200),))
IN_THE_ORDER = attrgetter("id", "name", "post")
NO_OR_YES = (Option("no", "No"), Option("yes", "Yes"))


@lru_cache(maxsize=32)
def joining(book: Book, calling: Class, tracker: bool) -> Action:
    passions = tuple(Option(key, capital(key), about) for key, about in PASSIONS.items())
    first, second = ("sublime", "pathos") if calling.talent == "spells" else ("proportion", "beauty")
    others = tuple(Option(o.id, o.label, o.help, excludes=(f"first={o.id}",)) for o in passions)
    fields: list[Field] = [Text("name", "Name", calling.hero, 20), Choice("first", "Passion at +3", first, passions)]
    fields += [
        Choice("second", "Passion at +2", second, others),
        Choice("post", "Place", USUAL_POSTS[calling.talent], PLACES),
    ]
    if calling.talent == "spells":
        spells = tuple(
            Option(spell.id, spell.name, f"{spell.text} ({capital(spell.passion)})") for spell in book.spells.values()
        )
        fields.append(
            Picks("spells", "Spells", tuple(book.spells)[:SPELLS_KNOWN], spells, SPELLS_KNOWN, least=SPELLS_KNOWN)
        )
    if tracker:
        fields += _figures(calling, Member("", "", calling.id, {}, calling.will))
    label = f"{calling.name}: Will d{calling.will}, Armour up to {calling.armour_cap}, {TALENTS[calling.talent]}"
    return Action(f"join:{calling.id}", label, "Add to the party", fields=tuple(fields))


def _figures(calling: Class, who: Member) -> tuple[Field, ...]:
    """What a referee copies from a character's own sheet."""
    health = who.will_health + calling.bonus
    return (
        Number("health", "Health", health, 1 + calling.bonus, max(200, health), "At its fullest, before injuries."),
        Number("armour", "Armour", who.armour, 0, calling.armour_cap),
        Choice("shield", "Shield", NO_OR_YES[who.shield].id, NO_OR_YES),
        Number("xp", "Experience", who.xp, 0, max(9_999_999, who.xp)),
    )


def _enter(calling: Class, who: Member, values: Answers) -> None:
    who.will_health, who.armour, who.xp = values["health"] - calling.bonus, values["armour"], values["xp"]
    who.shield, who.dented = values["shield"] == "yes", min(who.dented, who.armour)


def amendments(book: Book, state: State) -> Iterator[Action]:
    for who in state.party:
        figures = _figures(book.classes[who.calling], who)
        yield Action(f"amend:{who.id}", f"Change {who.name}'s figures", "The party", fields=figures)
    yield from (Action(f"dismiss:{who.id}", f"{who.name} leaves", "Leave the party") for who in state.party)


def amend(turn: Turn, who: Member, values: Answers) -> None:
    _enter(turn.book.classes[who.calling], who, values)
    members.keep_standing(turn.book, who)
    facts = who.name, members.level(who), members.full_health(turn.book, who), who.armour
    turn.say("{} is level {}, with Health {} and Armour {}.", *facts, tone="note")


def dismiss(turn: Turn, who: Member) -> None:
    turn.state.party = [member for member in turn.state.party if member is not who]
    turn.say("{} leaves the party.", who.name)


def recruits(book: Book, state: State) -> Iterator[Action]:
    return (joining(book, calling, state.tracker) for calling in book.classes.values() if len(state.party) < LARGEST)


def join(turn: Turn, calling: Class, values: Answers) -> None:
    """The first Will die counts as its maximum."""
    state = turn.state
    state.mustered += 1
    passions = {key: 3 if key == values["first"] else 2 if key == values["second"] else 1 for key in PASSIONS}
    name = values["name"] + f" {state.mustered}" * any(member.name == values["name"] for member in state.party)
    state.party.append(
        Member(
            f"m{state.mustered}",
            name,
            calling.id,
            passions,
            calling.will,
            values["post"],
            spells=values.get("spells", ()),
        )
    )
    if "health" in values:
        _enter(calling, state.party[-1], values)
    state.gold += PURSE * (state.phase == "mustering")
    turn.say("{} joins, in the {}.", name, values["post"])


def ready_party(turn: Turn) -> None:
    for calling in list(turn.book.classes.values())[:4]:
        join(turn, calling, defaults(joining(turn.book, calling, False)))


def order_action(state: State) -> Action:
    return _order_action(tuple(map(IN_THE_ORDER, state.party)))


@lru_cache(maxsize=64)
def _order_action(party: tuple[tuple[str, str, Post], ...]) -> Action:
    return Action(
        "order", "Marching order", "Records", fields=tuple(Choice(key, name, post, PLACES) for key, name, post in party)
    )


def set_order(turn: Turn, values: Answers) -> None:
    for who in turn.state.party:
        who.post = values[who.id]
    turn.say("In front: {}.", listed([who.name for who in turn.state.party if who.post == "front"]) or "nobody")


def note(turn: Turn, values: Answers) -> None:
    turn.state.notes += (values["text"],) * (values["text"] not in turn.state.notes)
    turn.say("Note: {}", values["text"], tone="note")


def keep_records(turn: Turn, action: str, values: Answers) -> None:
    """The actions that are the same in the campaign and the tracker, and take no time."""
    verb, _, key = action.partition(":")
    if verb == "order":
        set_order(turn, values)
    elif verb == "note":
        note(turn, values)
    elif verb == "join":
        join(turn, turn.book.classes[key], values)
    elif verb == "amend":
        amend(turn, turn.state.member(key), values)
    else:
        dismiss(turn, turn.state.member(key))
