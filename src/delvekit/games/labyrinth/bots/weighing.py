"""What a room's choices are worth, in points of ST, for any pack."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from delvekit.core.dice import mean
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import Answer, Effect
from delvekit.games.labyrinth.pace.outlook import POWER_IN_WOUNDS, blows_of
from delvekit.games.labyrinth.rules import dilemmas, ranks, warnings
from delvekit.games.labyrinth.state import Fighter, State
from delvekit.packs.counters import When

GOAL, LIFE = 200, 25
GOLD, EXPERIENCE = 1 / 30, 1 / 8
"""A coin for the party, and a point of experience for each."""
FLAT = {
    "achieve": GOAL, "lose": -2 * GOAL, "stone": -LIFE, "captive": -LIFE, "possess": -LIFE / 2, "treasure": 4,
    "item": 3, "learn": 4, "cheapen": 4, "free-spells": 1, "lose-skill": -2, "mirror": 3, "tapestry": 1,
    "spill-gold": -1, "trap": -1,
}  # fmt: skip
FOR_EACH_POINT = {"st": 3, "cb": 3, "rv": 3, "skill": 2, "potential": 1}
FOR_EACH_PIP = {
    "wound": -1, "poison": -1, "arrow": -0.5, "blast-all": -4, "jewels": 1, "strength": 0.4, "gold": GOLD,
    "xp": EXPERIENCE,
}  # fmt: skip
ARMOURED = 1.5
"""How much longer it takes to cut down a foe in armour."""
LATER = 0.6
"""What something that a counter may bring about counts for, against the same thing now."""
PARTY_BLOWS, DEEPEST_ROLL = 5, 2


class Scales:
    """`need` is how much of any healing would be used, and `fear` how much more than usual a wound matters.

    The party deals so many `blows` in a round.
    """

    def __init__(
        self, book: Book, counters: dict[str, float], need: float = 0.5, fear: float = 1, blows: float = PARTY_BLOWS
    ) -> None:
        self.book, self.counters, self.need, self.fear, self.blows = book, counters, need, fear, blows
        self._tables: dict[tuple[str, int], float] = {}

    def of_an_answer(self, answer: Answer, chance: float) -> float:
        upshot = chance * self.of(answer.passed.effects) + (1 - chance) * self.of(answer.failed.effects)
        return self.of(answer.effects) + upshot - answer.gold * GOLD

    def of(self, effects: tuple[Effect, ...], depth: int = 0) -> float:
        return sum(self.of_one(effect, depth) * (0.5 if effect.when else 1) for effect in effects)

    def of_one(self, effect: Effect, depth: int = 0) -> float:
        do, pips = effect.do, mean(effect.dice)
        match do:
            case "resist":
                return (self.of(effect.passed, depth) + self.of(effect.failed, depth)) / 2
            case "each":
                return self.of(effect.failed, depth)
            case "roll":
                return pips * self._of_a_table(effect.key, depth) if depth < DEEPEST_ROLL else 0
            case "count":
                return (effect.amount or pips) * self.counters.get(effect.key, 0)
            case "set":
                return (effect.amount or -1) * self.counters.get(effect.key, 0)
            case "heal" | "heal-all":
                return min(pips, 6) * self.need * (4 if do == "heal-all" else 1)
            case "ally":
                return mean(self.book.monsters[effect.key].st) + self.book.monsters[effect.key].cb
            case "spell":
                return -mean(self.book.spells[effect.key].dice) * self.fear
            case "meet" | "fight" | "ambush" | "alone":
                return self.of_a_fight(effect.key, pips, depth, share=1 / 3 if do == "alone" else 1)
        worth = FLAT.get(do, 0) + FOR_EACH_POINT.get(do, 0) * effect.amount + FOR_EACH_PIP.get(do, 0) * pips
        return worth * self.fear if worth < 0 else worth

    def of_a_fight(self, key: str, count: float, depth: int = 0, share: float = 1) -> float:
        """Its spoils, less its wounds, for this `share` of the party. With no kind, it is the level's own."""
        if not (kind := self.book.monsters.get(key)):
            return -3 * self.fear
        st = count * mean(kind.st)
        blow = self.book.usual_wounds(kind.weapon or "claws", kind.cb) + POWER_IN_WOUNDS.get(kind.power or "", 0)
        spoils = st / 6 + (self.of(kind.slain, depth + 1) if depth < DEEPEST_ROLL else 0)
        if kind.treasure and self.book.hoards[kind.treasure[0]].chest:
            spoils += FLAT["treasure"]
        rounds = st / (share * self.blows) * (ARMOURED if kind.power == "armour" else 1)
        return spoils - rounds * min(count, ranks.WIDTH) * blow * self.fear

    def _of_a_table(self, key: str, depth: int) -> float:
        if (key, depth) not in self._tables:
            results = self.book.shares[key]
            self._tables[key, depth] = sum(share * self.of(result.effects, depth + 1) for result, share in results)
        return self._tables[key, depth]


