"""The standing orders, and the two that act unasked: for traps and for light. The rest are heeded by errands."""

from collections.abc import Iterator

from delvekit.core import pace
from delvekit.core.actions import Choice, Option
from delvekit.core.pace import ORDER, Step
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.pace.sight import Sight, Trip, is_under_way
from delvekit.games.expedition.rules import lights, powers
from delvekit.games.expedition.state import Member, State

ASK, WEAPON = "ask", "weapon"
ASK_ME = Option(ASK, "ask me")
BLOWS = ("bolt", "burst", "sleep", "terror")


def _order(key: str, label: str, default: str, **answers: str) -> Choice:
    return Choice(key, label, default, (*(Option(*answer) for answer in answers.items()), ASK_ME))


FOR_THE_PARTY = (
    _order("rest", "When to rest", "due", due="when due, if it is safe", never="never: push on"),
    _order(
        "light", "The next light", "same", same="as before", lantern="the lantern", torch="a torch", candle="a candle"
    ),
    _order("search", "Searching", ASK, quick="rooms that take a Round", all="every room", never="never"),
    _order("doors", "Locked doors", "open", open="a lockpicker opens them, or else the leader"),
    _order("traps", "Traps", ASK, careful="pick a way past", hurry="hurry past"),
    _order("avoid", "Pass creatures by", "again", again="those met before", always="all who let us"),
)


def orders(book: Book, state: State) -> tuple[Choice, ...]:
    return (*FOR_THE_PARTY, *_usual_blows(book, state)) if is_under_way(state) else ()


def _usual_blows(book: Book, state: State) -> Iterator[Choice]:
    """Whoever knows no spell to aim has only a weapon, and so no order."""
    for who in state.party:
        if spells := [book.spells[key] for key in who.spells if book.spells[key].does in BLOWS]:
            casts = [Option(_casting(who, s.id), s.name, f"To {powers.PURPOSES[s.does]}.") for s in spells]
            usual = next((_casting(who, spell.id) for spell in spells if spell.does == "bolt"), WEAPON)
            yield Choice(blow_of(who), f"{who.name}'s usual blow", usual, (Option(WEAPON, "a weapon"), *casts, ASK_ME))


def blow_of(who: Member) -> str:
    """The id of that order. Its value is the id of a casting, or else `WEAPON` or `ASK`."""
    return f"blow_{who.id}"


def _casting(who: Member, spell: str) -> str:
    return f"cast:{who.id}:{spell}"


def routine(sight: Sight) -> Step | None:
    state = sight.known
    if not is_under_way(state):
        return None
    if state.phase == "trap" and sight.orders["traps"] != ASK:
        return Step(str(sight.orders["traps"]))
    return _next_light(sight) if state.indoors and state.phase == "roaming" else None


def _next_light(sight: Sight) -> Step | None:
    """The rules light the next of a kind by themselves. A spell's light is never put out."""
    state, wanted = sight.known, sight.orders["light"]
    if wanted == ASK or (isinstance(sight, pace.Trip) and _light_struck(sight)):
        return None
    if any(flame.kind == "glow" for flame in state.flames):
        return None
    if sight.can(f"light:{wanted}"):
        return Step(f"light:{wanted}")
    return Step(f"light:{best}") if not state.flames and (best := lights.best(state)) else None


def _light_struck(trip: Trip) -> str:
    """The kind that this move's last step lit, if that is what it did."""
    verb, _, kind = trip.steps[-1].action.partition(":") if trip.steps else ("", "", "")
    return kind if verb == "light" else ""


def heed_a_light_chosen(trip: Trip, kind: str) -> None:
    """One lit by hand replaces a kind that the order names, which would otherwise put it straight out."""
    if trip.orders["light"] in lights.FUEL:
        trip.notes[ORDER + "light"] = kind
