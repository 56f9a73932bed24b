"""Between adventures: leaving the maze, the ranking, training and new weapons."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import listed
from delvekit.games.labyrinth import ranks
from delvekit.games.labyrinth.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.party import FULL, pass_the_draw, weapon_fields
from delvekit.games.labyrinth.state import Fighter, State, Task
from delvekit.games.labyrinth.turn import CAP, CAPPED, Answers, Turn, raise_potential, skill, train, worth

FREE_EXITS, RANKED_FROM = 3, 100


def leave(turn: Turn) -> None:
    state = turn.state
    state.party, state.inside = [who for who in state.party if not who.monster], False
    state.exits_made += 1
    for who in state.free:
        who.hp, who.poison, who.mage_armor = who.st, 0, 0
        who.gold, who.jewels, who.tapestry = worth(who), (), 0
    ranks.march(state.party)
    pass_the_draw(state)
    if state.gate == "destroyed":
        worthy = sorted(
            (who for who in state.free if min(who.xp, who.gold) >= RANKED_FROM), key=lambda w: -w.xp - w.gold
        )
        for place, who in enumerate(worthy, 1):
            player = f" (player {who.player})" * (state.players > 1)
            turn.say(
                "{}. {}{}, with {} experience and {} gold.", place, who.name, player, who.xp, who.gold, tone="good"
            )
        if not worthy:
            turn.say("Nobody has the {0} experience and {0} gold to be ranked.", RANKED_FROM)
        turn.end("won", "The Black Gate is broken, and the party walks out into the light of three suns.")
    turn.say("The party leaves the maze, heals and sells its jewels.", tone="place")
    turn.then(Task("town"))


def price(book: Book, state: State, gain: str) -> tuple[int, int]:
    """Experience and gold. After the third exit, the experience rises by a tenth each time."""
    base = book.content.prices.cb if gain == "cb" else book.content.prices.usual
    return base + base * max(0, state.exits_made - FREE_EXITS) // 10, base


def lessons(book: Book, state: State, who: Fighter) -> Iterator[Action]:
    gains = {"st": "ST", "cb": "CB"} | ({"rv": "RV"} if who.rv < CAP else {})
    gains |= {weapon.id: weapon.name for weapon in book.arms}
    gains |= {key: name for key, name in ABILITIES.items() if key not in CAPPED or skill(who, key) < CAP}
    for gain, name in (gains | {sun: f"{sun} potential" for sun in SUNS}).items():
        xp, gold = price(book, state, gain)
        if who.xp >= xp and who.gold >= gold:
            yield Action(f"learn:{gain}", f"+1 {name}" + f" ({xp} and {gold})" * (gain == "cb"))


def errands(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("return", "Go back into the maze")
    if len(state.party) < FULL:
        yield Action("hire", "Take on apprentices")
    for who in state.free:
        if any(lessons(book, state, who)):
            yield Action(f"train:{who.id}", f"Train {who.name} ({who.xp} experience, {who.gold} gold)", "Training")
    for who in state.free:
        fields = weapon_fields(book, tuple(kind for kind, _ in who.weapons))
        label = f"Change the weapons of {who.name} ({listed(map(book.weapon_name, who.weapons))})"
        yield Action(f"arm:{who.id}", label, "Weapons", fields=fields)


def run_errand(turn: Turn, task: Task, action: str, values: Answers) -> None:
    verb, _, key = action.partition(":")
    if verb == "arm":
        who = turn.state.get(key)
        held = list(who.weapons)
        kept = [
            held.pop(held.index(w)) if (w := max((w for w in held if w[0] == kind), default=None)) else (kind, 0)
            for kind in (values["first"], values["second"])
        ]
        who.weapons = tuple(kept)
        turn.say("{} carries {}.", who.name, listed(turn.book.weapons[kind].name for kind, _ in who.weapons))
    turn.then(
        *{"return": [Task("set-out")], "hire": [Task("recruit"), task], "train": [Task("train", key), task]}.get(
            verb, [task]
        )
    )


def training(book: Book, state: State, task: Task) -> list[Action]:
    return [*lessons(book, state, state.get(task.who)), Action("done", "Nothing more")]


def learn(turn: Turn, task: Task, action: str, _: Answers) -> None:
    if action == "done":
        return
    who, gain = turn.state.get(task.who), action[6:]
    xp, gold = price(turn.book, turn.state, gain)
    who.xp, who.gold = who.xp - xp, who.gold - gold
    if gain in ("st", "cb", "rv"):
        setattr(who, gain, getattr(who, gain) + 1)
        who.hp = who.st
    elif gain in SUNS:
        raise_potential(who, gain, 1)
    else:
        train(who, gain, 1)
    turn.say("{} gains +1 {}.", who.name, gain.upper() if len(gain) == 2 else ABILITIES.get(gain, gain), tone="good")
    turn.then(task)