@lru_cache(maxsize=8)
def counter_worths(book: Book, values: frozenset[tuple[str, int]]) -> dict[str, float]:
    """What a point of each counter is worth, by all that still waits on it. It looks two links down a chain."""
    worths: dict[str, float] = {}
    now = {key: counter.start for key, counter in book.counters.by_id.items()} | dict(values)
    for _ in range(2):
        found: dict[str, float] = defaultdict(float)
        for when, worth in _conditions(book, Scales(book, worths)):
            for key in when.flags:
                found[key] += 0 if now[key] else LATER * worth
            for key, least in when.at_least.items():
                if now[key] <= least:
                    found[key] += LATER * worth / max(1, least - book.counters.by_id[key].start)
            for key, most in (dict.fromkeys(when.not_flags, 0) | when.at_most).items():
                found[key] -= LATER * worth / max(most + 1 - now[key], now[key] - most)
        worths = found
    return worths


def _conditions(book: Book, scales: Scales) -> Iterator[tuple[When, float]]:
    """Each condition in the pack, and the worth of what it lets happen. A choice need never be taken."""
    if book.goal.when:
        yield book.goal.when, GOAL
    scripts = [monster.slain for monster in book.content.monsters]
    for happening in book.content.happenings:
        scripts.append(happening.effects)
        if happening.when:
            yield happening.when, scales.of(happening.effects)
    for room in book.content.rooms:
        answers = [(answer, scales.of_an_answer(answer, 0.5)) for answer in room.choices]
        usual = max((worth for answer, worth in answers if not answer.when), default=0)
        yield from ((answer.when, max(0, worth - usual)) for answer, worth in answers if answer.when)
        if room.when:
            fights = sum(scales.of_a_fight(band.monster, mean(band.count)) for band in room.monsters)
            yield room.when, scales.of(room.effects) + fights + usual
        scripts += [room.effects, *(answer.effects for answer in room.choices)]
    yield from ((effect.when, scales.of_one(effect)) for script in scripts for effect in script if effect.when)


def worths(book: Book, state: State) -> dict[str, float]:
    """Of each choice that is open, by its action's id, to the party as it stands."""
    scales = _scales(book, state)
    return {key: _worth(scales, state, answer, who) for key, answer, who in dilemmas.open_to(book, state)}


def worth_of_examining(book: Book, state: State) -> float:
    """Of the feature here, on average."""
    return _scales(book, state).of_one(Effect("roll", state.here.feature))


def _scales(book: Book, state: State) -> Scales:
    front = ranks.front(state.party)
    health = sum(who.hp for who in front) / sum(who.st for who in front)
    need, fear = min(1, 2 * (1 - health)), 1 / max(0.3, health)
    counters = counter_worths(book, frozenset(state.counters.items()))
    return Scales(book, counters, need, fear, max(1, blows_of(book, state.party)))


def _worth(scales: Scales, state: State, answer: Answer, who: Fighter) -> float:
    chance = dilemmas.chance(state, answer, who) / 6
    worth = scales.of_an_answer(answer, chance)
    for odds, upshot in ((chance, answer.passed), (1 - chance, answer.failed)):
        if warnings.is_fatal(scales.book.usual_harm.of(answer.effects + upshot.effects), who):
            worth -= odds * LIFE
    return worth
