"""The standing orders, and what they answer. Among several players, those that touch a character start as "Ask me"."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from delvekit.core.actions import Choice, Field, Option
from delvekit.core.grid import SIDES, opposite
from delvekit.core.pace import Step
from delvekit.games.labyrinth.content.book import ARMOUR, Book
from delvekit.games.labyrinth.pace import advice, outlook, ways
from delvekit.games.labyrinth.pace.sight import Sight, monsters_seen
from delvekit.games.labyrinth.rules import casting, maze
from delvekit.games.labyrinth.rules.spells import REPEATED
from delvekit.games.labyrinth.state import Fighter, Give, Rotate, State, Target

ASK, WEAKEST, STRONGEST = "ask", "weakest", "strongest"
ASK_ME = Option(ASK, "Ask me")


def _order(key: str, label: str, **options: str) -> Choice:
    """It starts at its first option."""
    return Choice(key, label, next(iter(options)), (*(Option(*option) for option in options.items()), ASK_ME))


FOR_THE_PARTY = (
    _order("exploring", "Exploring", near="Stay near the way out", nearest="Take the nearest way", doors="Doors first"),
    _order("tiles", "Laying tiles", near="Toward the way out", far="Away from the way out"),
    _order("mirrors", "Mirrors", look="Look at once"),
)
FOR_A_LONE_PLAYER = (
    _order("easy", "Easy fights with known monsters", fight="Fight them out"),
    _order("examiner", "Who examines things", hardiest="The hardiest"),
    _order("arms", "Magic weapons and armour", best="To whoever gains most"),
    _order("marching", "Marching order with newcomers", strongest="The strongest in front"),
    _order("spells", "Spells under a new sun", same="As last chosen"),
)
UNKNOWN = Choice("unknown", "Unknown finds", ASK, (Option("hardiest", "The hardiest tries them"), ASK_ME))
STEPS = _order("steps", "Steps in a fight", helpful="Ask when one would help", take="Take the best")
BLOWS = (Option(WEAKEST, "Strike the weakest"), Option(STRONGEST, "Strike the strongest"))


def form(book: Book, state: State) -> list[Field]:
    if not state.party:
        return []
    characters = [who for who in state.party if not who.monster]
    openers = (Option("best", "The most skilled who is fit"), *(Option(f"by-{c.id}", c.name) for c in characters))
    personal = [Choice("traps", "Who opens trapped doors and chests", "best", (*openers, ASK_ME)), *FOR_A_LONE_PLAYER]
    personal += [UNKNOWN, *(_usual_blow(book, who) for who in characters)]
    if state.players > 1:
        personal = [replace(order, default=ASK) for order in personal]
    return [*FOR_THE_PARTY, STEPS, *personal]


def _usual_blow(book: Book, who: Fighter) -> Choice:
    spells = [Option(key, f"Cast {book.spells[key].name} unless it is easy") for key in who.known if key in REPEATED]
    return Choice(f"blow-{who.id}", f"{who.name}'s usual blow", WEAKEST, (*BLOWS, *spells, ASK_ME), "Usual blows")


def usual_blow(sight: Sight, who: Fighter) -> str:
    """A charmed monster follows its master's."""
    return str(sight.orders.get(f"blow-{who.master or who.id}", ASK))


def routine(sight: Sight) -> Step | None:
    answer = ANSWERS.get(sight.known.asked.do)
    action = answer(sight) if answer else None
    return Step(action) if action else None


def candidates(sight: Sight, verb: str) -> list[Fighter]:
    """Those whom the actions with this verb choose, but for any that warn."""
    keys = (key for key in sight.actions if key.startswith(f"{verb}:") and sight.can(key))
    return [sight.known.get(key.split(":")[1]) for key in keys]


def _look_in_a_mirror(sight: Sight) -> str | None:
    return "examine" if sight.orders["mirrors"] != ASK and ways.mirror_has_news(sight.known, sight.known.at) else None


def _lay_the_tile(sight: Sight) -> str | None:
    state, task = sight.known, sight.known.asked
    assert isinstance(task, Rotate)
    if sight.orders["tiles"] == ASK:
        return None
    where = maze.beside(state.at, task.side)

    def reach(edges: str) -> int:
        onward = [side for side in SIDES if edges[side] != maze.WALL and side != opposite(task.side)]
        return sum(ways.from_the_way_out(state, maze.beside(where, side)) for side in onward)

    return f"lay:{(min if sight.orders['tiles'] == 'near' else max)(task.ways, key=reach).lower()}"


def _open_the_trap(sight: Sight) -> str | None:
    order, able = str(sight.orders["traps"]), candidates(sight, "open")
    if order.startswith("by-"):
        return f"open:{order.removeprefix('by-')}"
    return f"open:{max(able, key=advice.deftness).id}" if order != ASK and able else None


