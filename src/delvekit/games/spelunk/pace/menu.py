"""The brisk menu: what there is to do in the room, with what each would bring and cost."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import listed
from delvekit.core.pace import Sight, errand
from delvekit.games.spelunk.content.book import Book
from delvekit.games.spelunk.pace import by_hand, legs, orders, story
from delvekit.games.spelunk.pace.errands import RETREAT
from delvekit.games.spelunk.pace.goals import blow_words, verb_of
from delvekit.games.spelunk.pace.legs import Offer
from delvekit.games.spelunk.pace.trial import Risk, Trial
from delvekit.games.spelunk.rules import abilities, aiming, bearings, belongings, choices, monsters, wiring, world
from delvekit.games.spelunk.state import State

NUMBERS = {"end": 3}
NEAR = 7
"""How close an awake monster comes before each turn counts."""
MOST_PLACES = 3
"""The ledges, and the rooms, that are real choices when there is nothing better."""
MOST_ROOMS = 2
"""Of those with something left to do, the nearest are real choices."""
ABOUT = {
    "attack": "Goes to a tile from which the blow will tell, and strikes once.",
    "fight": "Strikes turn after turn, until it dies or is about to hurt you.",
    "board": "Waits where the platform will come by, and gets on.",
    "explore": "Goes to the passage, and through it.",
    "ledge": "Goes there by the quickest safe way.",
    "return": "Goes there by the quickest safe way.",
    "home": "Goes back through the cave by the quickest safe way. With the prize, it leaves.",
}
STOPS = "It takes as many turns as it needs, and stops before one that would hurt you."


def menu(sight: Sight[Book, State]) -> Iterator[Action]:
    if sight.known.phase != "cave":
        yield from sight.actions.values()
        return
    found = _Menu(sight).actions()
    yield from (replace(action, group="") for action in found if not action.aside)
    yield from (replace(action, group="Errands") if action.errand else action for action in found if action.aside)


def is_watched(state: State) -> bool:
    return any(not foe.asleep and monsters.gap(foe, state.hero) <= NEAR for foe in state.seen(state.hero.room))


class _Menu:
    def __init__(self, sight: Sight[Book, State]) -> None:
        self.sight, self.book, self.state, self.hero = sight, sight.book, sight.known, sight.known.hero
        self.room = world.room_of(self.book, self.state, self.hero.room)
        self.trial = Trial(self.book, self.state)
        self.risk = self.trial.risk_of_stopping() if "end" in sight.actions else Risk()
        self.is_watched = is_watched(self.state)
        self.running = [platform for platform in self.room.platforms if world.is_running(self.state, platform)]
        self.ridden = [it for it in self.running if (self.hero.x, self.hero.y + 1) in world.deck(self.state, it)]

    def actions(self) -> list[Action]:
        """Blows come first. Single steps are real choices in the air, and where no errand is one."""
        plain = self.sight.actions.values()
        errands = list(self._errands())
        found = {action.id: self._strike(action) for action in plain if verb_of(action.id) == "strike"}
        found |= {action.id: action for action in (*self._retreat(), *errands) if action.id not in found}
        is_aimless = all(action.aside for action in errands)
        fallbacks = ("ledge",) if self.ridden else ("return", "home", "ledge")
        for verb in fallbacks if is_aimless else ():
            places = [action for action in errands if verb_of(action.id) == verb][:MOST_PLACES]
            found |= {action.id: replace(action, aside=False) for action in places}
        for action in plain:
            is_step = action.id in choices.STEPS or action.id.startswith("jump")
            if action.id == "end":
                found["end"] = self._end(action, is_aimless)
            elif action.id not in found:
                is_real = (is_aimless or "end" not in self.sight.actions) if is_step else self._is_real(action)
                found[action.id] = replace(action, aside=not is_real)
        return [*found.values(), *by_hand.fresh_steps(self.sight)]

    def _is_real(self, action: Action) -> bool:
        """Of a plain action that no errand has spoken for."""
        verb, hero = verb_of(action.id), self.hero
        if verb == "consume":
            item = self.book.treasures[action.id.partition(":")[2]]
            if item.kind == "tonic":
                return hero.hp <= max(hero.max_hp / 2, hero.max_hp - item.amount)
            return max(hero.used.values()) >= item.amount / 2
        if verb in ("close", "charge", "pass"):
            return self.is_watched and (verb != "pass" or bool(self.risk.weight))
        if verb == "exit":
            return belongings.has_prize(self.book, self.state)
        if verb in ("open", "use", "break"):
            return action.id.split(":", 2)[2] not in (it.id for it in self.room.machinery)
        return verb != "end-all"

    def _errands(self) -> Iterator[Action]:
        offers = [self._with_wiring(offer) for offer in legs.offers(self.book, self.state) if self._can_begin(offer)]
        alike = Counter(self._label(offer, is_exact=False) for offer in offers)
        has_prize, returns = belongings.has_prize(self.book, self.state), 0
        for offer in sorted(offers, key=lambda offer: not (has_prize and offer.goal.id == "home")):
            goal, verb = offer.goal, verb_of(offer.goal.id)
            is_worked = verb in ("go-use", "go-break") and goal.subject in story.worked(self.sight.notes)
            returns += verb == "return" and not goal.is_spare
            is_spare = goal.is_spare or is_worked or (verb == "return" and returns > MOST_ROOMS)
            if action := self._as_plain(offer):
                yield self._strike(action) if verb == "attack" else replace(action, aside=is_spare)
            else:
                label = self._label(offer, is_exact=alike[self._label(offer, is_exact=False)] > 1)
                about = f"{ABOUT.get(verb, 'Goes there, and does it.')} {STOPS}"
                yield replace(errand(goal.id, label, actor=self.hero.name, help=about), aside=is_spare)

    def _with_wiring(self, offer: Offer) -> Offer:
        """A system with nothing left to open is spare. What it would shut is said once its wiring is known."""
        book, state, goal = self.book, self.state, offer.goal
        system = book.caves[state.cave].systems.get(goal.subject)
        if system is None:
            return offer
        opened, facts = wiring.opened(book, state, system), goal.facts
        is_known = system.id in story.worked(self.sight.notes) or wiring.is_evident(book, state, system)
        shuts = [book.mention(barrier) for barrier in opened if barrier.id not in state.broken]
        if shuts and is_known and verb_of(goal.id) == "go-use":
            facts += (f"shuts {listed(shuts)} again",)
        is_done = bool(opened) and len(opened) == len(system.thing.wires) and not system.thing.reveals
        return offer._replace(goal=goal._replace(facts=facts, is_spare=goal.is_spare or is_done))

    def _can_begin(self, offer: Offer) -> bool:
        return self.sight.can(offer.leg.steps[0] if offer.leg.steps else "end")

    def _as_plain(self, offer: Offer) -> Action | None:
        """An errand that is one plain action is offered as that."""
        goal, leg = offer.goal, offer.leg
        if not (goal.deed and leg.is_last and len(leg.cells) == 1) or verb_of(goal.id) in ("explore", "fight"):
            return None
        if goal.takes_the_skill and self.trial.then(leg.steps[0]).state.hero.charge:
            return None
        action = self.sight.actions[leg.steps[0]]
        if verb_of(goal.id).startswith("go-") and goal.facts:
            return replace(action, label=f"{action.label} ({'; '.join(goal.facts)})")
        return action

    def _label(self, offer: Offer, *, is_exact: bool) -> str:
        goal, leg, facts = offer.goal, offer.leg, list(offer.goal.facts)
        where = f", {(bearings.exactly if is_exact else bearings.roughly)(self.hero.tile, goal.at)}" if goal.at else ""
        if verb_of(goal.id) == "attack" and self.state.acted and self.is_watched:
            where += ", next turn"
        elif verb_of(goal.id) == "attack" and goal.deed and goal.deed(self.state) in self.sight.actions:
            where += ", from a safer tile" if len(leg.cells) > 1 else ""
        if leg.risk.weight:
            facts.append(str(leg.risk))
        if leg.wastes:
            facts.append(f"wastes {listed(leg.wastes)}")
        if offer.is_one_way:
            facts.append("no known way back on foot")
        others = [hero.name for hero in self.state.inside() if hero.id != self.hero.id]
        if others and not leg.is_last and orders.others_wait(self.sight):
            facts.append(f"{listed(others)} {'waits' if len(others) == 1 else 'wait'}")
        return goal.label + where + (f" ({'; '.join(facts)})" if facts else "")

    def _strike(self, action: Action) -> Action:
        """With what the blow will do to the monster that it is aimed at."""
        book, state, hero = self.book, self.state, self.hero
        _, key, aim = action.id.split(":")
        x, y = map(int, aim.split(","))
        able, foe = (
            abilities.named(book, hero, key),
            next((it for it in state.seen(hero.room) if (x, y) in it.tiles), None),
        )
        if able is None or foe is None or action.aside:
            return action
        blow = aiming.blow_at(book, state, hero, able, (x, y))
        glances = aiming.is_guarded(book, foe, aiming.way_of(blow, foe), blow.tiles)
        facts = [*choices.strike_facts(state, able), "it would glance off" if glances else blow_words(able, foe)]
        where = bearings.exactly(hero.tile, (x, y))
        label = f"{choices.strike_words(book, able, foe.name)}, {where} ({'; '.join(facts)})"
        return replace(action, label=label, help="A strike never misses. It is this turn's one skill.")

    def _retreat(self) -> Iterator[Action]:
        if self.risk.weight and (end := self.trial.safest_end()):
            steps, risk = end
            if steps and risk.weight < self.risk.weight and self.sight.can(steps[0]):
                label = "Get clear, and end the turn" + (f" (even so, {risk})" if risk.weight else "")
                about = "Takes the fewest steps to where the cave can do you least harm."
                yield errand(RETREAT, label, actor=self.hero.name, help=about)

    def _end(self, action: Action, is_aimless: bool) -> Action:
        """It is a real choice wherever the cave's turn could change something."""
        state, hero = self.state, self.hero
        label = f"{action.label}, riding {self.book.mention(self.ridden[0])}" if self.ridden else action.label
        if self.risk.weight:
            label += f" here ({self.risk})"
        stirs = self.is_watched or self.running or state.lingering or state.programs or hero.status or state.waiting()
        about = "The cave takes its turn, and then your steps, jump and skill come back."
        return replace(action, label=label, help=about, aside=not (stirs or self.risk.weight or is_aimless))
