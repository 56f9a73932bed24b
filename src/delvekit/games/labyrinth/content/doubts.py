"""What is legal in a pack, and surely wrong. Each is a warning, and is looked for only once the pack is sound."""

from collections import defaultdict
from math import inf

from delvekit.core.dice import mean
from delvekit.games.labyrinth.content import scripts
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import ANYWHERE, Answer, Effect, Room, Table, Upshot
from delvekit.games.labyrinth.content.schema import Content, Monster
from delvekit.games.labyrinth.content.scripts import Script, of_an_answer, walk
from delvekit.packs.counters import When
from delvekit.packs.decode import Decoded

Pack = Decoded[Content]
BOONS = {
    "heal": "healing", "heal-all": "healing", "gold": "gold", "xp": "experience", "jewels": "jewels",
    "treasure": "treasure", "item": "magic", "st": "strength", "cb": "combat bonus",
}  # fmt: skip
MONSTERS = ("meet", "fight", "ambush", "alone", "ally")


def look_for(pack: Pack, book: Book) -> None:
    supply = _supply(book)
    _never_shown(pack, book)
    _never_holding(pack, book, supply)
    _throwing_the_goal_away(pack, book, supply)
    for room in pack.content.rooms:
        for answer in room.choices:
            _without_end(pack, room, answer)
    for entry, text in scripts.texts(pack.content):
        for warning in book.counters.misspelt(text.replace("{who}", "")):
            pack.warn(entry, warning)


def _never_shown(pack: Pack, book: Book) -> None:
    content, deepest = pack.content, len(book.floors)
    for room in content.rooms:
        if room.id == book.goal.room:
            if not book.has_a_lair:
                pack.warn(room, 'it is never found, since a goal to "gather" has no place of its own.')
        elif min(room.levels, default=1) > deepest or not book.house.written_rooms:
            pack.warn(room, f"it is never found: it needs a level from 1 to {deepest}, and `written_rooms` above 0.")
        if room.prompt and not room.choices:
            pack.warn(room, "its `prompt` is never shown, since it has no choices.", at="prompt")
        for answer in room.choices:
            if not answer.test and (answer.passed != Upshot() or answer.failed != Upshot()):
                pack.warn(room, f'"{answer.label}" has no `test`, so its upshots never come.', at=answer.label)
    for happening in content.happenings:
        if happening.on == "leave" and book.house.adventures == 1:
            pack.warn(happening, "it never comes, since the party may go in only once.")
        elif happening.on == "leave" and (idle := [it.do for it in happening.effects if it.do not in ANYWHERE]):
            pack.warn(happening, f'"{idle[0]}" does nothing outside the maze.', at=idle[0])
    for entry in _unmet(book):
        if not pack.is_inherited(entry):
            deed = "rolled on" if isinstance(entry, Table) else "met"
            pack.warn(entry, f"it is never {deed}: no level, tile, room or effect names it.")
    if max(content.gate.levels, default=1) > deepest and not pack.is_inherited(content.gate):
        pack.warn(content.gate, f"there is no level past {deepest}, so the goal will be on that one.", at="levels")


def _unmet(book: Book) -> list[Monster | Table]:
    content, effects = book.content, [effect for _, effect in scripts.effects(book.content)]
    met = {band.monster for _, band in scripts.bands(content)} | {it.key for it in effects if it.do in MONSTERS}
    rolled = {"magic-items", *(it.key for it in effects if it.do == "roll"), *(tile.feature for tile in content.tiles)}
    rolled |= {key for level in content.levels for key in (level.traps, *level.features)}
    return [*(it for it in content.monsters if it.id not in met), *(it for it in content.tables if it.id not in rolled)]


def _gains(script: Script) -> dict[str, float]:
    """No less than it could add to each counter. Dice come to under twice their mean."""
    gains: dict[str, float] = defaultdict(float)
    for effect in walk(script):
        if effect.do == "set" or (effect.do == "count" and effect.amount):
            gains[effect.key] += max(0, effect.amount)
        elif effect.do == "count":
            gains[effect.key] += int(effect.dice) if effect.dice.isdigit() else 2 * mean(effect.dice)
    return gains


def _best_gains(room: Room) -> dict[str, float]:
    """Of its choices, whichever gives most of each."""
    best: dict[str, float] = defaultdict(float)
    for answer in room.choices:
        for key, gain in _answer_gains(answer).items():
            best[key] = max(best[key], inf if answer.again and gain else gain)
    return best


