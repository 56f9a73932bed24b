"""Between adventures: leaving the maze, the ranking, training and new weapons."""

from collections.abc import Iterator
from functools import lru_cache

from delvekit.core.actions import Action
from delvekit.core.grammar import listed
from delvekit.games.labyrinth import handing, ranks
from delvekit.games.labyrinth.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.party import FULL, gain_label, improve, pass_the_draw, weapon_fields, without_characters
from delvekit.games.labyrinth.state import Fighter, Held, State, Task
from delvekit.games.labyrinth.turn import CAP, CAPPED, Answers, Turn, skill, worth

FREE_EXITS, RANKED_FROM = 3, 100
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def leave(turn: Turn) -> None:
    state = turn.state
    state.party, state.inside = [who for who in state.party if not who.monster], False
    state.exits_made += 1
    takings = sum(worth(who) - who.gold for who in state.free)
    for who in state.free:
        who.hp, who.poison, who.mage_armor = who.st, 0, 0
        who.gold, who.jewels, who.tapestry = worth(who), (), 0
    ranks.march(state.party)
    pass_the_draw(state)
    if state.gate == "destroyed":
        worthy = sorted(
            (who for who in state.free if min(who.xp, who.gold) >= RANKED_FROM), key=lambda w: -w.xp - w.gold
        )
        for place, who in zip(ORDINALS, worthy, strict=False):
            player = f" (player {who.player})" * (state.players > 1)
            turn.say(
                "{}: {}{}, with {} experience and {} gold.", place, who.name, player, who.xp, who.gold, tone="good"
            )
        if not worthy:
            turn.say("Nobody has the {0} experience and {0} gold to be ranked.", RANKED_FROM)
        turn.end("won", "The Black Gate is broken, and the party walks out into the light of three suns.")
    sale = f" Its finds are sold for {takings} gold." if takings else ""
    turn.say("The party leaves the maze and heals.{}", sale, tone="place")
    turn.then(Task("town"))


def price(book: Book, state: State, gain: str) -> tuple[int, int]:
    """Experience and gold. After the third exit, the experience rises by a tenth each time."""
    base = book.content.prices.cb if gain == "cb" else book.content.prices.usual
    return base + base * max(0, state.exits_made - FREE_EXITS) // 10, base


def lessons(book: Book, state: State, who: Fighter) -> Iterator[Action]:
    xp, gold = map(min, price(book, state, "cb"), price(book, state, "st"))
    if who.xp < xp or who.gold < gold:
        return
    abilities = [key for key in ABILITIES if key not in CAPPED or skill(who, key) < CAP]
    for gain in ("st", "cb", *["rv"] * (who.rv < CAP), *(weapon.id for weapon in book.arms), *abilities, *SUNS):
        xp, gold = price(book, state, gain)
        if who.xp >= xp and who.gold >= gold:
            dearer = f", for {xp} experience and {gold} gold" * (gain == "cb")
            yield Action(f"learn:{gain}", gain_label(book, who, gain) + dearer)


def errands(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("return", "Go back into the maze", warning=without_characters(state))
    if len(state.party) < FULL:
        yield Action("hire", "Take on apprentices")
    for who in state.free:
        if any(lessons(book, state, who)):
            yield Action(
                f"train:{who.id}", f"Train {who.name}, who has {who.xp} experience and {who.gold} gold", "Training"
            )
    yield Action("arm", "Change weapons", "Party")
    if handing.is_possible(book, state, state.free):
        yield handing.HAND_OVER


def run_errand(turn: Turn, task: Task, action: str, _: Answers) -> None:
    verb, _colon, who = action.partition(":")
    if verb == "return":
        turn.then(Task("set-out"))
    else:
        turn.then(Task("recruit" if verb == "hire" else verb, who), task)


def armoury(book: Book, state: State, _: Task) -> Iterator[Action]:
    yield Action("done", "Nobody else")
    for who in state.free:
        yield _rearming(book, who.id, who.name, who.weapons)


@lru_cache(maxsize=512)
def _rearming(book: Book, key: str, name: str, weapons: tuple[Held, ...]) -> Action:
    kinds = tuple(kind for kind, _ in weapons)
    return Action(
        f"arm:{key}",
        f"{name} ({listed(map(book.weapon_name, weapons))})",
        warning="A magic weapon is lost unless you choose its kind again." * any(plus for _, plus in weapons),
        fields=weapon_fields(book, kinds, pair=kinds[0] if len(set(kinds)) < len(kinds) else ""),
    )


def rearm(turn: Turn, task: Task, action: str, values: Answers) -> None:
    if action == "done":
        return
    who = turn.state.get(action[4:])
    old, who.weapons = list(who.weapons), ()
    for kind in (values["first"], values["second"]):
        held = max((held for held in old if held[0] == kind), default=None)
        who.weapons += (old.pop(old.index(held)) if held else (kind, 0),)
    turn.say("{} carries {}.", who.name, listed(map(turn.book.weapon_name, who.weapons)))
    turn.then(task)


def training(book: Book, state: State, task: Task) -> list[Action]:
    return [*lessons(book, state, state.get(task.who)), Action("done", "Nothing more")]


def learn(turn: Turn, task: Task, action: str, _: Answers) -> None:
    if action == "done":
        return
    who, gain = turn.state.get(task.who), action[6:]
    xp, gold = price(turn.book, turn.state, gain)
    who.xp, who.gold = who.xp - xp, who.gold - gold
    improve(turn, who, gain)
    turn.then(task)
