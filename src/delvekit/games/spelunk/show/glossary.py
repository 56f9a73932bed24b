"""Each term of the rules, and each thing in sight, in a sentence or two."""

import re
from collections.abc import Iterator

from delvekit.core.grammar import capital, counted, listed
from delvekit.core.kernel import Engine
from delvekit.core.view import Term
from delvekit.games.spelunk.content.book import Book, Chamber, Fixture, name_of
from delvekit.games.spelunk.content.modifiers import MODIFIERS, Ability
from delvekit.games.spelunk.content.schema import Barrier, Entrance, Kind, Passage, Platform, Shop, System, Thing, Trap
from delvekit.games.spelunk.rules import abilities, devices, shops, wiring, world
from delvekit.games.spelunk.rules.events import EFFECTS, SUFFERING
from delvekit.games.spelunk.show import sheet
from delvekit.games.spelunk.state import Body, State

SKILLS: dict[Kind, str] = {
    "run": "Run is how many steps sideways a hero has in a turn, on the ground or in the air.",
    "jump": "Jump is how many tiles a hero can rise. Each tile up or down allows one step sideways.",
    "strike": "Strike is the health that a blow takes. It never misses, and it is the turn's one skill.",
    "open": "Open gets past a barrier whose difficulty is no higher, and can shut it again.",
    "break": "Break destroys a barrier or a system whose difficulty is no higher. The noise wakes sleepers.",
    "use": "Use works a system, such as a lever, whose difficulty is no higher.",
    "spot": "Spot shows hidden things as they come into sight, if it is high enough for them.",
    "resist": "Resist adds to health, and shrugs off any hazard whose difficulty is no higher.",
}
ROUTINES = {
    "patrol": "It goes to and fro",
    "guard": "It keeps its post until you come near",
    "chase": "It chases you",
    "hop": "It hops after you",
    "fly": "It flies after you",
    "ambush": "It lies still until you are close",
    "shoot": "It never moves",
}
RULES = (
    Term(("turn",), "Some steps, one jump and one skill, in any order. Then the platforms, hazards and monsters move."),
    Term(("steps", "step"), "The tiles that you may still go sideways in this turn. They come back as it ends."),
    Term(("skill", "skills"), "Strike, Open, Break and Use each take the turn's one skill, as does using a treasure."),
    Term(("health", "hp", "damage"), "A hero or a monster dies at 0 health. Only treasures and shops restore it."),
    Term(("rank", "ranks", "difficulty"), "A skill works when its rank is at least the thing's difficulty."),
    Term(("prize", "goal"), "The treasure that wins the cave, once a hero has carried it out."),
    Term(("haul", "score", "worth"), "Your score is the worth of all the treasure and coins that you bring out."),
    Term(("treasure",), "It is picked up by touch, in mid-air too."),
    Term(("coins",), "They come of selling treasure, buy things in a shop, and count towards the score."),
    Term(("way out", "entrance"), "Where you came in. Leave by it with the prize to win."),
    Term(("passage",), "It leads to another room, and takes a step if you have one."),
    Term(("barrier", "door"), "It blocks the way until it is opened, unlocked, broken, or switched by a system."),
    Term(("system", "lever"), "Working it switches barriers, traps or platforms, or shows hidden things."),
    Term(("platform",), "It moves when your turn ends, and carries a rider. It crushes one who cannot give way."),
    Term(("trap",), "It strikes whoever ends a turn on it."),
    Term(("ruse", "hidden", "secret"), "A trap, a monster, a way or a treasure that stays hidden until it is spotted."),
    Term(("hazard",), "Lava, gas, a trap or a blow's side effect. Resist defeats one if its rank is high enough."),
    Term(("ledge", "foothold", "shelf"), "Somewhere to stand. Falling from one never hurts."),
    Term(("rock", "boulder", "pillar"), "Solid rock cannot be moved or broken. Jump over it, or stand on it."),
    Term(("reach", "range"), "How many tiles a skill carries, counted across and then up or down."),
    Term(("asleep", "sleeper"), "A sleeper wakes to a wound, to something being broken, or to a hero beside it."),
    Term(("build up", "building up"), "A Slow skill happens on the third turn running that is spent on it."),
    Term(("ancient", "advanced", "mundane"), "A thing's make. Some skills are useless on one make; Break never is."),
    Term(("spikes", "stakes"), "They hurt one who ends a turn on them, and cannot be resisted. Crossing them is safe."),
    Term(("par",), "The turns that a good win takes the cave's own hero. It can sometimes be beaten."),
    Term(("gas", "poison gas"), "It poisons one who ends a turn in it, unless their Resist is high enough."),
    Term(("water",), "It costs a step each turn. You sink slowly, and can jump again from nothing."),
    Term(("pit", "bottomless pit", "blue haze"), "Entering it is death, and all that you carry is lost."),
    Term(("charge", "bomb"), "It goes off when an enemy touches it, and otherwise lasts three turns."),
)  # fmt: skip


