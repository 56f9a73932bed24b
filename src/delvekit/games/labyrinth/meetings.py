"""Monsters before the fight: who is met, negotiation and bribery."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from string import ascii_uppercase

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import listed, some
from delvekit.games.labyrinth import perils, ranks
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.schema import Band, Level
from delvekit.games.labyrinth.state import Fighter, Group, Meeting, State, Task
from delvekit.games.labyrinth.turn import Turn

AGREED, COWED = 7, 10
STRENGTH = attrgetter("st")
AT_LEAST = {total: sum(a + b >= total for a in range(1, 7) for b in range(1, 7)) for total in range(2, 14)}


def level_of(book: Book, state: State) -> Level:
    return book.content.levels[state.at[0] - 1]


def roll_band(turn: Turn, band: Band, *, scaled: bool = True) -> tuple[tuple[str, int], ...]:
    level, monster = level_of(turn.book, turn.state), turn.book.monsters[band.monster]
    count = turn.throw(band.count, f"how many: {monster.name}") * (level.count if scaled else 1)
    return tuple([(monster.id, turn.throw(monster.st, f"ST: {monster.name}") + level.st) for _ in turn.times(count)])


def roll_group(turn: Turn, *, wandering: bool) -> Group:
    row, column, content = turn.d6("monster table row"), turn.d6("monster table column"), turn.book.content
    band = content.wanderers[row - 1][(column - 1) // 2] if wandering else content.room_monsters[row - 1][column - 1]
    return Group(roll_band(turn, band), wandering)


def meet(turn: Turn, group: Group, *, talk: bool = True, fresh_room: bool = False) -> None:
    """The strongest stand in front. The Nameless One stands in the second rank."""
    state, book = turn.state, turn.book
    lord, kinds = book.content.gate.lord, [kind for kind, _ in group.members]
    counts = Counter(kinds)
    members = sorted(group.members, key=lambda member: (member[0] == lord, -member[1]))
    for number, (kind, st) in enumerate(members):
        monster = book.monsters[kind]
        mark = ascii_uppercase[number] if number < len(ascii_uppercase) else number  # a digit would blur with its ST
        name = f"{monster.name} {mark}" if counts[kind] > 1 else f"the {monster.name}"
        foe = Fighter(turn.fresh_id(kind), name, st, st, monster.rv, monster.cb + level_of(book, state).cb, kind)
        foe.weapons = ((monster.weapon, 0),) if monster.weapon else ()
        state.foes.append(foe)
    ranks.line_up(state.foes)
    state.meeting = Meeting(group.wandering, group.quarters, fresh_room)
    if counts:
        turn.say("The party meets {}.", listed(some(n, book.monsters[kind]) for kind, n in counts.items()), tone="bad")
    turn.then(Task("meeting" if talk else "battle"))


def will_talk(book: Book, state: State) -> bool:
    return book.talkers.issuperset([foe.monster for foe in state.foes])


def strongest(state: State) -> Fighter:
    return max(state.foes, key=STRENGTH)


def nv(book: Book, state: State) -> int:
    return (book.monsters[strongest(state).monster].nv or 0) + level_of(book, state).nv


def negotiation_bonus(book: Book, state: State) -> int:
    return max([who.skills.get("negotiation", 0) for who in state.free]) + state.met.bonus - nv(book, state)


def chance_of_agreement(book: Book, state: State, plus: int = 0) -> int:
    """In 36."""
    return AT_LEAST[max(2, min(13, AGREED - plus - negotiation_bonus(book, state)))]


def negotiate(turn: Turn) -> None:
    state = turn.state
    faces, bonus = sum(turn.dice.several(2, 6, "negotiation")), negotiation_bonus(turn.book, state)
    state.met.talked = True
    result = "They are cowed" if faces + bonus >= COWED else "They agree" if faces + bonus >= AGREED else "They refuse"
    turn.dice.settled(result.lower())
    why = "2D6 of {1}, {2:+} for the best talker, spells and their NV. 7 is an agreement, and 10 cows them."
    sentence = "{0} to let the party pass." if faces + bonus < COWED else "{0}, and stand aside."
    turn.say(sentence, result, faces, bonus, tone="good" if faces + bonus >= AGREED else "bad", why=why)
    if faces + bonus >= AGREED:
        agree(turn, quarters=+(faces + bonus >= COWED))
    else:
        turn.then(Task("meeting"))


def can_pay(book: Book, state: State) -> bool:
    return bool(book.bribes) and book.bribes[0][0] <= sum([who.gold for who in state.free])


def bribes(book: Book, state: State) -> Iterator[tuple[int, int]]:
    """Each sum that the party has, and the most that the die may show, where that is better than for a smaller sum."""
    best, purse = 0, sum([who.gold for who in state.free])
    if not book.bribes or purse < book.bribes[0][0]:
        return
    pride = strongest(state).st + nv(book, state)
    column = len([top for top in book.content.bribery.columns if pride > top])
    for gold, row in book.bribes:
        if gold <= purse and best < (chance := min(6, row[column] + state.met.sway)):
            best = chance
            yield gold, chance


def bribe_actions(book: Book, state: State, _: Task) -> list[Action]:
    peril = perils.of_the_monsters(book, state, [])
    offers = [
        Action(f"offer:{gold}", f"{gold} gold ({chance} in 6)", warning=peril if chance < 6 else "")
        for gold, chance in bribes(book, state)
    ]
    return [*offers, Action("back", "Offer nothing")]


def bribe(turn: Turn, _: Task, action: str, __: object) -> None:
    state = turn.state
    if action == "back":
        turn.then(Task("meeting"))
        return
    gold = owed = int(action[6:])
    chance = dict(bribes(turn.book, state))[gold]
    for left, who in zip(range(len(state.free), 0, -1), sorted(state.free, key=lambda who: who.gold), strict=True):
        share = min(who.gold, -(-owed // left))
        who.gold, owed = who.gold - share, owed - share
    face, why = turn.d6("the bribe"), "A D6 of {1}, where {2} or less was needed."
    turn.dice.settled("they stand aside" if face <= chance else "they strike first")
    if face <= chance:
        turn.say("They take the {} gold, and stand aside.", gold, face, chance, tone="good", why=why)
        agree(turn)
    else:
        turn.say("They snatch the {} gold, and strike first.", gold, face, chance, tone="bad", why=why)
        state.met.bribe = gold
        turn.then(Task("battle"))


def agree(turn: Turn, quarters: int = 0) -> None:
    """They stay where they are, and the deal lasts for this visit."""
    state, meeting = turn.state, turn.state.met
    given = min(quarters, meeting.quarters)
    group = Group(tuple([(foe.monster, foe.st) for foe in state.foes]), meeting.wandering, meeting.quarters - given)
    leave_group(state, group)
    loot = [Task("loot", key=foe.monster, n=given if quarters < 4 else -given) for foe in state.foes if given]
    state.foes = []
    turn.then(Task("stand-down"), *spoils(turn.book, state), *loot, Task("share"))


def spoils(book: Book, state: State) -> list[Task]:
    """Experience and treasure for the slain, whether the fight was won or ended in a truce."""
    meeting = state.met
    xp = book.content.prices.xp_per_st * sum([st for _, st in meeting.slain]) * level_of(book, state).xp
    loot = [Task("loot", key=kind, n=-meeting.quarters) for kind, _ in meeting.slain if meeting.quarters]
    return [Task("experience", n=xp), *loot]


def leave_group(state: State, group: Group, where: tuple[int, int, int] | None = None) -> None:
    """Gold that was given up stays given up, even when two groups come to share a tile."""
    tile = state.maze[where or state.at]
    if there := tile.monsters:
        group = replace(group, members=group.members + there.members, quarters=min(group.quarters, there.quarters))
    state.maze[where or state.at] = replace(tile, monsters=group)