def _answer_gains(answer: Answer) -> dict[str, float]:
    passing, failing = (_gains(answer.effects + upshot.effects) for upshot in (answer.passed, answer.failed))
    return {key: max(passing[key], failing[key]) for key in {*passing, *failing}}


def _supply(book: Book) -> dict[str, float]:
    """No less than the highest that each counter could come to."""
    content, supply = book.content, {key: float(counter.start) for key, counter in book.counters.by_id.items()}
    sources = [(_gains(room.effects), True) for room in content.rooms]
    sources += [(_best_gains(room), True) for room in content.rooms]
    sources += [(_gains(happening.effects), not happening.again) for happening in content.happenings]
    sources += [(_gains(monster.slain), monster.named) for monster in content.monsters]
    sources += [(_gains(item.effects), False) for item in content.items]
    sources += [(_gains(result.effects), False) for table in content.tables for result in table.results]
    for gains, is_once in sources:
        for key, gain in gains.items():
            supply[key] += gain if is_once or not gain else inf
    return supply


def _wants(when: When) -> dict[str, int]:
    return dict.fromkeys(when.flags, 1) | when.at_least


def _lowers(effect: Effect) -> bool:
    return effect.do == "set" or (effect.do == "count" and effect.amount < 0)


def _never_holding(pack: Pack, book: Book, supply: dict[str, float]) -> None:
    lowered = {effect.key for _, effect in scripts.effects(pack.content) if _lowers(effect)}
    counters = book.counters.by_id
    for entry, when in scripts.conditions(pack.content):
        sequel = "so the goal is never won by it" if entry is book.goal else "so what waits on it is never shown"
        for key, least in _wants(when).items():
            could_be_negative = key in when.flags and counters[key].least < 0
            if min(supply[key], counters[key].most) < least and not could_be_negative:
                pack.warn(entry, f'nothing brings "{key}" up to {least}, {sequel}.', at=key)
        for key, most in (dict.fromkeys(when.not_flags, 0) | when.at_most).items():
            if counters[key].start > most and key not in lowered:
                pack.warn(entry, f'nothing brings "{key}" down to {most}, {sequel}.', at=key)


def _throwing_the_goal_away(pack: Pack, book: Book, supply: dict[str, float]) -> None:
    """A choice that closes its room, after which the game can be neither won nor lost on purpose."""
    goal, content = book.goal, pack.content
    if goal.deed not in ("choose", "gather"):
        return
    achievers = {id(entry) for entry, effect in scripts.effects(content) if effect.do == "achieve"}
    for room in content.rooms:
        best = _best_gains(room)
        for answer in room.choices:
            if answer.again or any(effect.do in ("achieve", "lose") for effect in answer.effects):
                continue
            if goal.when and not achievers:
                gains = _answer_gains(answer)
                wants = _wants(goal.when)
                spoils = any(
                    supply[key] >= wants[key] > supply[key] - gain + gains.get(key, 0)
                    for key, gain in best.items()
                    if key in wants
                )
            else:
                upshots = (answer.passed, answer.failed) if answer.test else (Upshot(),)
                settles = all(any(it.do in ("achieve", "lose") for it in walk(one.effects)) for one in upshots)
                is_the_only_way = achievers == {id(room)} and not goal.when
                spoils = is_the_only_way and not settles and not any(it.do == "achieve" for it in room.effects)
            if spoils:
                cure = 'Give it `again = true`, or the effect "lose".'
                pack.warn(room, f'"{answer.label}" can throw the goal away for good. {cure}', at=answer.label)


def _without_end(pack: Pack, room: Room, answer: Answer) -> None:
    """A boon that can be had again and again, with no price, condition or risk."""
    effects = list(walk(of_an_answer(answer)))
    boons = [BOONS[effect.do] for effect in effects if effect.do in BOONS and effect.amount >= 0 and not effect.when]
    has_a_price = answer.gold or answer.when or any(it.do not in (*BOONS, "say") or it.amount < 0 for it in effects)
    if answer.again and boons and not has_a_price:
        cure = "Drop `again`, or give it a price."
        pack.warn(room, f'"{answer.label}" gives {boons[0]} without end. {cure}', at=answer.label)