def _examine(sight: Sight) -> str | None:
    able = candidates(sight, "by")
    return f"by:{max(able, key=advice.hardiness).id}" if sight.orders["examiner"] != ASK and able else None


def is_arms(sight: Sight) -> bool:
    """Whether the find that waits is a weapon or armour, whose worth is plain."""
    find = sight.known.asked
    return isinstance(find, Give) and (find.thing == ARMOUR or find.thing in sight.book.weapons)


def share_of_the_find(sight: Sight) -> str | None:
    """Who should have it. A weapon that betters nobody is left, and an item that could kill anybody is not settled."""
    find, able = sight.known.asked, candidates(sight, "give")
    if not isinstance(find, Give):
        return None
    if is_arms(sight):
        taker = advice.gains_most(sight.book, able, find)
        return f"give:{taker.id}" if taker else "leave"
    return f"give:{max(able, key=advice.hardiness).id}" if able else None


def _give(sight: Sight) -> str | None:
    return share_of_the_find(sight) if sight.orders["arms" if is_arms(sight) else "unknown"] != ASK else None


def _fight_if_easy(sight: Sight) -> str | None:
    state = sight.known
    if sight.orders["easy"] == ASK or state.met.talked or state.is_before_the_gate:
        return None
    are_known = all(foe.monster in monsters_seen(sight) for foe in state.foes)
    return "fight-out" if are_known and outlook.in_a_word(sight.book, state) == "easy" else None


def blow(sight: Sight) -> str | None:
    """The usual one, for whoever is asked. There is none at a friend who has turned."""
    state, who = sight.known, sight.known.concerned
    assert who
    usual = usual_blow(sight, who)
    if usual == ASK:
        return None
    if _casts_as_usual(sight, who, usual):
        return f"cast:{usual}:{who.id}"
    foes = [state.get(key.removeprefix("strike:")) for key in sight.actions if key.startswith("strike:")]
    if monsters := [foe for foe in foes if foe.monster]:
        weakest = min(monsters, key=lambda foe: (foe.asleep, foe.hp))
        return f"strike:{(outlook.worst(sight.book, monsters) if usual == STRONGEST else weakest).id}"
    return None if foes else next((key for key in ("strike", "pass") if key in sight.actions), None)


def _casts_as_usual(sight: Sight, who: Fighter, spell: str) -> bool:
    if f"cast:{spell}:{who.id}" not in sight.actions:
        return False
    can_spare = who.hp - casting.cost(sight.book, who, spell) >= advice.KEPT_IN_HAND
    return can_spare and outlook.in_a_word(sight.book, sight.known) != "easy"


def _strike_as_usual(sight: Sight) -> str | None:
    """One who could cast instead is asked."""
    usual = blow(sight)
    has_a_choice = any(key.startswith("cast:") for key in sight.actions)
    return None if has_a_choice and usual and not usual.startswith("cast:") else usual


def aim(sight: Sight) -> str | None:
    """At the worst of the monsters that a spell can reach."""
    targets = [sight.known.get(key.removeprefix("on:")) for key in sight.actions]
    monsters = [foe for foe in targets if foe.monster and foe in sight.known.foes]
    return f"on:{outlook.worst(sight.book, monsters).id}" if monsters else None


def _aim_as_usual(sight: Sight) -> str | None:
    task = sight.known.asked
    assert isinstance(task, Target)
    return aim(sight) if usual_blow(sight, sight.known.get(task.who)) == task.source else None


def helpful_steps(sight: Sight) -> Iterator[str]:
    """One for each who has one, the best first."""
    state, worths = sight.known, {}
    for key in sight.actions:
        if key.startswith("step:"):
            _, who, slot = key.split(":")
            worths[key] = outlook.worth_of_a_step(state, state.get(who), int(slot))
    movers = set()
    for key in sorted(worths, key=lambda key: -worths[key]):
        if worths[key] > 0 and (who := key.split(":")[1]) not in movers:
            movers.add(who)
            yield key


def _step(sight: Sight) -> str | None:
    order, best = sight.orders["steps"], next(helpful_steps(sight), None)
    if order == ASK or (best and order != "take"):
        return None
    return best or "hold"


def _after_the_first_adventure(order: str, action: str) -> Callable[[Sight], str | None]:
    """In the draft it is asked, so that it has been chosen once."""
    return lambda sight: action if sight.known.exits_made and sight.orders[order] != ASK else None


ANSWERS: dict[str, Callable[[Sight], str | None]] = {
    "leisure": _look_in_a_mirror,
    "rotate": _lay_the_tile,
    "disarm": _open_the_trap,
    "examine": _examine,
    "give": _give,
    "meeting": _fight_if_easy,
    "orders": _strike_as_usual,
    "target": _aim_as_usual,
    "regroup": _step,
    "order": _after_the_first_adventure("marching", "keep-order"),
    "usable-spells": _after_the_first_adventure("spells", "suggested"),
}
