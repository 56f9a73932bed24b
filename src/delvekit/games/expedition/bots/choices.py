"""How the skilled bot weighs an encounter's choices. It reads the stakes from the pack, as a player guesses them."""

from delvekit.core.dice import Dice, mean
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Choice, Creature, Result
from delvekit.games.expedition.pace.stakes import chance
from delvekit.games.expedition.rules import bands, characters, goals, memory, plots
from delvekit.games.expedition.state import State

GAME, STEP_TO_THE_GOAL, FIGHT, LEAD, PUTTING_OFF = 1000, 60, 30, 4, 25
"""Worth is counted in points of Health."""
TASTE, FORESIGHT = 12, 2


def best(book: Book, state: State, dice: Dice, *, is_hurt: bool) -> str:
    """Taste settles it among choices that are nearly as good, so that different games take different turns."""
    judge = _Judge(book, state, PUTTING_OFF if is_hurt or not state.indoors else GAME // 2)
    choices = plots.open_choices(book, state, book.encounters[state.encounter])
    return max(choices, key=lambda key: judge.choice(choices[key], FORESIGHT) + dice.secret(TASTE))


def is_worth_beating(book: Book, state: State, kind: Creature) -> bool:
    return _Judge(book, state).result(Result(fight=kind.id), FORESIGHT) > 0


class _Judge:
    def __init__(self, book: Book, state: State, putting_off: int = PUTTING_OFF) -> None:
        """A fit party gains nothing by putting off what waits in a dungeon, since it would come back no fitter."""
        self.book, self.state, self.putting_off = book, state, putting_off
        self.vigour = sum(characters.health(book, state, who) + who.armour_left for who in state.up)
        self.point_of_gold = 10 / max(200, state.gold + state.treasure, mean(book.content.dungeons[0].treasure))
        self.wanted = _wanted(book, state)

    def choice(self, choice: Choice, depth: int) -> float:
        who = plots.actor(self.book, self.state, choice)
        odds = chance(self.state, who, choice.check, choice.against) if who and choice.check else 1
        cost = choice.price * self.point_of_gold + sum(choice.uses.values()) + self.putting_off * choice.later
        return odds * self.result(choice.then, depth) + (1 - odds) * self.result(choice.failed, depth) - cost

    def result(self, result: Result, depth: int) -> float:
        if result.end:
            return GAME if result.end == "won" else -GAME
        book, state = self.book, self.state
        worth = LEAD * len(result.reveal) + (sum(result.supplies.values()) - result.hours) / 2
        worth -= sum(result.loses.values())
        worth += min(20, mean(result.treasure or "0") * self.point_of_gold)
        worth += sum(min(who.wounds, mean(result.heal or "0")) for who in state.up)
        harm = mean(result.hurt or "0") + mean(result.hurt_all or "0") * len(state.up)
        worth -= harm if harm < self.vigour / 2 else 4 * harm
        worth += STEP_TO_THE_GOAL * self._progress(result)
        if result.fight:
            kind = book.creatures[result.fight]
            worth -= FIGHT * self._danger(kind) - (self.result(kind.beaten, depth - 1) if kind.beaten and depth else 0)
        if result.next and depth:
            sequel = book.encounters[result.next]
            answers = (self.choice(each, depth - 1) for each in plots.open_choices(book, state, sequel).values())
            worth += self.result(sequel.then, depth - 1) + max(answers, default=0)
        return worth

    def _progress(self, result: Result) -> float:
        now = {key: memory.value(self.book, self.state, key) for key in (*result.set, *result.clear)}
        changes = {key: 1 - now[key] for key in result.set} | {key: -now[key] for key in result.clear} | result.add
        return sum(self.wanted.get(key, 0) * max(-1, min(1, change)) for key, change in changes.items())

    def _danger(self, kind: Creature) -> float:
        """The share of the party's Health and Armour that a fight would take. Over half, it counts for far more."""
        book, state, number = self.book, self.state, mean(kind.number)
        dealt = sum(characters.will_dice(who) * (book.classes[who.calling].will + 3) / 4 for who in state.up)
        bouts = number * bands.scaled(state, kind.health) / dealt
        share = bouts * (number + 1) / 2 * kind.attacks * (kind.damage + 3) / 4 / self.vigour
        return share if share < 0.5 else 4 * share


def _wanted(book: Book, state: State) -> dict[str, float]:
    """How much the goal wants each counter to rise. It is negative for one that should not, the more so as
    that nears the figure which loses the game.
    """
    wanted = {door.key: 0.5 for each in book.content.dungeons for room in each.rooms for door in room.doors if door.key}
    goal = goals.goal(book, state)
    for when, sign in ((goal.lost_when, -1), (goal.when, 1)):
        if when:
            wanted |= dict.fromkeys((*when.flags, *when.at_least), sign)
            wanted |= dict.fromkeys((*when.not_flags, *when.at_most), -sign)
    for key, limit in goal.lost_when.at_least.items() if goal.lost_when else ():
        wanted[key] = -2 / max(1, limit - memory.value(book, state, key)) ** 2
    return wanted
