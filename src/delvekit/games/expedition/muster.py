"""Making characters, the marching order, and outfitting."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, get_args

from delvekit.core.actions import Action, Choice, Field, Number, Option, Picks, Tally, Text
from delvekit.core.errors import IllegalAction
from delvekit.core.grammar import capital, listed
from delvekit.games.expedition import members
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.schema import Class, Passion, Supply
from delvekit.games.expedition.state import Member, Post, State

LARGEST, PURSE, SLOTS, SPELLS_KNOWN, SHIELD, ARMOUR_A_POINT = 6, 110, 10, 3, 10, 10
PASSIONS: dict[Passion, str] = {
    "proportion": "Attack and Defense",
    "beauty": "talk and morale",
    "sublime": "casting",
    "pathos": "casting",
}
POSTS: dict[Post, str] = {
    "front": "Torchbearers and Vanguard: they find the way, and start in Melee",
    "flank": "Scouts and Navigators: warned of traps, they start in Near",
    "rear": "Candleholders and Wagoneers: they start in Distant",
}
USUAL_POSTS: dict[str, Post] = {"criticals": "front", "locks": "front", "healing": "flank", "spells": "flank"}
TALENTS = {"criticals": "hits hardest", "locks": "picks locks", "healing": "heals", "spells": "casts spells"}
NOTE = Action("note", "Make a note", "Records", fields=(Text("text", "Note", "Remember this place.", 200),))
Answers = Mapping[str, Any]


@lru_cache(maxsize=32)
def joining(book: Book, calling: Class, tracker: bool) -> Action:
    passions = tuple(Option(key, capital(key), about) for key, about in PASSIONS.items())
    first, second = ("sublime", "pathos") if calling.talent == "spells" else ("proportion", "beauty")
    others = tuple(Option(o.id, o.label, o.help, excludes=(f"first={o.id}",)) for o in passions)
    posts = tuple(Option(key, capital(key), about) for key, about in POSTS.items())
    fields: list[Field] = [Text("name", "Name", calling.hero, 20), Choice("first", "Passion at +3", first, passions)]
    fields += [
        Choice("second", "Passion at +2", second, others),
        Choice("post", "Place", USUAL_POSTS[calling.talent], posts),
    ]
    if calling.talent == "spells":
        spells = tuple(
            Option(spell.id, spell.name, f"{spell.text} ({capital(spell.passion)})") for spell in book.spells.values()
        )
        fields.append(
            Picks("spells", "Spells", tuple(book.spells)[:SPELLS_KNOWN], spells, SPELLS_KNOWN, least=SPELLS_KNOWN)
        )
    if tracker:
        fields.append(
            Number("health", "Health", calling.will + calling.bonus, 1 + calling.bonus, 200, "At its fullest.")
        )
    label = f"{calling.name}: Will d{calling.will}, Armour up to {calling.armour_cap}, {TALENTS[calling.talent]}"
    return Action(f"join:{calling.id}", label, "Add to the party", fields=tuple(fields))


def recruits(book: Book, state: State) -> Iterator[Action]:
    return (joining(book, calling, state.tracker) for calling in book.classes.values() if len(state.party) < LARGEST)


def join(turn: Turn, calling: Class, values: Answers) -> None:
    """The first Will die counts as its maximum."""
    state = turn.state
    state.mustered += 1
    passions = {key: 3 if key == values["first"] else 2 if key == values["second"] else 1 for key in PASSIONS}
    name = values["name"] + f" {state.mustered}" * any(member.name == values["name"] for member in state.party)
    health = values.get("health", calling.will + calling.bonus) - calling.bonus
    state.party.append(
        Member(
            f"m{state.mustered}", name, calling.id, passions, health, values["post"], spells=values.get("spells", ())
        )
    )
    state.gold += PURSE * (state.phase == "mustering")
    turn.say("{} joins, in the {}.", name, values["post"])


def ready_party(turn: Turn) -> None:
    for calling in list(turn.book.classes.values())[:4]:
        join(turn, calling, {field.id: field.default for field in joining(turn.book, calling, False).fields})


def order_action(state: State) -> Action:
    return _order_action(tuple([(who.id, who.name, who.post) for who in state.party]))


@lru_cache(maxsize=64)
def _order_action(party: tuple[tuple[str, str, Post], ...]) -> Action:
    posts = tuple(Option(key, capital(key), about) for key, about in POSTS.items())
    return Action(
        "order", "Marching order", "Records", fields=tuple(Choice(key, name, post, posts) for key, name, post in party)
    )


def set_order(turn: Turn, values: Answers) -> None:
    for who in turn.state.party:
        who.post = values[who.id]
    turn.say("In front: {}.", listed(who.name for who in turn.state.party if who.post == "front") or "nobody")


def note(turn: Turn, values: Answers) -> None:
    turn.state.notes += (values["text"],) * (values["text"] not in turn.state.notes)
    turn.say("Note: {}", values["text"], tone="note")


def slots(book: Book, state: State, supplies: Mapping[Supply, int]) -> int:
    """Supplies stack. A weapon and a shield take a slot each, and so does each piece of armour, of up to 3 points."""
    worn = sum([1 + who.shield + -(-who.armour // 3) for who in state.party])
    return worn + sum([-(-count // book.gear[key].stack) for key, count in supplies.items()])


def room_for(book: Book, state: State, supply: Supply, count: int) -> int:
    """How many of these can be carried."""
    fitting = (
        n
        for n in range(count, 0, -1)
        if slots(book, state, state.supplies | {supply: state.have(supply) + n}) <= SLOTS * len(state.party)
    )
    return next(fitting, 0)


def gather(turn: Turn, supplies: Mapping[Supply, int]) -> None:
    """Take as much as there are slots for."""
    for supply, count in supplies.items():
        if taken := room_for(turn.book, turn.state, supply, count):
            turn.state.supplies[supply] = turn.state.have(supply) + taken
            turn.say("{}: {} more.", turn.book.gear[supply].name, taken, tone="good")


def shop(book: Book, state: State) -> Action:
    fields: list[Field] = [
        Number(
            gear.id,
            capital(gear.name),
            0,
            0,
            99,
            f"You have {state.have(gear.id)}; {gear.stack} to a slot.",
            {"gold": gear.cost},
            group="Supplies",
        )
        for gear in book.content.gear
    ]
    for who in state.party:
        more = book.classes[who.calling].armour_cap - who.armour
        fields.append(
            Number(
                f"armour_{who.id}",
                f"Armour for {who.name}",
                0,
                0,
                more,
                "It is lost before Health.",
                {"gold": ARMOUR_A_POINT},
                group="Arms",
            )
        )
        fields.append(
            Number(
                f"shield_{who.id}",
                f"Shield for {who.name}",
                0,
                0,
                1 - who.shield,
                "+1 Defense.",
                {"gold": SHIELD},
                group="Arms",
            )
        )
    return Action(
        "shop",
        "Buy what you choose",
        "Town",
        fields=tuple(fields),
        tallies=(Tally("gold", "Gold", state.gold + state.treasure),),
    )


def buy(turn: Turn, values: Answers) -> None:
    book, state = turn.book, turn.state
    trial, cost = state.copy(), 0
    for supply in get_args(Supply):
        trial.supplies[supply] = state.have(supply) + values.get(supply, 0)
        cost += values.get(supply, 0) * book.gear[supply].cost
    for who in trial.party:
        points, shield = values.get(f"armour_{who.id}", 0), values.get(f"shield_{who.id}", 0)
        who.armour, who.shield = who.armour + points, who.shield or bool(shield)
        cost += points * ARMOUR_A_POINT + shield * SHIELD
    if (needed := slots(book, trial, trial.supplies)) > max(
        SLOTS * len(state.party), slots(book, state, state.supplies)
    ):
        raise IllegalAction(f"That takes {needed} slots, and the party has {SLOTS * len(state.party)}.")
    state.party, state.supplies = trial.party, trial.supplies
    turn.say("The party spends {} gold.", cost)
    spend(turn, cost)


def unloading(book: Book, state: State) -> Action:
    fields = tuple(Number(key, capital(book.gear[key].name), 0, 0, n) for key, n in state.supplies.items() if n)
    return Action("unload", "Leave supplies behind, to free slots", "Town", fields=fields)


def unload(turn: Turn, values: Answers) -> None:
    state = turn.state
    state.supplies = {key: count - values.get(key, 0) for key, count in state.supplies.items()}
    turn.say("The party fills {} of its {} slots.", slots(turn.book, state, state.supplies), SLOTS * len(state.party))


def usual_kit(book: Book, state: State) -> dict[str, int]:
    """Top up the supplies, then buy armour from the front rank back, as far as gold and slots go."""
    trial, wanted, purse = state.copy(), dict[str, int](), state.gold + state.treasure
    for gear in book.content.gear:
        short = gear.usual * (1 if gear.tool else len(state.party)) - state.have(gear.id)
        wanted[gear.id] = count = room_for(book, trial, gear.id, min(short, purse // max(1, gear.cost)))
        trial.supplies[gear.id], purse = state.have(gear.id) + count, purse - count * gear.cost
    for _ in range(5):
        for who in sorted(trial.party, key=lambda member: list(POSTS).index(member.post)):
            points = min(3, book.classes[who.calling].armour_cap - who.armour, purse // ARMOUR_A_POINT)
            if points > 0 and slots(book, trial, trial.supplies) < SLOTS * len(state.party):
                who.armour, purse = who.armour + points, purse - points * ARMOUR_A_POINT
                wanted[f"armour_{who.id}"] = wanted.get(f"armour_{who.id}", 0) + points
    return wanted


def spend(turn: Turn, cost: int) -> None:
    """Treasure spent in town is experience, in equal shares."""
    state = turn.state
    from_treasure = min(cost, state.treasure)
    state.treasure, state.gold = state.treasure - from_treasure, state.gold - (cost - from_treasure)
    for who in state.party:
        level, dice = members.level(who), members.will_dice(who)
        who.xp += from_treasure // len(state.party)
        for _ in range(members.will_dice(who) - dice):
            who.will_health += turn.dice.roll(turn.book.classes[who.calling].will, f"{who.name}, a new Will die")
        if members.level(who) > level:
            turn.say("{} reaches level {}.", who.name, members.level(who), tone="good")