def glossary(rules: Engine[Book, State], state: State) -> Iterator[Term]:
    terms = list(_terms(rules.book, state))
    yield from terms
    yield from _scenery(rules.book, state, {word for term in terms for name in term.names for word in _words(name)})


def _scenery(book: Book, state: State, explained: set[str]) -> Iterator[Term]:
    """Anything else that the room's or the cave's description names is answered with the sentence that names it."""
    texts = [world.room_of(book, state, state.hero.room).text] if state.phase in ("cave", "shop") else []
    for text in (*texts, book.caves[state.cave].cave.text):
        for sentence in re.split(r"(?<=[.!?])\s+", text):
            if names := tuple(f"the {word}" for word in _words(sentence) if word not in explained):
                yield Term(names, f"All that you know of it: {sentence}")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]{3,}", text.lower())


def _terms(book: Book, state: State) -> Iterator[Term]:
    """What is in sight comes first, so that "door" means the one in this room."""
    if state.phase in ("cave", "shop"):
        yield from _in_the_room(book, state, world.room_of(book, state, state.hero.room))
    for hero in state.heroes:
        yield from _of_a_hero(book, hero)
    yield from _treasures(book, state)
    for kind, text in SKILLS.items():
        has = f" {state.hero.name} has {abilities.top_rank(book, state.hero, kind)}." if state.heroes else ""
        yield Term((kind,), text + has)
    yield from RULES
    house = book.house
    yield Term(("lava",), f"To stop in it costs {house.lava_damage} health, without Resist {house.lava_difficulty}.")
    points = f"A hero is built from {counted(house.points, 'point')}."
    yield Term(("modifier", "points"), f"{points} A modifier changes a skill, and a drawback pays.")
    for status, effect in EFFECTS.items():
        slow = " A Slow skill is another matter: it takes three turns." if status == "slow" else ""
        yield Term((status, SUFFERING[status]), f"{capital(SUFFERING[status])}: {effect}, for a while.{slow}")
    for modifier in (modifier for modifiers in MODIFIERS.values() for modifier in modifiers.values()):
        yield Term((modifier.name,), f"{modifier.name}, a skill's modifier: {modifier.text}.")
    yield from (
        Term((hero.name,), f"{hero.name}, a ready hero: {hero.text}.") for hero in book.heroes.values() if hero.text
    )


def _in_the_room(book: Book, state: State, room: Chamber) -> Iterator[Term]:
    for foe in state.seen(room.id):
        kind = book.monsters[foe.monster]
        health = ", ".join([f"{foe.hp} of {foe.max_hp} health", *sheet.condition(state, foe)])
        powers = [words for able in abilities.of(book, foe, "strike") if (words := _blow(able))]
        guards = [words for able in abilities.of(book, foe, "resist") if (words := _guard(able))]
        habits = listed([ROUTINES[kind.routine], *powers, *guards])
        yield Term((kind.name, kind.name.split()[-1]), f"{capital(foe.name)}: {health}. {kind.text} {habits}.")
    for fixture in room.fixtures:
        if world.is_known(state, fixture) and (text := _fixture(book, state, fixture)):
            name = name_of(fixture.thing)
            yield Term((name, name.split()[-1]), f"{capital(book.mention(fixture))} {text}")


