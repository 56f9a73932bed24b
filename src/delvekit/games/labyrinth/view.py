"""The prompt, the two formations and each sheet, as the players know them."""

from collections.abc import Iterator
from typing import Literal

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.view import Chip, Panel, Place, Row, View
from delvekit.games.labyrinth import agenda, chart, exploring, maze, meetings, ranks, town, treasure
from delvekit.games.labyrinth.book import ABILITIES, SUNS, Book
from delvekit.games.labyrinth.party import NAMESAKES
from delvekit.games.labyrinth.state import Fighter, State
from delvekit.games.labyrinth.turn import skill, worth

POWERS = {
    "fire": "breathes fire",
    "stench": "stinks",
    "lightning": "casts Lightning",
    "heads": "+1 CB a wound",
    "petrify": "petrifies",
    "regenerate": "heals",
    "charm": "charms",
}


def heading(book: Book, state: State) -> str:
    if not state.inside:
        return "outside the maze" if state.exits_made else "gathering a party"
    return f"level {state.at[0]}, {exploring.tile_name(book, state.maze[state.at])}"


def view(book: Book, state: State) -> View:
    known = chart.routes(book, state)
    offered = ("exit", "out", "friend", "gate" * (state.gate == "found"))
    prose = [
        "Somewhere on three levels of shifting maze stands the Black Gate. Find it by the mirrors, break it, and live."
    ]
    return View(
        heading=capital(heading(book, state)) if state.maze else "Labyrinth: gathering a party",
        prose=tuple([_gate_news(state)] if state.maze else prose),
        prompt=_prompt(book, state),
        exits=tuple(action.label for action in exploring.exits(book, state)) if state.inside else (),
        panels=tuple(_panels(book, state)) if state.party else (),
        scene=chart.scene(book, state, known) if state.maze else None,
        places=tuple(Place(key, label, key in offered) for key, (label, steps) in known.items() if steps),
    )


def _gate_news(state: State) -> str:
    if state.outcome == "won":
        return "The Black Gate is broken."
    if state.gate != "hidden":
        return (
            "Get out by the Maze Gate."
            if state.gate == "destroyed"
            else f"Break the Black Gate, on level {state.gate_level}."
        )
    if state.gate_distance:
        return f"The Black Gate is {counted(state.gate_distance, 'new tile')} away, on level {state.gate_level}."
    return (
        f"Find a mirror on level {state.gate_level}."
        if state.gate_level
        else "Find a mirror, to learn the Black Gate's level."
    )


def _health(side: list[Fighter]) -> str:
    return ", ".join(f"{who.name} {who.hp}/{who.st}{' (asleep)' if who.asleep else ''}" for who in side)


def _threat(book: Book, foe: Fighter) -> str:
    monster = book.monsters[foe.monster]
    gift = f", {POWERS[monster.power]}" if monster.power else ""
    return f"{capital(monster.name)}: CB {foe.cb}, RV {foe.rv}{gift}."


def _prompt(book: Book, state: State) -> tuple[str, ...]:
    if state.outcome:
        return (f"The party {state.outcome}, after {counted(max(1, state.exits_made + state.inside), 'adventure')}.",)
    task = agenda.asked(state)
    who, words = state.find(task.who), agenda.QUESTIONS[task.do].words
    if task.do == "give":
        words = f"Who takes {treasure.described(book, state, task)}?"
    elif task.do in ("town", "train"):
        words += " Training costs {} experience and {} gold.".format(*town.price(book, state, "st"))
        if who:
            words += f" They have {who.xp} experience and {who.gold} gold."
    elif task.do == "meeting" and not meetings.will_talk(book, state):
        words = "They will neither talk nor take gold."
    elif task.do == "meeting" and state.met.talked:
        words = "They will listen no more."
    elif task.do == "meeting" and not meetings.chance_of_agreement(book, state):
        words = f"At NV {meetings.nv(book, state)}, no talk could win them over."
    elif task.do == "leisure" and state.gate == "found" and state.maze[state.at].feature == "black-gate":
        able = any(skill(member, "gate") for member in state.free)
        words = "The gate stands unguarded. " + (
            "Who attacks it?" if able else "Breaking it takes the Black Gate ability: go out and train it."
        )
    elif task.do == "spells":
        words = "Which spells do they know?" if task.key == "known" else "Which spells will they use under this sun?"
    elif task.do == "round":
        words = f"Round {state.met.round + 1}."
    words = f"{who.name}: {words}" if who else words
    if state.players > 1:
        player = who.player if who else state.next_player if task.do == "recruit" else 0
        words = f"{f'Player {player}' if player else 'All players'}. {words}"
    if state.foes:
        foes = ranks.standing(state.foes)
        front = ranks.front(foes)
        more = f", and {len(foes) - len(front)} behind" if len(foes) > len(front) else ""
        threats = dict.fromkeys(_threat(book, foe) for foe in foes if foe.monster and task.do == "meeting")
        return (
            " ".join((f"{words} Facing {_health(front)}{more}.", *threats)),
            f"In front: {_health(ranks.front(ranks.standing(state.party)))}.",
        )
    hurt = [who for who in state.free if who.hp < who.st]
    return (words + (f" Wounded: {_health(hurt)}." if hurt else ""),)


def _short_name(who: Fighter) -> str:
    """Eight letters at most: "Stephen", "Lord Dil", "Tams III", "hero", "wolf B"."""
    name = who.name.removeprefix("the ")
    words = name.split()
    if len(name) <= 8:
        return name
    if not who.monster and f" {words[-1]}" in NAMESAKES:
        return f"{words[0][: 7 - len(words[-1])]} {words[-1]}"
    if not who.monster or name[0].isupper():
        return words[0][:8]
    return words[-1][:8] if who.name.startswith("the ") else f"{words[-2][:6]} {words[-1]}"


def _chips(side: list[Fighter], current: str) -> list[tuple[Chip, ...]]:
    places = {who.slot: who for who in side if who.slot >= 0}

    def chip(who: Fighter | None) -> Chip:
        if who is None:
            return Chip("")
        state: Literal["current", "struck", "plain"] = (
            "current" if who.id == current else "struck" if who.asleep else "plain"
        )
        return Chip(f"{_short_name(who)} {who.hp}", who.name, state)

    return [
        tuple(chip(places.get(start + file)) for file in range(3)) for start in range(0, max(places, default=-1) + 1, 3)
    ]


def _purse(state: State) -> Iterator[Row]:
    """Together, these come to what the sheets hold."""
    yield Row("Gold", str(sum(who.gold for who in state.free)))
    if unsold := sum(worth(who) - who.gold for who in state.free):
        yield Row("To sell outside", f"{unsold} gold's worth")
    if elsewhere := sum(worth(who) for who in state.party if who.status):
        yield Row("Out of reach", f"{elsewhere} gold's worth")


def _panels(book: Book, state: State) -> Iterator[Panel]:
    rolled = (
        state.inside
        or state.outcome
        or (bool(state.agenda) and all(task.do not in ("sun", "set-out", "town") for task in state.agenda))
    )
    yield Panel(
        "The party",
        (
            Row("Sun", SUNS[state.sun] if rolled else "not yet rolled"),
            *_purse(state),
            Row("Aim", _gate_news(state)),
        ),
        True,
    )
    current = agenda.asked(state).who
    rows = [
        Row(capital(who.name), f"{who.hp} of {who.st}", _foe(book, who), (who.hp, who.st))
        for who in ranks.standing(state.foes)
    ]
    rows += [
        Row(who.name, f"{who.hp} of {who.st}", ranks.place_name(who.slot), (who.hp, who.st))
        for who in ranks.standing(state.party)
    ]
    line = [(Chip(""), Chip("against", state="heading"), Chip(""))] * bool(state.foes)
    board = (*_chips(state.foes, current)[2::-1], *line, *_chips(state.party, current))
    if rows:
        yield Panel("The fight" if state.foes else "Marching order", tuple(rows), True, board)
    yield from (_sheet(book, state, who) for who in state.party if not who.monster)


def _foe(book: Book, who: Fighter) -> str:
    gift = POWERS.get(book.monsters[who.monster].power or "", "") if who.monster else "turned against you"
    return ", ".join(
        filter(None, (ranks.place_name(who.slot), f"CB {who.cb}", f"RV {who.rv}", gift, "asleep" * who.asleep))
    )


def _sheet(book: Book, state: State, who: Fighter) -> Panel:
    def spell(key: str) -> str:
        return book.spells[key].name + (f" ({who.uses[key]} left)" if key in who.uses else "")

    def item(key: str) -> str:
        found, count = book.items[key], who.items.count(key)
        left = f"; {who.uses[key]} left" if key in who.uses else ""
        return f"{found.name}{f' x{count}' * (count > 1)} ({found.text}{left})"

    rows = {
        "Race": who.race,
        "Player": str(who.player) * (state.players > 1),
        "State": f"waiting on {maze.numbered(state, who.waits_at)}"
        if who.status == "away" and who.waits_at
        else who.status,
        "ST": f"{who.hp} of {who.st}",
        "RV": str(who.rv),
        "CB": str(who.cb) + f" {who.fight_cb:+}" * bool(who.fight_cb),
        "Mage Armor": str(who.mage_armor or ""),
        "Potential": "/".join(map(str, who.potential)),
        "Experience": str(who.xp),
        "Gold": str(who.gold),
        "Jewels": f"worth {listed(map(str, who.jewels))}" if who.jewels else "",
        "Tapestry": f"worth {who.tapestry}" if who.tapestry else "",
        "Gold's worth": str(worth(who)) if worth(who) > who.gold else "",
        "Weapons": listed(map(book.weapon_name, who.weapons)),
        "Skills": ", ".join(f"{ABILITIES.get(key, key)} {value}" for key, value in who.skills.items() if value),
        "Spells": ", ".join(map(spell, who.usable)),
        "Other suns": ", ".join(book.spells[key].name for key in who.known if key not in who.usable),
        "Items": ", ".join(map(item, dict.fromkeys(who.items))),
    }
    return Panel(who.name, tuple(Row(label, value) for label, value in rows.items() if value))