def _blow(able: Ability) -> str:
    how = "at a touch" if "damage-aura" in able.traits else f"from {counted(able.reach, 'tile')} away"
    may = [SUFFERING.get(it.status, "dead") for it in able.inflicts]
    when = " after building up" if able.actions > 1 else ""
    return f"takes {able.rank} health {how}{when}" + (f" (and may leave you {listed(may, 'or')})" if may else "")


def _guard(able: Ability) -> str:
    side = able.skill.side if able.skill.side in ("above", "below") else f"the {able.skill.side}"
    if "shield" in able.traits:
        return f"cannot be hurt from {side}"
    if "wall" in able.traits:
        return f"can be hurt only from {side}"
    return "can be hurt on one of its tiles only" if "powerful-guard" in able.traits else ""


def _fixture(book: Book, state: State, fixture: Fixture[Thing]) -> str:
    match thing := fixture.thing:
        case Barrier() | System() if fixture.id in state.broken:
            return "is broken."
        case Barrier():
            how = "shut" if world.is_shut(state, fixture) else "open"
            return f"is {how}. It takes Open or Break {thing.difficulty}{_too_hard(book, state, fixture.id)}."
        case System():
            system = book.caves[state.cave].systems[fixture.id]
            wired = wiring.wired_to(book, state, system) if wiring.is_evident(book, state, system) else []
            works = f"switches {listed(map(book.mention, wired))}" if wired else "is a system, which works something"
            return f"{works}. It takes Use or Break {thing.difficulty}{_too_hard(book, state, fixture.id)}."
        case Trap():
            harms = [f"loses {thing.damage} health"] if thing.damage else []
            harms += [f"is {SUFFERING[thing.status]}"] if thing.status else []
            proof = f", unless they have Resist {thing.difficulty}" if thing.difficulty else ""
            if not (harms and world.is_running(state, fixture)):
                return "is a trap, and harmless just now."
            return f"is a trap. Whoever ends a turn on it {listed(harms)}{proof}."
        case Platform():
            pace = f"moves {counted(thing.speed, 'tile')} a turn" if world.is_running(state, fixture) else "is still"
            return f"is a platform, and {pace}."
        case Shop():
            times = {1: "", 2: "twice "}.get(book.house.mark_up, f"{book.house.mark_up} times ")
            return f"buys treasure at its worth, and sells at {times}that."
        case Passage() | Entrance() if thing.name:
            return "is the way out." if isinstance(thing, Entrance) else "is a passage."
    return ""


def _too_hard(book: Book, state: State, key: str) -> str:
    device, hero = book.caves[state.cave].machinery[key], state.hero
    if devices.has_key(hero, device):
        return f", and {hero.name} has its key"
    return "" if any(devices.options(book, state, hero, device)) else f", and is beyond {hero.name}"


def _of_a_hero(book: Book, hero: Body) -> Iterator[Term]:
    rows = sheet.hero_sheet(book, hero).rows
    yield Term((hero.name,), f"{hero.name}: {'; '.join(f'{row.label} {row.value}' for row in rows)}.")


def _treasures(book: Book, state: State) -> Iterator[Term]:
    """Those that are carried, in sight or for sale."""
    keys = [key for hero in state.heroes for key in hero.items]
    if state.phase in ("cave", "shop"):
        keys += [key for _, key in world.treasures(state, world.room_of(book, state, state.hero.room))]
    if state.phase in ("town", "shop"):
        keys += shops.current(book, state).sells
    for item in (book.treasures[key] for key in dict.fromkeys(keys)):
        yield Term((item.name,), f"{capital(item.name)}, worth {item.value}. It {shops.effect(item)}. {item.text}")
